import { expect, test } from 'vitest';
import { App, piped } from '../../support/app.ts';
import { cheatSheets, fixture, fixturePath, pairsOn } from '../../support/command.ts';
import { freshHome } from '../../support/home.ts';

const list = (name) => fixturePath(`lists/${name}`);

test.each(['typed.txt', 'excel-utf8.csv'])(
  '%s starts with no keypress, and only its first board has its summary',
  async (name) => {
    const args = ['deck', fixturePath(`decks/${name}`), '--players=1', '--pairs=4'];
    const app = await App.open(args);
    expect(app.text).toMatch(/CHEAT SHEET.*Read 8 pairs/s);
    expect((await App.open(args, { home: app.home })).text).not.toContain('Read 8');
  },
);

test.each(['lists/sections.txt', 'lists/phrases.txt', 'decks/titled.csv'])(
  '%s is previewed the first time only',
  async (name) => {
    const args = ['deck', fixturePath(name), '--players=1'];
    const app = await App.open(args);
    expect(app.text).toMatch(/Is that right.*Read 8 pairs.*( │ .*){5}Yes/s);
    for (const { text } of [await app.choose('Yes'), await App.open(args, { home: app.home })]) {
      expect(text).toContain('CHEAT');
      expect(text).not.toContain('Read 8');
    }
  },
);

test('each decision can be changed, and the pairs follow', async () => {
  const home = freshHome();
  home.write('w.txt', '1. a und b - c\n2. d und e - f\n3. g und h - i');
  const app = await App.open('deck w.txt --players=1', { home });
  expect(app.text).toMatch(/dropped the numbering.*a und b │ c/s);
  await app.choose('Numbers');
  expect(app.text).toContain('1. a und b │ c');
  await app.choose('Separator', 'At a sign');
  await app.press('und\r');
  expect(app.text).toContain('a │ b - c');
  await app.choose('First line');
  expect(app.text).not.toContain('a │');
  await app.choose('Separator', 'At a sign');
  await app.press('%\r');
  expect(app.text).toMatch(/no line has two sides.*d │ e - f/s);
  await app.choose('Yes');
  expect((await App.open('deck w.txt --players=1', { home })).openCards.sort()).toEqual([
    'd',
    'e - f',
    'g',
    'h - i',
  ]);
});

test('columns are asked for one side at a time, once, and the command to share stays in the shell', async () => {
  const home = freshHome();
  home.write('kanji list.csv', fixture('lists/three-columns.csv'));
  const first = await App.open(['deck', 'kanji list.csv', '--players=1'], { home });
  expect(first.text).toMatch(/► kanji +山, 川, 空\n +meaning +mountain/);
  await first.press('\r', '\r', '\r');
  await first.type('qy');
  expect(first.text).toMatch(/To share it, send .*kanji list.csv/s);
  expect(first.text).toContain('run: memory-game deck "kanji list.csv" --columns "1,3"');
  expect(first.text).toContain('As a lesson: memory-game learn "kanji list.csv" --columns "1,3"');

  expect((await App.open(['deck', 'kanji list.csv', '--players=1'], { home })).openCards).toContain(
    'mountain',
  );
  const fromHome = await App.open('', { home });
  await fromHome.choose('Words and sums', 'Deck', 'kanji list');
  await fromHome.choose('Reading', 'Columns', 'kanji', 'reading');
  expect(fromHome.text).toContain('山 │ やま');
});

test('an old code page is chosen by one line of the file', async () => {
  const app = await App.open(['deck', list('excel-1251.csv'), '--players=1']);
  expect(app.text).toMatch(/Western European +ñîáàêà;dog.*Cyrillic +собака;dog/s);
  await app.choose('Cyrillic', 'Yes');
  expect(app.openCards).toContain('собака');
  expect(
    (await App.open(['deck', list('excel-1251.csv'), '--players=1'], { home: app.home })).openCards,
  ).toContain('собака');
  expect(await piped(['deck', list('excel-1251.csv'), '--players=1'], ['q'])).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^.*not Unicode.*CSV UTF-8\n$/),
  });
});

test.each([
  ['a.csv', fixture('lists/three-columns.csv'), [], 1, /3 columns .*1 "kanji".*add --columns/],
  ['a.txt', '1+1=?,2\n2+2=?,4', [], 1, /line 1: .*add --separator "," or --separator "="$/m],
  ['a.csv', 'Animal,Call\ndog,woof\ncat,miaow', [], 1, /line 1: .*add --header or --no-header/],
  ['a.csv', 'a,1\nb,2', ['--columns=1,5'], 1, /no column "5"/],
  ['a.csv', 'a,1\nb,2', ['--separator=;'], 1, /no line has two sides with ";"/],
  ['a.csv', '', ['--columns=1'], 2, /--columns takes two different columns/],
  ['a.csv', '', ['--header', '--no-header'], 2, /contradict/],
])(
  'in the plain dialogue, %s with %j and %j exits %i with one line',
  async (name, content, flags, status, message) => {
    const result = await piped(['deck', freshHome().write(name, content), ...flags]);
    expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
    expect(result.stderr.split('\n')).toHaveLength(2);
  },
);

test('lines of two words are still single items, with a warning that names the option', async () => {
  const file = freshHome().write('a.txt', 'dog perro\ncat gato\nsun sol\nsea mar');
  const [whole, split] = [await piped(['deck', file]), await piped(['deck', file, '--separator', 'space'])];
  expect(whole.lines[1]).toContain('each item with itself');
  expect(whole.stderr).toContain('--separator space');
  expect(split.lines[1]).toContain('split at spaces');
});

test('the options for a file are refused for a built-in deck', async () => {
  expect(await piped('deck animals --header')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('animals is built in'),
  });
});

test('long sides keep their words whole at 80x24', async () => {
  const app = await App.open(['deck', list('glossary.tsv'), '--players=ann,ben']);
  await app.choose('Yes');
  for (const word of fixture('lists/glossary.tsv').split(/\s+/)) expect(app.text).toContain(word);
});

test('the end screen lists the missed pairs first', async () => {
  const home = freshHome();
  const file = home.write('w.txt', [...'abcdefgh'].map((letter) => `${letter}1 = ${letter}2`).join('\n'));
  const args = ['deck', file, '--players=ann', '--seed=s'];
  const [sheet] = cheatSheets((await piped(args)).stdout);
  const pairs = pairsOn(sheet, { pairOf: (face) => face[0] });
  const [[x1, x2], [y1, y2], [z1]] = pairs;
  const faceAt = (place) => sheet[place[2] - 1][place[0] - 1];
  const missed = faceAt(x1)[0];
  // Only x is opened while its mate has been shown. The second card of a turn is no miss.
  const app = await App.open(args, { home });
  await app.press(`${[x1, y1, x2, z1, x1, y2, ...pairs.flat()].join('\r')}\r`);
  await app.type('\t\t');
  expect(app.text).toMatch(
    new RegExp(`1 pair to practise\\s+missed +${missed}1 += +${missed}2\\n( +.1 += +.2\\n){7}`),
  );

  const { mostMissed } = JSON.parse((await piped('stats --json', [], home.env)).stdout);
  expect(mostMissed).toEqual([
    { deck: 'w.txt', pairs: [{ front: `${missed}1`, back: `${missed}2`, misses: 2 }] },
  ]);
  const scores = await App.open('', { home });
  await scores.choose('Scores');
  expect(scores.text).toMatch(new RegExp(`Hardest for Ann\\n *${missed}1 +${missed}2 +wrong in 1 game`));
});
