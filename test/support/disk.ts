import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { onTestFinished, vi } from 'vitest';

/** From now on a write makes its file, and then finds no room for the text. Returns the way to make room. */
export function fillDisk() {
  const { writeFileSync } = fs;
  const full = vi.spyOn(fs, 'writeFileSync').mockImplementation((path, _, options) => {
    writeFileSync(path, '', options);
    throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
  });
  const makeRoom = () => {
    full.mockRestore();
    syncBuiltinESMExports();
  };
  syncBuiltinESMExports();
  onTestFinished(makeRoom);
  return makeRoom;
}
