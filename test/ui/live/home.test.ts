import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { App, piped } from '../../support/app.ts';
import { fixture } from '../../support/command.ts';
import { freshHome } from '../../support/home.ts';
import { GIVEN_BACK, KEYS } from '../../support/screen.ts';

const WORDS = 'dog = perro\ncat = gato\nsun = sol\nsea = mar\n';
const TINY = '--players ann,ben --keep-order --deal XZ/ZX --no-cheat-sheet';
test.each([1, 3])(
  'at colour level %i, the whole home screen fits 80x24, and its first two entries come only when they apply',
  async (colours) => {
    const home = freshHome();
    const always = [
      'Pictures',
      'Letters',
      'Symbols',
      'Words and',
      'Solo',
      'Daily board',
      'Scores',
      'Settings',
      'Quit',
    ];
    const entriesOf = ({ text }) =>
      ['Continue', 'Same again', ...always].filter((name) => text.includes(name));
    expect(entriesOf(await App.open('', { home, colours }))).toEqual(always);
    const next = await App.open(TINY, { home });
    await next.type('1 1\rqy');
    const app = await App.open('', { home, colours });
    await app.type('\r');
    expect(app.text).toMatch(/Welcome to Memory.*Enter player name.*Minimum 2 players/s);
    expect(entriesOf(app)).toEqual(['Continue', 'Same again', ...always]);
    await app.type(KEYS.down);
    expect(app.text).toContain('Ann and Ben, letters, level 2, 2 pairs left');
  },
);

test.each([1, 3])(
  'at colour level %i, a first picture game for two takes 11 keys besides the names, and the next evening 2',
  async (colours) => {
    const home = freshHome();
    const keys = [
      KEYS.down,
      KEYS.right,
      KEYS.right,
      '\r',
      'mia',
      '\r',
      '\r',
      'dad',
      '\r',
      '\r',
      '\r',
      '\r',
      '\r',
    ];
    const first = await App.open('', { home, colours });
    await first.press(...keys);
    expect(keys.length - 2).toBe(11);
    expect(first.text).toMatch(/animals.*Mia: +0.*Dad: +0.*Mia, pick your first/s);
    await first.win();
    expect(first.text).toMatch(/Mia: +6/);
    await first.type('q');

    const next = await App.open('', { home });
    await next.type(`${KEYS.down}\r`);
    expect(next.text).toMatch(/CHEAT SHEET.*animals.*Mia: +0.*Dad: +0/s);
    expect(next.openCards).toHaveLength(12);
  },
);

test.each(['Pictures', 'Letters', 'Symbols', 'Words and sums'])(
  'with no history, %s starts at once',
  async (entry) => {
    const app = await App.open();
    await app.choose(entry, 'Start');
    expect(app.text).toContain('CHEAT SHEET');
  },
);

test('the summary is filled in from last time, but flags and typed names are not', async () => {
  const home = freshHome();
  const first = await App.open('', { home });
  await first.choose('Pictures', 'Players');
  await first.press('mia\r', '\r');
  await first.choose(
    'Hard Bot',
    "That's everyone",
    'Deck',
    'food',
    'Size',
    '10 pairs',
    'Cheat sheet',
    'Hidden',
    'Start',
  );
  expect(first.text).toContain('Mia, pick your first card');

  const next = await App.open('', { home });
  await next.choose('Pictures');
  expect(next.text).toMatch(/Mia and Hard Bot.*food.*10 pairs \(5x4\).*hidden/s);
  await next.press(KEYS.escape);
  await next.choose('Letters');
  expect(next.text).toMatch(/Mia and Hard Bot.*Level +1.*hidden/s);
  await next.choose('Players', 'Choose everyone again');
  expect(next.text).toMatch(/Player 1:.*► Mia\n +Player 1\n +Easy Bot +forgets/s);
  const app = await App.open('', { home });
  await app.type('a\rb\r\r1\r');
  expect(app.text).toContain('CHEAT SHEET');
  expect((await App.open('deck food --players 2', { home })).openCards).toHaveLength(16);
});

test("the game's own limits on seats apply, and a bad name gives its reason", async () => {
  const app = await App.open();
  await app.choose('Letters', 'Players');
  await app.press('a\r', '\r');
  expect(app.text).not.toContain('everyone');
  await app.type('A\r');
  expect(app.text).toContain('Repeated name');
  await app.press('b\rc\rd\r', '\r');
  expect(app.text).toMatch(/Players +A, B, C and D/);
});

