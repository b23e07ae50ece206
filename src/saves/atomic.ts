// Writing that leaves either the old file or the new one, whenever it is cut short. The `atomically`
// package takes a short write for a whole one, and its exit hook kills the game on Windows.
import {
  existsSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  renameSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { errorCode } from '../text/errors.ts';

const TEMPORARY = '.tmp-';
/** No write takes this long, so an older temporary file was left by a kill. */
const ABANDONED_MS = 60_000;
/** On Windows, a virus scanner or a backup holds a new file for a moment. */
const BUSY = ['EBUSY', 'EPERM', 'EACCES'];
const RETRY_WAITS_MS = [5, 10, 20, 40, 80, 160];

export function writeAtomically(named: string, text: string): void {
  const path = resolveLinks(named);
  const temporary = `${path}${TEMPORARY}${process.pid}`;
  try {
    writeFileSync(temporary, text, { flush: true });
    renameWithRetries(temporary, path);
  } finally {
    removeFile(temporary);
  }
}

/** Renaming onto a symbolic link would replace the link, so the file that it leads to is written instead. */
function resolveLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return existsSync(path) ? realpathSync(path) : resolve(dirname(path), readlinkSync(path));
}

/** This avoids `rmSync`, which in Node 24.0 to 24.13 does nothing on a Windows path with letters beyond ASCII. */
export function removeFile(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
}

export function renameWithRetries(from: string, to: string): void {
  for (const wait of RETRY_WAITS_MS) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!BUSY.includes(errorCode(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  renameSync(from, to);
}

export function clearAbandoned(folder: string, names: readonly string[], now: Date): void {
  for (const path of names
    .filter((name) => name.includes(`.json${TEMPORARY}`))
    .map((name) => join(folder, name))) {
    try {
      if (Math.abs(now.getTime() - statSync(path).mtimeMs) > ABANDONED_MS) removeFile(path);
    } catch {
      // A leftover that stays does no harm.
    }
  }
}
