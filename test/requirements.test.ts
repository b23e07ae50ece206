// Runs the steps of docs/requirements.md, in both front ends.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { range } from '../src/core/grid.ts';
import { App, piped } from './support/app.ts';
import { cheatSheets } from './support/command.ts';
import { drawBlank } from './support/pictures.ts';

const PAGE = readFileSync(new URL('../docs/requirements.md', import.meta.url), 'utf8');
const COMMANDS = Object.fromEntries(
  [...PAGE.matchAll(/^npx memory-game(.*?) +# ([A-Z])$/gm)].map(([, args, letter]) => [letter, args]),
);
const quotedIn = (cell) => [...cell.matchAll(/`(.+?)`/g)].map(([, text]) => text);
const ROWS = [...PAGE.matchAll(/^\| (.+?) \| ([A-Z]) \|(.*?)\| (.+?) \| (.+?) \|$/gm)].map(
  ([, requirement, letter, steps, shown, printed]) => ({
    requirement,
    args: COMMANDS[letter],
    steps: quotedIn(steps),
    shown: quotedIn(shown),
    printed: quotedIn(printed === 'The same' ? shown : printed),
  }),
);
const asLine = (step) => step.replace(/<ENTER>|<PAUSE>/, '');

test('every row that names a command is run, and expects something', () => {
  expect(ROWS).toHaveLength(PAGE.match(/\| [A-Z] \|/g).length);
  expect(ROWS.filter(({ shown, printed }) => shown.length === 0 || printed.length === 0)).toEqual([]);
});

describe.each(ROWS)('$requirement', ({ args, steps, shown, printed }) => {
  test('on the full screen', async () => {
    const app = await App.open(args, { colours: 3, drawPicture: drawBlank });
    for (const step of steps.filter((each) => each !== '<PAUSE>')) {
      await app.type(`${asLine(step)}\r`);
      await app.wait(2000);
    }
    for (const text of shown) expect(app.text).toContain(text);
  });

  test('with --plain', async () => {
    const lines = steps.map(asLine);
    const before = await piped(`${args} --plain`, lines.slice(0, -1));
    const after = await piped(`${args} --plain`, lines);
    const firstChange = after.stdout.split('').findIndex((letter, at) => letter !== before.stdout[at]);
    const sinceLastStep = after.stdout.slice(Math.max(0, firstChange));
    for (const text of printed) expect(sinceLastStep).toContain(text);
  });
});

test.each(['--level 1', '--size 4', '--size 5'])(
  '%s deals the same cards and turn order in both front ends',
  async (board) => {
    for (const seed of range(5)) {
      const args = `--players ann,ben,cy ${board} --seed ${seed}`;
      const { stdout } = await piped(args);
      const app = await App.open(args);
      expect(app.openCards).toEqual(
        cheatSheets(stdout)
          .flat(2)
          .filter((face) => face !== 'NIL'),
      );
      await app.press('\r');
      expect(app.text).toContain(`${/Player (\w+), enter/.exec(stdout)[1]} starts`);
    }
  },
);
