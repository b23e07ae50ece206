import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { onTestFinished, vi } from 'vitest';

/** Returns the way to get the real one back. */
function standIn(name, implementation) {
  const spy = vi.spyOn(fs, name).mockImplementation(implementation);
  const restore = () => {
    spy.mockRestore();
    syncBuiltinESMExports();
  };
  syncBuiltinESMExports();
  onTestFinished(restore);
  return restore;
}

const systemError = (code, text) => Object.assign(new Error(`${code}: ${text}`), { code });

/** From now on a write makes its file, and then finds no room for the text. Returns the way to make room. */
export function fillDisk() {
  const { writeFileSync } = fs;
  return standIn('writeFileSync', (path, _, options) => {
    writeFileSync(path, '', options);
    throw systemError('ENOSPC', 'no space left on device, write');
  });
}

/** From now on no folder can be made. These are Node's two errors on a read-only disk. */
export function lockDisk() {
  standIn('mkdirSync', (_, options) => {
    throw options?.recursive
      ? systemError('ENOENT', 'no such file or directory, mkdir')
      : systemError('EROFS', 'read-only file system, mkdir');
  });
}
