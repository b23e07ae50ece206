import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND } from './support/command.ts';

/** Imports point down this list, never up. Folders on one line stand side by side, and don't import each other. */
// biome-ignore format: one layer to a line
const LAYERS = [
  ['main.ts'],
  ['cli'],
  ['app'],
  ['ui/plain', 'ui/spoken', 'ui/live'],
  ['ui', 'saves'],
  ['history'],
  ['game'],
  ['lists'],
  ['terminal'],
  ['decks'],
  ['bots'],
  ['pictures'],
  ['sound'],
  ['core', 'text'],
];

const SOURCE = join(COMMAND, '../../src');
const FILES = readdirSync(SOURCE, { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => path.replaceAll(sep, '/'));

const folderOf = (path) => LAYERS.flat().find((folder) => `${path}/`.startsWith(`${folder}/`));
const depthOf = (path) => LAYERS.findIndex((layer) => layer.includes(folderOf(path)));
const importsOf = (file) =>
  [...readFileSync(join(SOURCE, file), 'utf8').matchAll(/(?:\bfrom |\bimport\()'(.+?)'/g)].map(
    ([, name]) => name,
  );

test('every file lies in a layer', () => {
  expect(FILES.filter((file) => !folderOf(file))).toEqual([]);
});

test('imports point down the list', () => {
  const upward = FILES.flatMap((file) =>
    importsOf(file)
      .filter((name) => name.endsWith('.ts'))
      .map((name) => posix.join(posix.dirname(file), name))
      .filter((target) => folderOf(target) !== folderOf(file) && depthOf(target) <= depthOf(file))
      .map((target) => `${file} imports ${target}`),
  );
  expect(upward).toEqual([]);
});

test('the core imports only itself, and text nothing of Node', () => {
  const importsIn = (folder) => FILES.filter((file) => folderOf(file) === folder).flatMap(importsOf);
  expect(importsIn('core').filter((name) => !name.startsWith('./'))).toEqual([]);
  expect(importsIn('text').filter((name) => name.startsWith('node:'))).toEqual([]);
});
