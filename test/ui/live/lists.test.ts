import { expect, test } from 'vitest';
import { App, piped } from '../../support/app.ts';
import { cheatSheets, fixture, fixturePath, pairsOn } from '../../support/command.ts';
import { freshHome } from '../../support/home.ts';

const list = (name) => fixturePath(`lists/${name}`);

test.each(['typed.txt', 'excel-semicolon-1252.csv', 'titled.csv'])(
  '%s starts with no keypress, and the board carries its summary',
  async (name) => {
    const app = await App.open(['deck', fixturePath(`decks/${name}`), '--players=1', '--pairs=4']);
    expect(app.text).toMatch(/CHEAT SHEET.*Read 8 pairs/s);
  },
);

test.each([[[]], [['--players=1']]])(
  'with %j, an untidy list shows samples, counts and what was left out before the board',
  async (flags) => {
    const { text } = await App.open(['deck', list('sections.txt'), '--pairs=6', ...flags]);
    expect(text).toMatch(
      /Read 8 pairs.*half pair \(line\s7\).*will be dealt.*le pain = bread.*le lait = milk.*la pomme = apple.*^\? /ms,
    );
  },
);

test('an ambiguous list is asked about once, and the command to share stays in the shell', async () => {
  const home = freshHome();
  home.write('kanji list.csv', fixture('lists/three-columns.csv'));
  const first = await App.open(['deck', 'kanji list.csv', '--players=1'], { home });
  expect(first.text).toMatch(/kanji and reading +山 = やま\n +kanji and meaning +山 = mountain/);
  await (await first.choose('kanji and meaning', 'Start')).type('qy');
  expect(first.text).toContain('To share it: memory-game deck "kanji list.csv" --columns "1,3"');

  expect((await App.open(['deck', 'kanji list.csv'], { home })).text).toMatch(
    /columns 1 and 3.*number of players/s,
  );
  const fromHome = await (await App.open('', { home })).choose('Words and sums', 'Deck', 'kanji list');
  expect(fromHome.text).toMatch(/山 = mountain.*Start/s);
  expect((await fromHome.choose('Reading', 'kanji and reading', 'Start')).text).toMatch(/山 = やま.*Start/s);
});

test('an old code page is chosen by one line of the file', async () => {
  const app = await App.open(['deck', list('excel-1251.csv'), '--players=1']);
  expect(app.text).toMatch(/► Cyrillic +собака;dog.*Western European +ñîáàêà;dog/s);
  expect((await app.press('\r')).openCards).toContain('собака');
});

test.each([
  ['a.csv', fixture('lists/three-columns.csv'), [], 1, /3 columns .*1 is "kanji".*add --columns/],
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
  expect([whole.lines[1], whole.stderr]).toEqual([
    expect.stringContaining('each item with itself'),
    expect.stringContaining('--separator space'),
  ]);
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
  await app.choose('Start');
  for (const word of fixture('lists/glossary.tsv').split(/\s+/)) expect(app.text).toContain(word);
});

test('the end screen lists the missed pairs first, and plays just those on a fair board', async () => {
  const home = freshHome();
  const file = home.write('w.txt', [...'abcdefgh'].map((letter) => `${letter}1 = ${letter}2`).join('\n'));
  const args = ['deck', file, '--players=ann', '--seed=s'];
  const [sheet] = cheatSheets((await piped(args)).stdout);
  const pairs = pairsOn(sheet, { pairOf: (face) => face[0] });
  const [[x1, x2], [y1, y2], [z1]] = pairs;
  const faceAt = (place) => sheet[place[2] - 1][place[0] - 1];
  const missed = faceAt(x1)[0];
  // Only x is opened while its mate has been shown. The second card of a turn is no miss.
  const app = await (await App.open(args, { home })).press(
    `${[x1, y1, x2, z1, x1, y2, ...pairs.flat()].join('\r')}\r`,
  );
  expect((await app.type('\t')).text).toMatch(
    new RegExp(`1 pair to practise\\s+missed +${missed}1 += +${missed}2\\n( +.1 += +.2\\n){7}`),
  );

  const { openCards } = await app.choose('Missed pairs again');
  expect([openCards.length, openCards.includes(`${missed}2`)]).toEqual([8, true]);
  expect((await (await app.win()).choose('Play again')).openCards).toHaveLength(16);

  const { mostMissed } = JSON.parse((await piped('stats --json', [], home.env)).stdout);
  expect(mostMissed).toEqual([
    { deck: 'w.txt', pairs: [{ front: `${missed}1`, back: `${missed}2`, misses: 2 }] },
  ]);
  const scores = await (await App.open('', { home })).choose('Scores');
  expect(scores.text).toMatch(new RegExp(`Most missed in w.txt\\n${missed}1 +${missed}2 +2 times`));
});
