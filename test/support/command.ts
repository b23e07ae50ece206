// Runs the built command through pipes.
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const COMMAND = fileURLToPath(new URL('../../scripts/start.cjs', import.meta.url));

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
export const fixture = (name) => readFileSync(fixturePath(name), 'utf8');

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), 'memory-game-'));

/** Nothing of the developer's own settings reaches the game. */
export const environment = (extra = {}) => ({
  PATH: process.env.PATH,
  SystemRoot: process.env.SystemRoot,
  LANG: 'C.UTF-8',
  ...extra,
});

export const words = (args) => (Array.isArray(args) ? args : args.split(/\s+/).filter(Boolean));

/** `input` is text, bytes, or a list of lines. */
export function run(args, input = '', env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...words(args)], {
    input: Array.isArray(input) ? input.map((line) => `${line}\n`).join('') : input,
    env: environment(env),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 50_000,
  });
  return { status, stdout, stderr, lines: stdout.split('\n') };
}

/** Starts the command and leaves its input open. */
export function start(args, env = {}) {
  const child = spawn(process.execPath, [COMMAND, ...words(args)], { env: environment(env) });
  const seen = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      seen[stream] += text;
    });
  }
  child.stdin.on('error', () => {});
  return { child, seen, exited: new Promise((resolve) => child.on('close', resolve)) };
}

/** Each cheat sheet in the output, as rows of faces. */
export function cheatSheets(stdout) {
  return [...stdout.matchAll(/\*\*\* Cheat Sheet \*\*\*\n(.*?)\*\*\* End/gs)].map(([, sheet]) =>
    sheet
      .split('\n')
      .filter((line) => /^ *\d+ \|/.test(line))
      .map((line) => line.match(/(?<=\|)(?: \| |[^|]+)(?=\|)/g).map((cell) => cell.trim())),
  );
}

/** The pairs on a cheat sheet, each as two typed positions. */
export function pairsOn(sheet, { rowFirst = false, pairOf = (face) => face } = {}) {
  const waiting = new Map();
  const pairs = [];
  sheet.forEach((faces, row) => {
    faces.forEach((face, column) => {
      const position = rowFirst ? `${row + 1} ${column + 1}` : `${column + 1} ${row + 1}`;
      const mate = waiting.get(pairOf(face));
      if (face === 'NIL') return;
      if (mate) pairs.push([mate, position]);
      waiting.set(pairOf(face), mate ? undefined : position);
    });
  });
  return pairs;
}

/** The lines that take these pairs in the symbols dialogue, with an Enter for each pause. */
export const taking = (pairs) => pairs.flatMap((pair) => [...pair, '']);
