import { decode } from 'sixel';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { fadedChannel } from '../../src/terminal/colour.ts';
import { parseInput } from '../../src/terminal/keys.ts';
import { reportIn, supportFrom } from '../../src/terminal/reports.ts';
import { Sixel } from '../../src/terminal/sixel.ts';
import { roomFor } from '../../src/text/width.ts';
import { App } from '../support/app.ts';
import { freshHome } from '../support/home.ts';
import { drawBlank } from '../support/pictures.ts';
import { ANSWERS, PixelApp, watchPainting } from '../support/pixel-app.ts';
import { Pty } from '../support/pty.ts';
import { GIVEN_BACK, KEYS } from '../support/screen.ts';

const GAME = 'deck animals --pairs 3 --players mia,dad --seed 1';

describe.each(['kitty', 'sixel', 'xterm.js', 'iTerm2'])('with %s', (protocol) => {
  test('no face is sent before it is shown, and what covers the board takes its pictures away', async () => {
    const app = await PixelApp.open(`${GAME} --no-cheat-sheet`, { protocol });
    const different = () =>
      new Set(app.received.map(({ data }) => Buffer.from(data).toString('base64'))).size;
    // The back of a card, and the mover's portrait.
    expect(app.pictures).toHaveLength(7);
    expect(different()).toBe(2);
    const { sent } = await app.flip('1 1');
    await app.press(KEYS.right, KEYS.down, KEYS.left);
    expect(app.pictures).toHaveLength(7);
    expect(different()).toBe(3);
    expect(app.sent).toEqual(sent);
    await app.press('?');
    expect(app.pictures).toEqual([]);
    await app.press('x', 'q');
    expect(app.pictures).toEqual([]);
    await app.press('n');
    expect(app.pictures).toHaveLength(7);
    await app.resize(30, 8);
    expect(app.pictures).toEqual([]);
    await app.resize(80, 24);
    expect(app.pictures).toHaveLength(7);
  });

  test('a taken card keeps its picture, and fades', async () => {
    const app = await PixelApp.open('--players a,b --deal AAB/BCC/DD --no-cheat-sheet', { protocol });
    const paperOf = ({ width, data }) => data[4 * (3 * width + (width >> 1)) + 2];
    await app.flip('1 1');
    const bright = paperOf(app.received.at(-1));
    await app.flip('1 2');
    const from = app.sent;
    await app.flip('1 3');
    const isFaded = (picture) => Math.abs(paperOf(picture) - fadedChannel(bright)) < 8;
    expect(app.pictures).toHaveLength(9);
    expect(app.received.slice(from).some(isFaded)).toBe(true);
  });

  test('all 20 pairs of animals are pictures at 80x24, and an idle board writes nothing', async () => {
    const app = await PixelApp.open('deck animals --pairs 20 --players mia,dad', { protocol });
    expect(app.pictures.length).toBeGreaterThanOrEqual(40);
    const { output } = app;
    await app.wait(60_000);
    expect(app.output).toBe(output);
  });

  test.each([1])('under mashing %i, no picture outstays its card', async (seed) => {
    const wanted = watchPainting();
    const random = seededRandom(`mash ${seed}`);
    const app = await PixelApp.open(GAME, { protocol, isSlow: true, drawPicture: drawBlank });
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
      await app.settle();
      await app.wait(random() < 0.5 ? 40 : 800);
      if (app.exitCode === undefined) expect(app.pictures).toEqual(wanted());
    }
    await app.type('\x03');
    await app.answerNow();
    expect(app.state).toEqual(GIVEN_BACK);
    expect(app.pictures).toEqual([]);
    expect(app.held.size).toBe(0);
  });

  test('the Esc menu changes to blocks, and that is remembered', async () => {
    const app = await PixelApp.open(GAME, { protocol });
    await app.press(KEYS.escape);
    await app.choose('Large cards');
    expect(app.pictures).toEqual([]);
    expect((await PixelApp.open(GAME, { protocol, home: app.home })).pictures).toEqual([]);
  });
});

test("with kitty's protocol a picture is sent once, however often it is shown", async () => {
  const app = await PixelApp.open(GAME, { protocol: 'kitty' });
  const { sent } = app;
  await app.press('\r');
  await app.flip('1 1');
  await app.press('?', 'x');
  expect(app.sent).toBeLessThanOrEqual(sent + 1);
});

