import { expect, test } from 'vitest';
import { range } from '../../../src/core/grid.ts';
import { App, piped } from '../../support/app.ts';
import { cheatSheets, pairsOn } from '../../support/command.ts';
import { freshHome } from '../../support/home.ts';
import { KEYS } from '../../support/screen.ts';

const TINY = '--players ann,ben --keep-order --deal XZ/ZX --no-cheat-sheet';
const WIN = '1 1\r2 2\r1 2\r2 1\r';
const flipsOf = (game) => game.home.games()[0]?.flips ?? [];

test('a large card turns over in 150 ms, and then nothing stirs', async () => {
  const game = await App.open(TINY, { colours: 3 });
  const frames = [game.text, (await game.type(' ')).text];
  for (const _ of range(5)) frames.push((await game.wait(30)).text);
  expect(new Set(frames).size).toBeGreaterThanOrEqual(6);
  expect(game.host.clock.timers.size).toBe(0);
});

test('text cards have no motion', async () => {
  const game = await App.open(TINY, { colours: 3 });
  await game.press(KEYS.escape);
  await game.choose('Text cards', 'Yes');
  await game.type(' ');
  expect(game.openCards).toEqual(['X']);
  expect(game.host.clock.timers.size).toBe(0);
  await game.wait(400);
  await game.type('2 2\r1 2\r2 1\r');
  expect(game.text).toContain('Ann wins!');
  expect(game.host.clock.timers.size).toBe(0);
});

test('the last pair gets its flourish, and the celebration stops by itself', async () => {
  const game = await App.open(TINY, { colours: 3 });
  await game.type(WIN);
  expect(game.text).toContain('The last pair!');
  await game.wait(800);
  const first = game.text;
  expect(first).toMatch(/█.*Winners with 2 matched pairs: Ann/s);
  await game.wait(1000);
  expect(game.text).not.toBe(first);
  await game.wait(3000);
  expect(game.text).toEqual(first);
  expect(game.host.clock.timers.size).toBe(0);
});

test('motion neither delays nor drops a key', async () => {
  const game = await App.open(TINY, { colours: 3 });
  await game.type(`${WIN}q`);
  expect(game.exitCode).toBe(0);
  expect(game.text.trim()).toMatch(/^Winners with 2 matched pairs: Ann/);
});

test('a match of words shows both sides, the front first', async () => {
  const args = [
    'deck',
    freshHome().write('w.txt', 'the door = la puerta\nup = arriba'),
    '--players=1',
    '--seed=s',
  ];
  const pairs = pairsOn(cheatSheets((await piped(args)).stdout)[0], {
    pairOf: (face) => /door|puerta/.test(face),
  });
  const texts = [];
  for (const pair of [...pairs, ...pairs.map((each) => each.toReversed())]) {
    const app = await App.open(args);
    await app.type(`${pair.join('\r')}\r`);
    texts.push(app.text.match(/A match! .*/)[0]);
  }
  expect(new Set(texts)).toEqual(new Set(['A match! the door = la puerta', 'A match! up = arriba']));
});

test('a solo player is not told who is next', async () => {
  const game = await App.open('symbols --size 4 --players sam --seed s');
  await game.type('1 1\r2 1\r');
  expect(game.openCards).toHaveLength(2);
  expect(game.text).not.toContain('next');
});

/** Ann has missed, and the expert is thinking. */
async function inBotsTurn() {
  const game = await App.open(
    '--players ann,bot:expert --keep-order --deal ABC/DAB/CD --level 2 --seed s --no-cheat-sheet',
  );
  return game.press('1 1\r1 2\r', '\r');
}

test('a bot that is clearing pairs it knows moves faster', async () => {
  const game = await App.open('symbols --size 6 --players bot:expert --seed s --no-cheat-sheet');
  const turnTimes = [];
  for (let [time, since, score] = [0, 0, '0']; !game.text.includes('Well done'); time += 100) {
    await game.wait(100);
    const now = game.text.match(/Expert Bot: +(\d+)/)[1];
    if (now === score) continue;
    turnTimes.push(time - since);
    [since, score] = [time, now];
  }
  expect(Math.min(...turnTimes)).toBeLessThan(1100);
});

test('a press hurries a bot', async () => {
  const game = await inBotsTurn();
  expect(flipsOf(game)).toHaveLength(2);
  await game.type(' ');
  expect(flipsOf(game)).toHaveLength(3);
});

test.each([200, 333, 1000])(
  'tapping every %i ms to hurry leaves a miss up for a second, and flips nothing for a person',
  async (gap) => {
    const game = await App.open(
      '--players bot:hard,ann --keep-order --deal ABC/DAB/CD --seed s --no-cheat-sheet',
    );
    let missShown = 0;
    for (const step of range(60)) {
      if (step % Math.round(gap / 100) === 0) await game.type(' ');
      if ((await game.wait(100)).openCards.length === 2) missShown += 100;
    }
    expect(missShown).toBeGreaterThanOrEqual(900);
    expect(flipsOf(game)).toHaveLength(2);
    expect(game.text).toContain('Your turn, Ann');
    await game.type('\t ');
    expect(flipsOf(game)).toHaveLength(3);
  },
);
