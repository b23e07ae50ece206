import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { setupFiles: ['test/support/seed.ts'], testTimeout: 60_000, isolate: false, maxWorkers: '100%' },
});
