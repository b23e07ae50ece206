// What people's scripts, shared seeds and stored games rely on. No expectation here may ever be edited.
import * as library from 'memory-game';
import { expect, test } from 'vitest';
import { dealDaily } from '../../src/core/dealing.ts';
import { decodePreferences } from '../../src/saves/preferences-format.ts';
import { App, piped } from '../support/app.ts';
import { cheatSheets, fixture, run } from '../support/command.ts';
import { facesOf } from '../support/deals.ts';
import { freshHome } from '../support/home.ts';

const dealt = (args) =>
  cheatSheets(run(args).stdout)[0]
    .map((row) => row.join(''))
    .join('/');

test('the package exports these and nothing else', () => {
  expect(Object.keys(library).sort()).toEqual(
    ['Game', 'GameBoard', 'MemoryCard', 'dealLevel1', 'dealLevel2', 'dealSymbols'].sort(),
  );
});

test('a seed always gives the same deal', () => {
  expect(dealt('--seed class --players a,b --level 1')).toBe('ELQV/DQVE/VVYD/EEYL');
  expect(dealt('--seed class --players a,b --size 5')).toBe('BYVKW/EBPYP/MCDLL/WDQMQ/ECVKNIL');
  expect(dealt('symbols --seed class --players 1 --size 5x3')).toBe(`$#%&!/"$#'!/"%&'NIL`);
});

test("a run's first deal is the library's for the seed with /1 added", () => {
  expect(facesOf(library.dealLevel1('class/1')).join('')).toBe(
    dealt('--seed class --players a,b --level 1').replaceAll('/', ''),
  );
});

test('a seed always gives the same turn order', () => {
  const { stdout } = run('--seed class --players a,b,c,d --deal AB/BA', Array(3).fill('1 1\n1 2'));
  expect(stdout.match(/(?<=Player )./g).join('')).toBe('DCBA');
});

test.each([
  ['animals', '🐢🐢🐵/🐷🐷🐵'],
  ['food', '🍕🍕🍋/🍍🍍🍋'],
  ['times-tables', '93×37×7/3×74921'],
  ['capitals', 'AbujaNairobiTokyo/KenyaNigeriaJapan'],
])('a seed always gives the same deal of %s', (deck, cards) => {
  expect(dealt(`deck ${deck} --pairs 3 --seed class --players 1`)).toBe(cards);
});

test('a seed always gives the same picks by bots', () => {
  const { stdout } = run('--players bot:easy,bot:medium,bot:hard,bot:expert --size 3 --seed class');
  const picks = stdout.match(/(?<=picks ).*/g).map((pick) => pick.replace(' ', ''));
  expect(picks.join(' ')).toBe('13 32 31 22 11 32 13 23 31 12 21 13 23 22');
});

function onVersion1(name, command) {
  const home = freshHome();
  home.write(`unfinished/${name}.json`, fixture(`version-1/${name}.json`));
  return run(command, ['q'], home.env);
}

test.each([
  ['level-2-bot', /2 \| K \| {3}\| O \|.*Player Émile.*pairs: 1\nEnter second card/s],
  ['symbols-odd', /1 \| {3}\| {3}\| \$ \|.*NIL.*Player 2 choose/s],
  ['deck', /1 \| +árbol +\|.*5 \|.*NIL.*小明 choose/s],
])('the version 1 file %s resumes', (name, shown) => {
  expect(onVersion1(name, 'resume')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(shown),
  });
});

test('a finished version 1 file counts in stats', () => {
  expect(JSON.parse(onVersion1('level-1-finished', 'stats --json').stdout).players).toMatchObject([
    { name: 'Ben', wins: 1, pairs: 4 },
    { name: 'Alan', wins: 0, pairs: 2 },
    { name: 'Cindy', wins: 0, pairs: 2 },
  ]);
});

test.each([
  ['2026-12-25', 'SJTBWIKGGTCHNVKICJNBVWSH'],
  ['2028-02-29', 'HINCPHOAXCLPEOIEZFAFXLNZ'],
])('the daily board of %s is always the same', (day, cards) => {
  expect(facesOf(dealDaily(day)).join('')).toBe(cards);
});

function onVersion2(name, command) {
  const home = freshHome();
  home.write(`unfinished/${name}.json`, fixture(`version-2/${name}.json`));
  return run(command, ['q'], home.env);
}

test.each([
  ['helped', /Helping hand: try 2 2\nMia choose/],
  ['list', /1 \| +gato +\|.*Ann choose/s],
])('the version 2 file %s resumes', (name, shown) => {
  expect(onVersion2(name, 'resume')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(shown),
  });
});

test('a finished version 2 file counts in stats', () => {
  expect(JSON.parse(onVersion2('daily-finished', 'stats --json').stdout)).toMatchObject({
    records: [{ name: 'Sam', board: 'daily 6x4', turns: 13, seconds: 12 }],
    daily: [{ name: 'Sam', recent: [{ day: '2026-12-25', turns: 13, seconds: 12 }] }],
  });
});

test('version 1 preferences fill the set-up in', async () => {
  const home = freshHome();
  home.write('preferences.json', fixture('preferences-1/helped.json'));
  const later = await App.open('', { home });
  await later.choose('Pictures');
  expect(later.text).toMatch(/Mia and Dad.*animals.*6 pairs.*hidden.*Helping hand +Mia/s);
});

test.each(['helped', 'preferences'])('the version 1 preferences in %s.json open whole', (name) => {
  const text = fixture(`preferences-1/${name}.json`);
  expect({ ...decodePreferences(text), version: 1 }).toMatchObject(JSON.parse(text));
});

test.each([
  ['face-up', /Cheat Sheet.*flor.*perro.*End Cheat Sheet.*Mia choose/s],
  ['photos', /1 \| +Rex +\|.*Mia choose/s],
])('the version 3 file %s resumes', (name, shown) => {
  const home = freshHome();
  home.write(`unfinished/${name}.json`, fixture(`version-3/${name}.json`));
  expect(run('resume', ['q'], home.env)).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(shown),
  });
});

test('version 2 preferences open whole', () => {
  const text = fixture('preferences-2/family.json');
  expect({ ...decodePreferences(text), version: 2 }).toMatchObject(JSON.parse(text));
});

test('the version 4 file letters resumes', () => {
  const home = freshHome();
  home.write('unfinished/letters.json', fixture('version-4/letters.json'));
  expect(run('resume', ['q'], home.env)).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/1 \| A \|.*Player Mia/s),
  });
});

test.each([
  ['on its own day', 27, /You have 3 new pairs/],
  ['on the next day', 28, /4 to go. What goes with/],
])('the version 4 file lesson resumes %s', async (_, day, shown) => {
  const home = freshHome();
  home.write('unfinished/lesson.json', fixture('version-4/lesson.json'));
  expect(await piped('resume', ['quit'], home.env, { date: new Date(2026, 11, day, 18) })).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(shown),
  });
});

test('version 3 preferences open whole', () => {
  const text = fixture('preferences-3/sound.json');
  expect({ ...decodePreferences(text), version: 3 }).toEqual(JSON.parse(text));
});
