// The game runs under a shell here, which shows what state the terminal was left in.
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMAND } from '../support/command.ts';
import { freshHome } from '../support/home.ts';
import { Pty } from '../support/pty.ts';
import { GIVEN_BACK } from '../support/screen.ts';

const CRASH = fileURLToPath(new URL('../support/crash.cjs', import.meta.url));
const SLOW_TERMINAL = fileURLToPath(new URL('../support/slow-terminal.cjs', import.meta.url));
const STAGES = {
  'set-up': ['', 'Enter player name'],
  play: ['--players ann,ben --keep-order --deal XZ/ZX --no-cheat-sheet', 'Ann starts'],
};
const game = (args) => `"${process.execPath}" --require "${CRASH}" "${COMMAND}" ${args}`;

function tidy(pty) {
  onTestFinished(() => pty.end());
  return pty;
}

// Bash runs with --noediting, because its line editor would switch bracketed paste on for itself.
describe.skipIf(process.platform === 'win32')('the terminal is given back', () => {
  const signal = (name) => (shell) => process.kill(Number(shell.output.match(/pid (\d+)/)[1]), name);
  const ways = [
    ['Ctrl-C', (shell) => shell.type('\x03'), 130],
    ['Ctrl-D', (shell) => shell.type('\x04'), 1],
    ['SIGTERM', signal('SIGTERM'), 143],
    ['SIGHUP', signal('SIGHUP'), 129],
    ['an internal error', signal('SIGURG'), 1],
  ];
  const cases = [
    ...Object.keys(STAGES).flatMap((stage) => ways.map((way) => [stage, ...way])),
    ['play', 'q', (shell) => shell.type('qy'), 0],
  ];

  test.each(cases)('in %s, after %s', async (stage, _, leave, code) => {
    const [args, ready] = STAGES[stage];
    const script = `sh -c 'echo history, pid $$; exec ${game(args)}'; echo exit $?; stty -a; echo finished; read x`;
    const shell = tidy(new Pty('sh', ['-c', script]));
    await shell.sees(ready);
    leave(shell);
    await shell.sees('finished');
    const text = shell.lines('normal').join('\n');
    expect(shell.state).toEqual(GIVEN_BACK);
    expect(text).toMatch(new RegExp(`^history.*^exit ${code}$`, 'ms'));
    expect(text).toMatch(/\sicanon\s.*\secho\s/s);
    expect(text).not.toMatch(/^\s+at /m);
  });

  test.each([
    ['Ctrl-C', '\x03', /shell>/],
    ['Ctrl-Z', '\x0c\x1a', /Stopped.*shell>/s],
  ])('after %s, also while output is queued for a slow terminal', async (_, keys, prompt) => {
    const [args, ready] = STAGES.play;
    const shell = tidy(new Pty('bash', ['--norc', '--noediting'], { env: { PS1: 'shell> ' } }));
    await shell.type(`NODE_OPTIONS='--require "${SLOW_TERMINAL}"' ${game(args)}\r`).sees(ready);
    await shell.type('\x1b[B').until(() => true, 'a pause');
    const before = shell.output.length;
    await shell.type(keys).until(() => prompt.test(shell.output.slice(before)), prompt);
    expect(shell.state).toEqual(GIVEN_BACK);
  });

  /** An outer `sh` stands for npx, which waits for the game and must stop with it. */
  async function suspendAndReturn(stage, keys, shown) {
    const [args, ready] = STAGES[stage];
    const shell = tidy(new Pty('bash', ['--norc', '--noediting'], { env: { PS1: 'shell> ' } }));
    await shell.type(`sh -c '${game(args)}; true'\r`).sees(ready);
    await shell.type(keys).sees(shown);
    await shell.type('\x1a').sees(/Stopped.*shell>/s);
    expect(shell.state).toEqual(GIVEN_BACK);
    await shell.type('clear; echo cleared\r').sees(/^cleared/m);
    await shell.resize(100, 30).type('fg\r').sees(shown);
    return shell;
  }

  test('by Ctrl-Z in set-up, and fg brings back what was typed', async () => {
    const shell = await suspendAndReturn('set-up', 'an', 'players): an');
    await shell.type('n\rANN\r').sees('Repeated name');
    expect(shell.text).toContain('✓ Ann');
  });

  test('by Ctrl-Z in play, and fg brings back the board at the new size', async () => {
    const shell = await suspendAndReturn('play', ' ', 'second card');
    await shell.until(
      () => shell.lines().findIndex((line) => line.includes('q quit')) > 23,
      'a larger board',
    );
    await shell.type('l ').sees('No match');
    expect(shell.openCards).toEqual(['X', 'Z']);
  });

  test.each([
    ['set-up', ''],
    ['play', ''],
    ['play', 'bg; sleep 0.1; '],
  ])('by Ctrl-Z in %s, and then %skill ends the game', async (stage, first) => {
    const [args, ready] = STAGES[stage];
    const shell = tidy(new Pty('bash', ['--norc', '--noediting'], { env: { PS1: 'shell> ' } }));
    await shell.type(`${game(args)}\r`).sees(ready);
    await shell.type('\x1a').sees(/Stopped.*shell>/s);
    await shell
      .type(`${first}pid=$(jobs -p); kill %1; while kill -0 $pid; do sleep 0.02; done; echo gone$?\r`)
      .sees(/^gone0/m);
    expect(shell.state).toEqual(GIVEN_BACK);
  });

  test('by Ctrl-Z in a solo game, whose clock leaves that time out', async () => {
    const hour = fileURLToPath(new URL('../support/long-suspend.cjs', import.meta.url));
    const solo = tidy(new Pty(process.execPath, ['--require', hour, COMMAND, 'daily', '--players=sam']));
    await solo.sees('first card');
    await solo.type(' ').sees('second card');
    await solo.type('\x1al ').sees(/Turns +1/);
    expect(solo.text).toMatch(/Time +\d+:\d\d(?!:)/);
  });

  test('by Ctrl-C while a deck is read, which does not go on to the end', async () => {
    const slow = fileURLToPath(new URL('../support/endless-read.cjs', import.meta.url));
    const file = freshHome().write('words.txt', 'a = 1\nb = 2');
    const shell = tidy(new Pty(process.execPath, ['--require', slow, COMMAND, 'deck', file]));
    await shell.sees('reading');
    expect(await shell.type('\x03').exit()).toBe(130);
  });
});

test.skipIf(process.platform === 'win32').each(Object.values(STAGES))(
  'closing the window under %j exits 129, without a crash',
  async (args, ready) => {
    const session = await tidy(Pty.game(args)).sees(ready);
    session.child.destroy();
    expect(await session.exit()).toBe(129);
  },
);
