// Writing that leaves either the old file or the new one, whenever it is cut short. The `atomically`
// package takes a short write for a whole one, and its exit hook kills the game on Windows.
import {
  chmodSync,
  chownSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  type Stats,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { errorCode } from '../text/errors.ts';

const TEMPORARY = '.tmp-';
/** No write takes this long, so an older temporary file was left by a kill. */
const ABANDONED_MS = 60_000;
/** On Windows, a virus scanner or a backup holds a new file for a moment. */
const BUSY = ['EBUSY', 'EPERM', 'EACCES'];
const RETRY_WAITS_MS = [5, 10, 20, 40, 80, 160];

export function writeAtomically(named: string, content: string | Buffer): void {
  const path = resolveLinks(named);
  const temporary = `${path}${TEMPORARY}${process.pid}`;
  const old = statSync(path, { throwIfNoEntry: false });
  try {
    // Until it has the old file's permissions, nobody else may read it.
    writeFileSync(temporary, content, { flush: true, mode: old && 0o600 });
    if (old) copyPermissions(old, temporary);
    renameWithRetries(temporary, path);
  } finally {
    removeFile(temporary);
  }
}

function copyPermissions({ uid, gid, mode }: Stats, path: string): void {
  const steps = [() => chownSync(path, -1, gid), () => chownSync(path, uid, -1), () => chmodSync(path, mode)];
  for (const step of steps) {
    try {
      step();
    } catch {
      // Only some users may give a file away, and some disks have no permissions at all.
    }
  }
}

/** Node's own `recursive` reports a read-only or full disk as a folder that is missing. */
export function makeFolder(path: string): void {
  if (existsSync(path) || dirname(path) === path) return;
  makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // A game in another terminal may have made it just now.
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}

/** Makes a file that must not exist yet. If its content can't be written, no file is left. */
export function writeNewFile(path: string, content: Buffer): void {
  try {
    writeFileSync(path, content, { flag: 'wx', flush: true });
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') removeFile(path);
    throw error;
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

/** Clears what a kill has left of this file. In someone's own folder, nothing else may be touched. */
export function clearAbandonedOf(path: string): void {
  const folder = dirname(path);
  try {
    const names = readdirSync(folder).filter((name) => name.startsWith(basename(path) + TEMPORARY));
    clearAbandoned(folder, names, new Date());
  } catch {
    // A folder that can't be listed has nothing to clear.
  }
}

export function clearAbandoned(folder: string, names: readonly string[], now: Date): void {
  for (const path of names.filter((name) => /\.tmp-\d+$/.test(name)).map((name) => join(folder, name))) {
    try {
      if (Math.abs(now.getTime() - statSync(path).mtimeMs) > ABANDONED_MS) removeFile(path);
    } catch {
      // A leftover that stays does no harm.
    }
  }
}
