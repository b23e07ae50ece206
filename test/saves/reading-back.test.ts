// Whatever a run stores must read back, whichever texts the players brought to it.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeGame } from '../../src/saves/format.ts';
import { decodePreferences } from '../../src/saves/preferences-format.ts';
import { piped } from '../support/app.ts';
import { freshHome } from '../support/home.ts';
import { halves } from '../support/pictures.ts';

/** Pieces that every system allows in a file's name. */
const PIECES = [
  'a',
  'B',
  '7',
  ' ',
  '\u00a0',
  '.',
  '#',
  '=',
  "'",
  'ß',
  'e\u0301',
  '小',
  '🐶',
  '\u200d',
  'long '.repeat(7),
];
const anyText = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join(''));
const anyTexts = fc.record({
  name: fc.oneof(fc.constant('ann'), anyText),
  seed: fc.oneof(anyText, fc.string({ unit: 'binary', minLength: 1 })),
  texts: fc.uniqueArray(anyText, { minLength: 4, maxLength: 4 }),
});

const listOf = (home, texts) =>
  home.write(`${texts[0]}.txt`, texts.map((text, place) => `${text}\t${place}${text}\n`).join(''));

async function folderOf(home, texts, isNested) {
  for (const [place, text] of texts.entries()) {
    const photo = halves([60 * place, 0, 0], [0, 0, 255]);
    const name = isNested ? `${texts[0]}x/${text}.png` : `${text}.png`;
    home.write(`album/${name}`, await photo.png().toBuffer());
  }
  return join(home.path, 'album');
}

async function folderListOf(home, texts) {
  await folderOf(home, texts, true);
  const lines = texts.map((text, place) => `./${texts[0]}x/${text}.png\t${place}\n`);
  return home.write('album/memory-game.txt', `# memory-game list: ${texts[1]}\n${lines.join('')}`);
}

const KINDS = {
  letters: () => ['--level=1'],
  symbols: () => ['symbols', '--size=4x2'],
  'a built-in deck': () => ['deck', 'animals'],
  'a list': (home, texts) => ['deck', listOf(home, texts)],
  'a folder': async (home, texts) => ['deck', await folderOf(home, texts, false)],
  'a folder of folders': async (home, texts) => ['deck', await folderOf(home, texts, true)],
  "a folder's list": async (home, texts) => ['deck', await folderListOf(home, texts)],
  'the daily board': () => ['daily'],
  'a lesson': (home, texts) => ['learn', listOf(home, texts), '--spoken'],
};

test.each(Object.keys(KINDS))('what is stored of %s reads back', async (kind) => {
  const isSolo = ['the daily board', 'a lesson'].includes(kind);
  let gamesStored = 0;
  const property = fc.asyncProperty(anyTexts, async ({ name, seed, texts }) => {
    const home = freshHome();
    const options = isSolo ? [`--players=${name}`] : [`--players=${name},zed`, `--seed=${seed}`];
    const answers = kind === 'a lesson' ? Array(12).fill(['', '1', '1 1']).flat() : ['1 1'];
    await piped([...(await KINDS[kind](home, texts)), ...options], answers, home.env);
    for (const path of home.files()) {
      expect(() => decodeGame(readFileSync(path, 'utf8'))).not.toThrow();
      gamesStored++;
    }
    const preferences = join(home.path, 'preferences.json');
    if (existsSync(preferences))
      expect(() => decodePreferences(readFileSync(preferences, 'utf8'))).not.toThrow();
  });
  await fc.assert(property, { numRuns: 25 });
  expect(gamesStored).toBeGreaterThan(5);
});
