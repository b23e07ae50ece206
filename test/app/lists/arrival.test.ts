// The same keys give the same list, however they arrive, and so does the same marked paste.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { App } from '../../support/app.ts';

const anySide = fc
  .array(fc.constantFrom(...'dogq1 ,#"é小🐶', '🇫🇷', 'e\u0301'), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join(''));
const anySign = fc.constantFrom(' = ', '=', '\t', ' - ', ',', ' ', '\u2028');
const anyLine = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(anySide, anySign, anySide).map((parts) => parts.join('')) },
  fc.tuple(anySide, anySide, anySide).map((cells) => cells.join('\t')),
  fc.constantFrom('', '', ' ', '\t', '# Unit 3', 'dog = perro', '1. water - agua'),
);
const anyText = fc
  .tuple(fc.array(anyLine, { minLength: 1, maxLength: 10 }), fc.constantFrom('\r', '\n', '\r\n'))
  .map(([lines, ending]) => ['cat = gato', 'cow = vaca', ...lines, 'last = último', ''].join(ending));
/** The size of each read, and the milliseconds until the next. */
const anyReads = fc.array(fc.tuple(fc.integer({ min: 1, max: 30 }), fc.constantFrom(0, 3, 60, 300)), {
  minLength: 1,
});

async function editor(args) {
  const app = await App.open(args);
  if (args === '--spoken') await app.press('menu\r', 'words and sums\r', 'make your own\r');
  else await app.choose('Words and sums', 'Make your own');
  return app.press('Week\r');
}

async function inPieces(app, text, reads) {
  const bytes = Buffer.from(text);
  for (let at = 0, read = 0; at < bytes.length; read++) {
    const [size, pause] = reads[read % reads.length];
    await app.type(bytes.subarray(at, at + size));
    await app.wait(pause);
    at += size;
  }
}

const WAYS = {
  async typed(app, text) {
    for (const character of text) await (await app.type(character)).wait(150);
  },
  marked: (app, text) => app.type(`\x1b[200~${text}\x1b[201~`),
  // A lone escape character is the Esc key, so the first mark starts in one piece.
  'marked, in pieces': (app, text, reads) =>
    app.type('\x1b[2').then(() => inPieces(app, `00~${text}\x1b[201~`, reads)),
  'in pieces': inPieces,
};

async function listAfter(args, way, text, reads) {
  const app = await editor(args);
  await WAYS[way](app, text, reads);
  await app.wait(1000);
  const path = join(app.home.path, 'lists/week.txt');
  app.host.interrupt();
  await app.settle();
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

test('cut at any byte, on the screen or by ear, a text gives the same list, which has all of it', async () => {
  const property = fc.asyncProperty(anyText, anyReads, async (text, reads) => {
    const expected = await listAfter('', 'typed', text);
    const pasted = await listAfter('', 'marked', text);
    for (const word of text.replace('1. water', 'water').match(/[\p{L}\p{M}🐶]+/gu)) {
      expect(expected).toContain(word);
      expect(pasted.normalize()).toContain(word.normalize());
    }
    expect(await listAfter('', 'marked, in pieces', text, reads)).toBe(pasted);
    expect(await listAfter('', 'in pieces', text, reads)).toBe(expected);
    for (const way of ['typed', 'in pieces'])
      expect(await listAfter('--spoken', way, text, reads), `${way}, by ear`).toBe(expected);
  });
  await fc.assert(property, { numRuns: 12, endOnFailure: true });
});

test.each(['', '--spoken'])('Enter alone plays the list, also if it is pressed twice (%s)', async (args) => {
  const app = await editor(args);
  await app.press('cat = gato\rcow = vaca\r');
  await (await app.type('\r')).wait(200);
  await app.press('\r');
  expect(app.text).toMatch(/Cheat Sheet|number of players/);
});

test('keys that arrive together are keys, in a list and in a menu', async () => {
  const app = await editor('');
  await app.press('cat = gat', 'o\rd', 'og = perro\r');
  expect(readFileSync(join(app.home.path, 'lists/week.txt'), 'utf8')).toMatch(/\ncat\tgato\ndog\tperro\n$/);
  const menus = await App.open();
  await menus.choose('Pictures');
  await menus.press('\x1b[C', '\x1b[C', '\r', '4\rs');
  expect(menus.text).toMatch(/Deck +nature/);
});
