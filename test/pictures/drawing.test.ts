import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readFolder } from '../../src/lists/folder.ts';
import { inspectPicture } from '../../src/pictures/inspect.ts';
import { Painter } from '../../src/pictures/painter.ts';
import { emojiKey } from '../../src/pictures/subjects.ts';
import { ENGLISH } from '../../src/ui/words/english.ts';
import { COMMAND } from '../support/command.ts';
import { freshHome } from '../support/home.ts';
import { drawHere, halves, pictureCacheOf } from '../support/pictures.ts';

const [RED, BLUE] = [
  [255, 0, 0],
  [0, 0, 255],
];

async function drawnFile(name, image, size = 32) {
  const path = freshHome().write(name, await image.toBuffer());
  return drawHere({ subject: { kind: 'file', path }, width: size, height: size });
}

const at = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
const isRed = (pixels, x, y) => at(pixels, x, y)[0] > 200;

test.each([
  [1, 'left'],
  [2, 'right'],
  [3, 'right'],
  [4, 'left'],
  [5, 'top'],
  [6, 'top'],
  [7, 'bottom'],
  [8, 'bottom'],
])('a photo of orientation %i has its red half at the %s', async (orientation, side) => {
  const pixels = await drawnFile('a.jpg', halves(RED, BLUE).jpeg().withMetadata({ orientation }));
  const sides = {
    left: [
      [4, 4],
      [4, 28],
    ],
    right: [
      [28, 4],
      [28, 28],
    ],
    top: [
      [4, 4],
      [28, 4],
    ],
    bottom: [
      [4, 28],
      [28, 28],
    ],
  };
  expect(
    Object.keys(sides).filter((each) => sides[each].every((corner) => isRed(pixels, ...corner))),
  ).toEqual([side]);
});

test.each(['jpeg', 'png', 'webp', 'gif', 'avif'])(
  '%s is drawn, and is damaged when it is cut short',
  async (format) => {
    const image = halves(RED, BLUE).toFormat(format);
    expect(isRed(await drawnFile('a.JPG', image), 2, 2)).toBe(true);
    const bytes = await image.toBuffer();
    expect(inspectPicture(freshHome().write('a.jpg', bytes.subarray(0, bytes.length - 12)))).toBe('damaged');
  },
);

test('a photo fills its card, and a flag or a drawing with a clear background is fitted whole', async () => {
  const noise = { type: 'gaussian', mean: 128, sigma: 40 };
  const photo = await drawnFile(
    'a.png',
    sharp({ create: { width: 128, height: 32, channels: 3, background: 'grey', noise } }).png(),
  );
  const flag = await drawnFile('a.png', halves(RED, BLUE, 128, 32).png());
  expect(at(flag, 2, 2)[3]).toBe(0);
  expect(at(flag, 1, 16)).toEqual([...RED, 255]);
  const drawing = await drawnFile('a.png', halves([...RED, 255], [0, 0, 0, 0], 128, 32).png());
  expect(at(photo, 2, 2)[3]).toBe(255);
  expect(at(drawing, 2, 2)[3]).toBe(0);
  expect(at(drawing, 2, 16)).toEqual([...RED, 255]);
});

test('a header alone shows a picture to be too large, or HEIC', async () => {
  const png = await halves(RED, BLUE).png().toBuffer();
  for (const place of [16, 20]) png.writeUInt32BE(10_001, place);
  const { write } = freshHome();
  expect(
    [write('a.png', png), write('b.jpg', '\0\0\0\x18ftypheic\0\0\0\0mif1heic')].map(inspectPicture),
  ).toEqual(['too-large', 'heic']);
});

test("a file that only has a picture's name is never drawn", async () => {
  const path = freshHome().write('a.png', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  expect((await sharp(path).metadata()).format).toBe('svg');
  expect(await drawHere({ subject: { kind: 'file', path }, width: 8, height: 8 })).toBe('unreadable');
});

test('the set has every built-in picture', () => {
  const { hasEmoji } = pictureCacheOf().current;
  expect(
    [...Object.keys(ENGLISH.pictures), '❤️', '1️⃣', '👩🏽‍🚒'].filter((emoji) => !hasEmoji(emojiKey(emoji))),
  ).toEqual([]);
});

test("the painter's process draws every order, and one that can't start says so for each", async () => {
  const orders = ['1f436', '1f431', '1f430'].map((key) => ({
    subject: { kind: 'emoji', keys: [key] },
    width: 20,
    height: 10,
  }));
  const drawnUnder = (root) => {
    const painter = new Painter(root);
    return Promise.all(orders.map((order) => painter.draw(order)));
  };
  expect(await drawnUnder(join(COMMAND, '../..'))).toMatchObject(
    orders.map(() => ({ width: 20, height: 10 })),
  );
  expect(await drawnUnder(freshHome().path)).toEqual(orders.map(() => 'no-library'));
});

test('a JPEG with stray bytes, a padded GIF and a .jfif are all pictures', async () => {
  const [jpeg, gif] = [await halves(RED, BLUE).jpeg().toBuffer(), await halves(RED, BLUE).gif().toBuffer()];
  const second = 4 + jpeg.readUInt16BE(4);
  const home = freshHome();
  home.write(
    'stray.jpg',
    Buffer.concat([jpeg.subarray(0, second), Buffer.from([1, 2, 3]), jpeg.subarray(second)]),
  );
  home.write('padded.gif', Buffer.concat([gif, Buffer.alloc(500)]));
  home.write('web.jfif', jpeg);
  const { pictures, leftOut } = readFolder(home.path, (work) => work());
  expect(pictures.size).toBe(3);
  expect(leftOut.size).toBe(0);
  for (const path of pictures.values())
    expect(await drawHere({ subject: { kind: 'file', path }, width: 8, height: 8 })).toHaveProperty('data');
});
