// What people's scripts and shared seeds rely on. No expectation here may ever be edited.
import * as library from 'memory-game';
import { expect, test } from 'vitest';
import { cheatSheets, run } from '../support/command.ts';
import { facesOf } from '../support/deals.ts';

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