test('Esc clears what is typed, and then goes back one step at a time', async () => {
  const app = await App.open();
  await app.type('ann\rben\r\r2\r5');
  const prompts = [];
  for (let step = 0; step < 5; step++)
    prompts.push(
      (await app.press(KEYS.escape)).text
        .match(/^ *\? Enter (\w+ \w+).*:(.*)/m)
        .slice(1)
        .join(''),
    );
  expect(prompts).toEqual(['grid size', 'game level', 'player name', 'player name', 'player name']);
  await app.choose('Symbols', 'Size', 'Another');
  for (const shown of ['How many cards?', 'Cheat sheet', 'choose a game']) {
    await app.press(KEYS.escape);
    expect(app.text).toContain(shown);
  }
});

test('a list is picked from this folder or by a dragged path, and a bad one gives its reason', async () => {
  const [home, elsewhere] = [freshHome(), freshHome()];
  home.write('empty.txt', '');
  elsewhere.write("my list's.txt", WORDS);
  const open = async () => {
    const next = await App.open('', { home, env: { HOME: elsewhere.path } });
    return next.choose('Words and sums', 'Deck');
  };
  const later = await open();
  await later.choose('empty.txt');
  expect(later.text).toMatch(/empty.txt, line 1: .*0 pairs/s);
  for (const typed of [
    `"${elsewhere.path}/my list's.txt" `,
    `'${elsewhere.path}/my list'\\''s.txt'`,
    "~/my\\ list\\'s.txt",
  ]) {
    const app = await open();
    await app.choose('Another file');
    await app.type(`${typed}\r`);
    expect(app.text).toMatch(/Deck +my list's.txt.*4 pairs \(4x2\)/s);
  }
  expect((await open()).text).toMatch(/my list's.txt.*empty.txt/s);
});

test('Same again has no seed or deal, and says so when its file has gone', async () => {
  const home = freshHome();
  const file = home.write('words.txt', WORDS);
  const next = await App.open(['deck', file, '--players=ann', '--seed=s'], { home });
  await next.win();
  await next.type('q');
  const later = await App.open('', { home });
  await later.choose('Same again');
  await later.type('1 1\rqy');
  expect(home.games().map(({ setup }) => setup.seed)).toEqual(['s', undefined]);
  rmSync(file);
  const app = await App.open('', { home });
  await app.select('Same again');
  expect(app.text).toMatch(/words.txt, but its file has gone/);
  await app.choose('Same again');
  expect(app.text).toMatch(/no such file.*choose a game/s);
});

test('Continue lists several games, the latest first, and discards one only after a yes', async () => {
  const home = freshHome();
  await piped(TINY, ['1 1'], home.env, { date: new Date(2026, 11, 1, 9, 5) });
  await piped('deck food --players cy', ['1 1'], home.env);
  const app = await App.open('', { home });
  await app.choose('Continue');
  expect(app.text).toMatch(/Cy, food +8 pairs left, 2026-12-25 18:00\n +Ann and Ben, letters/);
  await app.choose('Discard one', 'Cy, food');
  await app.press('\r');
  expect(home.files()).toHaveLength(2);
  await app.choose('Discard one', 'Cy, food', 'Yes');
  expect(home.files()).toHaveLength(1);
  await app.choose('Ann and Ben');
  expect(app.openCards).toEqual(['X']);
});

test('Esc opens a menu: going on keeps a miss up, home keeps the game, and a new deal drops it', async () => {
  const app = await App.open(TINY);
  await app.press('1 1\r1 2\r', KEYS.escape);
  await app.choose('Go on');
  expect(app.openCards).toEqual(['X', 'Z']);
  await app.press(KEYS.escape);
  await app.choose('Home', 'Continue');
  expect(app.text).toContain('Ben, pick your first card');
  await app.press(KEYS.escape);
  await app.choose('New deal', 'Yes');
  expect(app.home.files()).toEqual([]);
  expect(app.text).toContain('Ann, pick your first card');
  await app.press(KEYS.escape);
  await app.choose('Quit');
  expect(app.exitCode).toBe(0);
  expect(app.state).toEqual(GIVEN_BACK);
  expect(app.text.trim()).toBe('');
});

test('the choice of text cards holds for every live game', async () => {
  const home = freshHome();
  const app = await App.open(TINY, { home, colours: 3 });
  await app.press(KEYS.escape);
  await app.choose('Text cards', 'Yes');
  expect((await App.open('symbols --size 2 --players 1', { home, colours: 3 })).openCards).toHaveLength(4);
});

test("the evening's wins are kept through every way on from the end screen", async () => {
  const app = await App.open('deck animals --pairs 4 --players mia,bot:easy --no-cheat-sheet');
  const wins = [];
  for (const steps of [['Play again'], ['Change set-up', 'Start'], ['Home', 'Same again'], []]) {
    await app.win();
    await app.type(KEYS.tab);
    wins.push(/Mia:? .* (\d+)\n.* Easy Bot/.exec(app.text)[1]);
    await app.choose(...steps);
  }
  expect(wins).toEqual(['1', '2', '3', '4']);
  await app.click(...app.find('Home'));
  expect(app.text).toContain('Type a name');
});

test('a resumed live game plays again as it began, and the plain dialogue asks as ever', async () => {
  const finish = '2 2\r1 2\r2 1\r';
  const afterResuming = async (args) => {
    const home = freshHome();
    await piped(args, ['1 1'], home.env);
    const app = await App.open('resume', { home });
    await app.press(finish, '\r');
    return app.text;
  };
  expect(await afterResuming(`${TINY} --size 2`)).toContain('Ann starts');
  expect(await afterResuming(`${TINY} --level 2`)).toContain('? Enter grid size');
  const home = freshHome();
  await piped(`${TINY} --size 2`, ['1 1'], home.env);
  expect((await piped('resume --review', `${finish}\r`, home.env)).stdout).toMatch(
    /Recall.*Enter game level/s,
  );
});

test('a resumed deck game goes on with the whole deck and the next deal of its seed', async () => {
  const args = 'deck capitals --pairs 2 --players 1 --seed s';
  const [whole, home] = [await App.open(args), freshHome()];
  await whole.win();
  await whole.choose('Play again');
  await piped(args, ['1 1'], home.env);
  const app = await App.open('resume', { home });
  await app.win();
  await app.choose('Play again');
  expect(app.text).toBe(whole.text);
});

test('a version 1 game goes on from the home screen', async () => {
  const home = freshHome();
  home.write('unfinished/old.json', fixture('version-1/deck.json'));
  const app = await App.open('', { home });
  await app.choose('Continue');
  await app.type('2 1\r');
  expect(home.games()).toMatchObject([{ version: 4, setup: { deck: { name: 'typed.txt' } }, flips: [0, 1] }]);
});

test.each([
  ['3', /Player 3: +0/],
  ['mia, bot:easy', /Mia: +0.*Easy Bot: +0/s],
  ['mia\rdad\r', /Mia: +0.*Dad: +0/s],
])('the live players question takes %j', async (typed, seated) => {
  const app = await App.open('deck animals');
  await app.type(`${typed}\r`);
  expect(app.text).toMatch(seated);
});

test('the plain players question takes only a count', async () => {
  expect((await piped('deck animals', ['mia'])).stdout).toContain('Please enter a number of players');
});

test('a deck by itself is pointed to the deck command', async () => {
  expect(await piped('animals')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('use: deck animals'),
  });
});

test('Scores shows the last seven days, or all time, and explains its columns', async () => {
  const home = freshHome();
  const win = ['1 1', '2 2', '1 2', '2 1'];
  await piped('--players old,older --deal AB/BA', win, home.env, { date: new Date(2026, 11, 17) });
  await piped(TINY, win, home.env, { date: new Date(2026, 11, 20) });
  const app = await App.open('', { home });
  await app.choose('Scores');
  expect(app.text).toMatch(/last seven days.*Ann +1 +1.*Recall: /s);
  expect(app.text).not.toContain('Older');
  await app.choose('All time');
  expect(app.text).toContain('Older');
});

test('two lists whose long names start alike have a record each', async () => {
  const home = freshHome();
  for (const week of [1, 2]) {
    const file = home.write(`spanish-vocabulary-week-${week}.txt`, `a = ${week}\nb = 9`);
    const app = await App.open(['deck', file, '--players=ann', '--no-cheat-sheet'], { home });
    await app.win();
    await app.type('q');
  }
  const { bestSolo } = JSON.parse((await piped('stats --json', [], home.env)).stdout);
  expect(bestSolo.map(({ board }) => board)).toEqual(
    [1, 2].map((week) => `spanish-vocabulary-week-${week}.txt, 2 pairs`),
  );
});

test.each([
  ['{"version":1,"textC', 'cut short'],
  ['{"version":4}', 'newer version'],
  [fixture('preferences-1/preferences.json').replace('"count": 6', '"count": 0'), 'not valid'],
])(
  'damaged or newer preferences are reported once, left untouched, and stop nothing',
  async (content, cause) => {
    const home = freshHome();
    home.write('preferences.json', content);
    const app = await App.open('', { home, columns: 200 });
    expect(app.text).toContain(cause);
    await app.choose('Pictures', 'Start');
    await app.win();
    await app.type('q');
    expect(app.text.split(cause)).toHaveLength(2);
    expect(readFileSync(join(home.path, 'preferences.json'), 'utf8')).toEqual(content);
  },
);

test('menus survive a resize and a suspend, stay bare in ASCII, and leave nothing in the shell', async () => {
  const app = await App.open('', { env: { LANG: 'C', NO_COLOR: '1' } });
  await app.choose('Pictures', 'Size');
  await app.type(`${KEYS.down}\x1a`);
  await app.resize(50, 12);
  expect(app.text.match(/> .*/g)).toEqual(['> 8 pairs (4x4)']);
  await app.resize(80, 24);
  await app.press('\r');
  await app.choose('Players');
  await app.press('\r', KEYS.escape, KEYS.escape);
  await app.choose('Start');
  expect(app.text).toMatch(/\b(dog|cat|rabbit|panda|cow|pig|frog|monkey|hen|penguin|turtle|snake|octopus)\b/);
  await app.type('\x03');
  expect(app.output).not.toMatch(/[^\0-~]|\[[\d;]*m/);
  expect(app.exitCode).toBe(130);
  expect(app.state).toEqual(GIVEN_BACK);
  expect(app.text.trim()).toBe('');
});

test.each([1, 3])(
  'at colour level %i, the tiles and the small entries stay where they are',
  async (colours) => {
    const placesIn = (app) =>
      ['Letters  ', 'Symbols', 'Pictures', 'Learn', 'Solo', 'Quit'].map((name) => app.find(name));
    const first = await App.open('', { colours });
    await piped('deck first-words --players mia,dad', ['1 1', '2 1'], first.home.env);
    await first.choose('Scores');
    await first.press(KEYS.escape);
    const later = await App.open('', { home: first.home, colours, date: new Date(2026, 11, 28) });
    await later.wait(100);
    expect(later.text).toContain('Continue');
    expect(placesIn(later)).toEqual(placesIn(await App.open('', { colours })));
  },
);

test('by ear, the home menu has the order of the screen', async () => {
  const home = freshHome();
  const app = await App.open(TINY, { home });
  await app.flip('1 1');
  const { stdout } = await piped('--spoken', ['menu'], home.env);
  expect(stdout.match(/(?<=^\d+ is )[^:.]+/gm).join()).toBe(
    'Continue,Same again,Letters,Symbols,Pictures,Words and sums,Learn,Solo,Daily board,Scores,Settings,Quit',
  );
});

test('after the first name the computer can be chosen, and the names so far are one line', async () => {
  const app = await App.open();
  expect(app.text).not.toMatch(/bot/i);
  await app.press('mia\r');
  await app.choose('Hard Bot');
  await app.press('dad\r');
  expect(app.text).toContain('✓ Mia, Hard Bot and Dad');
  expect(app.text.match(/Enter player name/g)).toHaveLength(1);
});

test('going back selects the row that was left, and no menu shows Back twice', async () => {
  const app = await App.open();
  await app.choose('Symbols', 'Size');
  await app.press(KEYS.escape);
  expect(app.selected).toMatch(/^Size/);
  await app.press(KEYS.escape);
  expect(app.selected).toBe('Symbols');
  await app.choose('Settings');
  expect(app.text.match(/Back/g)).toHaveLength(1);
});
