import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { COMMAND } from './support/command.ts';

const ROOT = join(COMMAND, '../..');
const textOf = (path) => readFileSync(join(ROOT, path), 'utf8');
const PAGES = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));

test('the example of the two classes prints what it says', () => {
  const example = textOf('docs/card-and-board.mjs');
  const { stdout } = spawnSync(process.execPath, [join(ROOT, 'docs/card-and-board.mjs')], {
    encoding: 'utf8',
  });
  expect(stdout.split('\n').slice(0, 5)).toEqual(example.match(/(?<=; \/\/ ).*/g));
  expect(stdout).toMatch(/1 \| ! \| {3}\|/);
  expect(textOf('docs/library.md')).toContain(example);
});

test('each requirement names a test that exists', () => {
  const files = readdirSync(join(ROOT, 'test'), { recursive: true });
  const named = [...textOf('docs/requirements.md').matchAll(/`([\w-]+)`: "(.+?)"/g)];
  const exists = ([, name, title]) =>
    files.some((file) => basename(file) === `${name}.test.ts` && textOf(join('test', file)).includes(title));
  expect(named.length).toBeGreaterThan(5);
  expect(named.filter((each) => !exists(each)).map(([all]) => all)).toEqual([]);
});

test.each(['README.md', ...PAGES.map((name) => `docs/${name}`)])(
  'the links of %s work in the installed package',
  (page) => {
    const targets = [...textOf(page).matchAll(/\]\(([^)#]+)/g)].map(([, link]) => join(dirname(page), link));
    const isShipped = (path) =>
      existsSync(join(ROOT, path)) && ['README.md', ...manifest.files].includes(path.split(sep)[0]);
    expect(targets.filter((path) => !isShipped(path))).toEqual([]);
  },
);
