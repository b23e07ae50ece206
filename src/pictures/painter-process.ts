// The program that `Painter` starts. The build makes it `dist/painter.cjs`.

import { dirname } from 'node:path';
import { drawPicture, loadLibrary } from './draw.ts';
import { emojiFolderIn, type PictureOrder } from './subjects.ts';

const emojiFolder = emojiFolderIn(dirname(import.meta.dirname));

process.on('message', async ({ id, order }: { id: number; order: PictureOrder }) => {
  process.send?.({ id, drawn: await drawPicture(order, emojiFolder) });
});
void loadLibrary().then(() => process.send?.('ready'));
process.on('disconnect', () => process.exit());
// Ctrl-C reaches the whole group, and the game decides what it means.
process.on('SIGINT', () => {});