test('a quick Ctrl-C waits for the answer, which would land in the shell, but not for ever', async () => {
  const [answering, silent] = [
    await PixelApp.open(GAME, { protocol: 'kitty', isSlow: true }),
    await PixelApp.open(GAME, { protocol: 'kitty', isSlow: true }),
  ];
  await answering.type('\x03');
  expect(answering.exitCode).toBeUndefined();
  await answering.answerNow();
  expect(answering.exitCode).toBe(130);
  await silent.type('\x03');
  await silent.wait(1500);
  expect(silent.exitCode).toBe(130);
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
  expect(app.text.replace(/Жора|José|🤠|👻/gu, '')).toMatch(/^[ -~\n]*$/);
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
  expect(supportFrom(parseInput(answers, true).inputs, { width: 80, height: 24 }).graphics?.cell).toEqual(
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

test.each(['kitty', 'sixel'])(
  "%s's answer types nothing, wherever it is split, and the keys around it are kept",
  async (protocol) => {
    const answer = ANSWERS[protocol];
    for (let cut = 1; cut < answer.length; cut++) {
      const app = await PixelApp.open('', { protocol, isSlow: true, colours: 1 });
      await app.wait(cut % 2 ? 0 : 5000);
      await app.type(answer.slice(0, cut));
      await app.wait(700);
      await app.type(`${answer.slice(cut)}mi`);
      await app.type('a');
      expect(app.text).toMatch(/players\): mia$/m);
    }
  },
);

test('an Esc that begins a slow answer opens no menu, but the Esc key still does', async () => {
  const [slow, pressed] = [
    await PixelApp.open(GAME, { protocol: 'blocks', isSlow: true }),
    await PixelApp.open(GAME, { protocol: 'blocks', isSlow: true }),
  ];
  await slow.type('\x1b');
  await slow.wait(1200);
  await slow.press(ANSWERS.blocks.slice(1));
  await pressed.type('\x1b');
  await pressed.wait(100);
  await pressed.type('h');
  expect(slow.text).not.toContain('Go on');
  expect(pressed.selected).toBe('Home');
});

test('while an answer is due, Ctrl-Z suspends at once, and once', async () => {
  const suspend = vi.fn((onReturn) => onReturn());
  const app = await PixelApp.open(GAME, { protocol: 'kitty', isSlow: true, suspend });
  await app.type('\x1a\x1a');
  expect(suspend).toHaveBeenCalledTimes(1);
  await app.wait(3000);
  await app.answerNow();
  expect(app.pictures).toHaveLength(7);
  expect(suspend.mock.calls).toHaveLength(1);
});

test.each([
  ['i=31,p=1;OK', 'kitty'],
  ['p=1,i=31;OK', 'kitty'],
  ['i=31;OK', 'kitty'],
  ['p=1,i=31;ENOENT', 'other'],
  ['p=31,i=310;OK', 'other'],
])('the reply %s is taken as %s', (reply, about) => {
  expect(reportIn(`\x1b_G${reply}\x1b\\`).about).toBe(about);
});

test('iTerm2 gets its pictures in true pixels', async () => {
  const [iTerm2, kitty] = [
    await PixelApp.open(GAME, { protocol: 'iTerm2' }),
    await PixelApp.open(GAME, { protocol: 'kitty' }),
  ];
  expect(iTerm2.received.at(-1).width).toBe(kitty.received.at(-1).width);
});

test.each([
  ['sixel', 7],
  ['blocks', 0],
])(
  'a Windows console that names itself nowhere is asked, and with %s shows %i pictures',
  async (protocol, count) => {
    const app = await PixelApp.open(GAME, { protocol, platform: 'win32' });
    expect(app.pictures).toHaveLength(count);
    expect(app.text.includes('🤠')).toEqual(count > 0);
  },
);

test('level 2 keeps its large cards up to 6x6, and a flip does not wait for type', async () => {
  const args = '--players a,b --size 6';
  expect((await PixelApp.open(args, { protocol: 'kitty' })).pictures).toHaveLength(37);
  const waiting = await PixelApp.open('--players a,b --deal QZ/ZQ --no-cheat-sheet', {
    protocol: 'kitty',
    drawPicture: () => new Promise(() => {}),
  });
  const before = waiting.lines().slice(0, 10);
  await waiting.flip('1 1');
  expect(waiting.lines().slice(0, 10)).not.toEqual(before);
});

test('a card whose picture is late shows its name meanwhile', async () => {
  const app = await App.open(GAME, { colours: 2, drawPicture: () => new Promise(() => {}) });
  await app.wait(1100);
  expect(app.text).toMatch(/panda|pig|dog|cat|cow|frog|hen|fish|bee|turtle|snail|horse|whale/);
});

test('a face with no font stays terminal text beside faces in type', async () => {
  const home = freshHome();
  home.write('w.txt', 'dog = x\u0378y\ncat = gato');
  const app = await PixelApp.open('deck w.txt --players ann', { protocol: 'kitty', home });
  expect(app.text).toContain('x\u0378y');
  expect(app.text).not.toContain('gato');
  expect(app.pictures).toHaveLength(4);
});
