// The same keys give the same list, however they arrive, and so does the same marked paste.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALONE_MS } from '../../../src/ui/lone-enter.ts';
import { App } from '../../support/app.ts';
import { casesOf } from '../../support/reached.ts';

const RUNS = Number(process.env.RUNS ?? 8);

const anySide = fc
  .array(fc.constantFrom(...'dogq1 ,#"é小🐶', '🇫🇷', 'e\u0301'), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join(''));
const anySign = fc.constantFrom(' = ', '=', '\t', ' - ', ',', ' ', '\u2028');
const anyLine = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(anySide, anySign, anySide).map((parts) => parts.join('')) },
  fc.tuple(anySide, anySide, anySide).map((cells) => cells.join('\t')),
  fc.constantFrom('', '', ' ', '\t', '# Unit 3', 'dog = perro', '1. water - agua'),
);
const anyLines = fc
  .array(fc.oneof({ weight: 3, arbitrary: anyLine }, fc.constant('')), { minLength: 2, maxLength: 8 })
  .map((lines) => ['cat = gato', 'cow = vaca', ...lines, 'last = último', '']);
const anyPauses = fc.array(fc.constantFrom(0, 3, 60, 300, ALONE_MS + 50, 2 * ALONE_MS), { minLength: 2 });
/** A read ends every `size` bytes, and at each byte of a line's ending. The pauses take turns. */
const anyPace = fc.record({ size: fc.integer({ min: 1, max: 12 }), pauses: anyPauses });

/**
 * An empty line with a long pause on both sides is the player's own Enter, so text follows each one at once.
 * On the screen a line of spaces is empty too, because a space starts no text there.
 */
const FROM_EMPTY_LINE_TO_TEXT = /(?<=(\r\n|\r(?!\n)|\n))(?: *\1)+[^\r\n]+(?=[\r\n])/g;

/** Each read has the bytes that came `before` and `after` its pause, with one character for each byte. */
function readsOf(text, { size, pauses }) {
  const bytes = Buffer.from(text).toString('latin1');
  const unbroken = [...bytes.matchAll(FROM_EMPTY_LINE_TO_TEXT)];
  const reads = [];
  for (let start = 0, end = 1; end <= bytes.length; end++) {
    const isCut = end % size === 0 || /[\r\n]/.test(bytes[end - 1]) || end === bytes.length;
    if (!isCut || unbroken.some(({ index, 0: all }) => end > index && end <= index + all.length)) continue;
    const pause = pauses[reads.length % pauses.length];
    reads.push({ before: bytes.slice(start, end), after: bytes.slice(end), pause });
    start = end;
  }
  return reads;
}

async function editor(args) {
  const app = await App.open(args);
  if (args === '--spoken') await app.press('menu\r', 'words and sums\r', 'make your own\r');
  else await app.choose('Words and sums', 'Make your own');
  return app.press('Week\r');
}

async function inPieces(app, text, pace) {
  for (const { before, pause } of readsOf(text, pace)) {
    await app.type(Buffer.from(before, 'latin1'));
    await app.wait(pause);
  }
}

const WAYS = {
  async typed(app, text) {
    for (const character of text) {
      await app.type(character);
      await app.wait(150);
    }
  },
  marked: (app, text) => app.type(`\x1b[200~${text}\x1b[201~`),
  // A lone escape character is the Esc key, so the first mark starts in one piece.
  async 'marked, in pieces'(app, text, pace) {
    await app.type('\x1b[2');
    await inPieces(app, `00~${text}\x1b[201~`, pace);
  },
  'in pieces': inPieces,
};

async function listAfter(args, way, text, pace) {
  const app = await editor(args);
  await WAYS[way](app, text, pace);
  await app.wait(1000);
  const path = join(app.home.path, 'lists/week.txt');
  app.host.interrupt();
  await app.settle();
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

function noteLongPauses(cases, reads, ending) {
  const isLong = (read) => read?.pause >= ALONE_MS;
  for (const [place, { before, after }] of reads.entries()) {
    if (!isLong(reads[place])) continue;
    cases.note({
      'within a character': /^[\x80-\xbf]/.test(after),
      'before an empty line': before.endsWith(ending.at(-1)) && after.startsWith(ending),
      'on both sides of the last byte of an ending':
        after.length > ending.length && after.startsWith(ending.at(-1)) && isLong(reads[place + 1]),
    });
  }
}

describe.each([
  ['CR', '\r'],
  ['LF', '\n'],
  ['CRLF', '\r\n'],
])('with any cuts and pauses, lines that end in %s', (_, ending) => {
  const cases = casesOf(
    'within a character',
    'before an empty line',
    'on both sides of the last byte of an ending',
  );
  // Each sample opens six editors, so it is a test of its own.
  const samples = fc.sample(fc.record({ lines: anyLines, pace: anyPace }), RUNS);

  test.each(samples)(
    'give one list when typed or sent, and one when marked (%#)',
    async ({ lines, pace }) => {
      const text = lines.join(ending);
      const typed = await listAfter('', 'typed', text);
      const pasted = await listAfter('', 'marked', text);
      for (const word of text.replaceAll('1. water', 'water').match(/[\p{L}\p{M}🐶]+/gu)) {
        expect(typed).toContain(word);
        expect(pasted.normalize()).toContain(word.normalize());
      }
      expect(await listAfter('', 'marked, in pieces', text, pace)).toBe(pasted);
      expect(await listAfter('', 'in pieces', text, pace)).toBe(typed);
      for (const way of ['typed', 'in pieces'])
        expect(await listAfter('--spoken', way, text, pace), `${way}, by ear`).toBe(typed);
      noteLongPauses(cases, readsOf(text, pace), ending);
    },
  );

  test('have had a long pause at each hard place', cases.expectAll);
});

test.each(['', '--spoken'])('Enter alone plays the list, also if it is pressed twice (%s)', async (args) => {
  const app = await editor(args);
  await app.press('cat = gato\rcow = vaca\r');
  await app.type('\r');
  await app.wait(200);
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
