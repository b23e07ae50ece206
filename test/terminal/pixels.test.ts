import { decode } from 'sixel';
import { describe, expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { parseInput } from '../../src/terminal/keys.ts';
import { findingsFrom } from '../../src/terminal/reports.ts';
import { Sixel } from '../../src/terminal/sixel.ts';
import { roomFor } from '../../src/text/width.ts';
import { App } from '../support/app.ts';
import { ANSWERS, PixelApp, watchPainting } from '../support/pixel-app.ts';
import { Pty } from '../support/pty.ts';
import { GIVEN_BACK, KEYS } from '../support/screen.ts';

const GAME = 'deck animals --pairs 3 --players mia,dad --seed 1';

describe.each(['kitty', 'sixel'])('with %s', (protocol) => {
  test('the pictures on screen are the cards that are face up, and no face is sent before it is shown', async () => {
    const app = await PixelApp.open(`${GAME} --no-cheat-sheet`, { protocol });
    const [own, sent] = [app.pictures.length, app.sent];
    expect(sent).toBe(own);
    expect((await app.flip('1 1')).pictures).toHaveLength(own + 1);
    await app.press(KEYS.right, KEYS.down, KEYS.left);
    expect(app.sent).toBe(sent + 1);
    expect((await app.press('?')).pictures).toEqual([]);
    expect((await app.press('x', KEYS.escape, KEYS.escape)).pictures).toHaveLength(own + 1);
    expect((await app.press('q')).pictures).toEqual([]);
    expect((await app.press('n')).pictures).toHaveLength(own + 1);
    expect((await app.resize(30, 8)).pictures).toEqual([]);
    expect((await app.resize(80, 24)).pictures).toHaveLength(own + 1);
  });

  test('all 20 pairs of animals are pictures at 80x24, and an idle board writes nothing', async () => {
    const app = await PixelApp.open('deck animals --pairs 20 --players mia,dad', { protocol });
    expect(app.pictures.length).toBeGreaterThanOrEqual(40);
    const { output } = app;
    expect((await app.wait(60_000)).output).toBe(output);
  }, 20_000);

  test.each([1, 2, 3])(
    'under mashing %i, no picture outstays its card',
    async (seed) => {
      const wanted = watchPainting();
      const random = seededRandom(`mash ${seed}`);
      const app = await PixelApp.open(GAME, { protocol, isSlow: true });
      const keys = [' ', ' ', ' ', '\t', '\t', '\t', KEYS.down, '?', 'x', KEYS.escape, '\x1a', 'qn'];
      for (let step = 0; step < 70 && app.exitCode === undefined; step++) {
        const roll = random();
        if (roll < 0.06)
          await app.resize(
            ...shuffled(
              [
                [80, 24],
                [60, 20],
                [30, 8],
              ],
              random,
            )[0],
          );
        else if (roll < 0.1) app.host.signals.emit('SIGWINCH');
        else if (roll < 0.3) await app.answerNow();
        else await app.type(keys[Math.floor(random() * keys.length)]);
        await (await app.settle()).wait(random() < 0.5 ? 40 : 800);
        if (app.exitCode === undefined) expect(app.pictures).toEqual(wanted());
      }
      await (await app.type('\x03')).answerNow();
      expect([app.state, app.pictures, app.held.size]).toEqual([GIVEN_BACK, [], 0]);
    },
    20_000,
  );

  test('the Esc menu changes to blocks, and that is remembered', async () => {
    const app = await PixelApp.open(GAME, { protocol });
    await (await app.press(KEYS.escape)).choose('Large cards');
    expect(app.pictures).toEqual([]);
    expect((await PixelApp.open(GAME, { protocol, home: app.home })).pictures).toEqual([]);
  });

  test('an answer types nothing, wherever it is split and however late, and the keys around it are kept', async () => {
    const answer = ANSWERS[protocol];
    for (let cut = 1; cut < answer.length; cut++) {
      const app = await PixelApp.open('', { protocol, isSlow: true });
      await (await app.wait(cut % 2 ? 0 : 5000)).type(answer.slice(0, cut));
      await (await app.wait(700)).type(`${answer.slice(cut)}mi`);
      expect((await app.type('a')).text).toMatch(/players\): mia$/m);
    }
  }, 20_000);
});

test("with kitty's protocol a picture is sent once, however often it is shown", async () => {
  const app = await PixelApp.open(GAME, { protocol: 'kitty' });
  const { sent } = app;
  await (await app.press('\r')).flip('1 1');
  await app.press('?', 'x');
  expect(app.sent).toBeLessThanOrEqual(sent + 1);
});

test('a quick Ctrl-C waits for the answer, which would land in the shell, but not for ever', async () => {
  const [answering, silent] = [
    await PixelApp.open(GAME, { protocol: 'kitty', isSlow: true }),
    await PixelApp.open(GAME, { protocol: 'kitty', isSlow: true }),
  ];
  expect((await answering.type('\x03')).exitCode).toBeUndefined();
  expect((await answering.answerNow()).exitCode).toBe(130);
  expect((await (await silent.type('\x03')).wait(1500)).exitCode).toBe(130);
});

test.each([[{ TMUX: '/tmp/x' }], [{ TERM: 'screen-256color' }], [{ NO_COLOR: '1' }]])(
  '%o sends no query',
  async (env) => {
    expect((await App.open(GAME, { colours: 2, env })).output).not.toContain('\x1b[c');
  },
);

test('where ambiguous characters are wide, the board is ASCII in colour, and names keep their script', async () => {
  const app = await PixelApp.open('--level 1 --players Жора,José', {
    protocol: 'blocks',
    isSlow: true,
  });
  await app.type(`\x1b[1;3R${ANSWERS.blocks}`);
  expect(app.text.replace(/Жора|José/g, '')).toMatch(/^[ -~\n]*$/);
  expect(app.text).toContain('Жора');
  expect(app.cellAt(...app.find('Жора')).isFgDefault()).toBe(false);
  expect(roomFor('Жора')).toBe(8);
});

test.each([
  ['\x1b[?2;0;800;480S\x1b[?63;4c', { width: 10, height: 20 }],
  ['\x1b[4;485;803t\x1b[?63;4c', { width: 10, height: 20 }],
  ['\x1b[?2;0;1000;1000S\x1b[?63;4c', undefined],
  ['\x1b[6;20;10t\x1b[?63;1c', undefined],
  ['\x1b[6;0;0t\x1b[?63;4c', undefined],
])('sixel is used only where the size of a cell is known: %j', (answers, cell) => {
  expect(findingsFrom(parseInput(answers, true).inputs, { width: 80, height: 24 }).graphics?.cell).toEqual(
    cell,
  );
});

test.each([
  ['kitty', '\x1b_Ga=p'],
  ['sixel', '\x1bP0;1;q'],
])('the built command draws with %s', async (protocol, mark) => {
  const game = Pty.game(GAME, { env: { TERM: 'xterm-256color' }, answers: ANSWERS[protocol] });
  onTestFinished(() => game.end());
  await game.until(() => game.output.includes(mark), 'a picture');
  expect(await game.type('qy').exit()).toBe(0);
});

test('a sixel keeps the colours of its picture', () => {
  const data = Buffer.from(
    range(48 * 48).flatMap((pixel) => [5 * (pixel % 48), 200, 5 * Math.floor(pixel / 48), 255]),
  );
  const { data8 } = decode(new Sixel(256).prepare({ width: 48, height: 48, data }));
  const error = data.reduce((sum, value, at) => sum + Math.abs(value - data8[at]), 0);
  expect(error / data.length).toBeLessThan(4);
});
