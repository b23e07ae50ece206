import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoized } from '../../text/memoized.ts';
import type { PictureFiles } from './cards/pictures.ts';

/** A file is read when a picture of its size is first drawn. Before a build there are none, and cards are text. */
export function pictureFilesIn(root: string): PictureFiles {
  return memoized(4, (lines: number) => {
    try {
      return readFileSync(join(root, `dist/pictures/${lines}.bin`));
    } catch {
      return undefined;
    }
  });
}
