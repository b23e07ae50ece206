// Whole games, by a player who hears only letters, digits and spaces.

import { expect, test } from 'vitest';
import { conversing } from '../../support/app.ts';
import { builtInDecks } from '../../support/deals.ts';
import { freshHome } from '../../support/home.ts';

const heardOf = (text) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\d\s]/gu, '')
    .replace(/\s+/g, ' ');
const FLIP = /^(.*) at (row|column) (\d+) (?:row|column) (\d+)$/;
const CAPITALS = builtInDecks(true).find(({ name }) => name === 'capitals').pairs;

/** What the player knows of the world: the same for both sides of a pair. */
function meaningOf(name) {
  const [, a, b] = /^(\d+) times (\d+)$/.exec(name) ?? [];
  return a ? String(a * b) : heardOf(CAPITALS.find(({ back }) => heardOf(back) === name)?.front ?? name);
}

function placesIn(line) {
  const [, row, ranges] = /^row (\d+) columns? (.*)$/.exec(line) ?? [];
  return (ranges?.split(' and ') ?? []).flatMap((range) => {
    const [first, last = first] = range.split(' to ').map(Number);
    return Array.from({ length: last - first + 1 }, (_, step) => `r${row}c${first + step}`);
  });
}

/** It asks what is left before every pick, and forgets nothing. */
function listener() {
  const known = new Map();
  const faults = [];
  let [open, isSure, picks] = [undefined, false, 0];
  function hear(line) {
    const [, name, axis, one, other] = FLIP.exec(line) ?? [];
    if (name && !line.startsWith('there is no card')) {
      open = axis === 'row' ? `r${one}c${other}` : `r${other}c${one}`;
      known.set(open, meaningOf(name));
    }
    if (
      /^(that card is|that is (off|your first card)|type the|there is no card there)/.test(line) ||
      (isSure && line.startsWith('no match'))
    )
      faults.push(line);
    if (/^(a|no) match/.test(line)) [open, isSure] = [undefined, false];
  }
  function reply(said) {
    const lines = said.split('\n').map((line) => heardOf(line).trim());
    lines.forEach(hear);
    if (lines.at(-1).startsWith('play again')) return 'no';
    const left = lines.flatMap(placesIn);
    if (left.length === 0) return 'left';
    if (++picks > 1000) return 'quit';
    const mateOf = (place) =>
      left.find((other) => other !== place && known.has(other) && known.get(other) === known.get(place));
    const sure = open ? mateOf(open) : left.find(mateOf);
    isSure = sure !== undefined;
    return sure ?? left.find((place) => !known.has(place)) ?? left[0];
  }
  return { reply, faults };
}

async function expectPlayable(args, env) {
  const { reply, faults } = listener();
  const { status, stdout } = await conversing([...args, '--spoken', '--review'], reply, env);
  expect(status).toBe(0);
  expect(faults).toEqual([]);
  expect(stdout).toContain('That was the last pair.');
  // The game's own count of the pairs that were there to be taken.
  const [, taken, chances] = /Ann took (\d+) of (\d+) chance/.exec(stdout);
  expect(taken).toBe(chances);
  return stdout;
}

test.each([
  '--players ann,bot:easy --level 1',
  '--players ann,ben,bot:easy --size 7',
  '--players ann,ben --keep-order --deal ABC/ADC/BE',
  'symbols --players ann --size 14x13',
  'symbols --players ann,bot:easy --size 5x3',
  'deck animals --players ann --pairs 20',
  'deck food --players ann,ben --pairs 11',
  'deck times-tables --players ann --pairs 18',
  'deck capitals --players ann,bot:easy --pairs 24',
])('%s', async (args) => {
  const stdout = await expectPlayable([...args.split(' '), '--seed=ear', '--no-cheat-sheet']);
  expect(stdout).toMatch(/^[A-Za-z\d ,.:?'\n-]+$/);
});

test('the daily board', async () => {
  expect(await expectPlayable(['daily', '--players=ann'])).toMatch(
    /That makes 1 day in a row.*\nMemory 2026-12-25: \d+ turns \(par 18\.8\), 0:00, 1 day in a row\n/,
  );
});

test('pictures, in a locale that has none', () =>
  expectPlayable(['deck', 'animals', '--players=ann', '--seed=ear', '--no-cheat-sheet'], {
    LANG: 'en_US.ISO-8859-1',
  }));

test('a list whose faces differ only in signs, accents or spaces', () => {
  const faces = [
    'C',
    'C#',
    'C++',
    'si',
    'sí',
    'its',
    "it's",
    '1.2',
    '12',
    '1/2',
    'ice cream',
    'icecream',
    '🦊',
    '🦁',
    '?!',
    '!?',
  ];
  const file = freshHome().write('list.csv', faces.map((face) => `${face},${face}`).join('\n'));
  return expectPlayable([
    'deck',
    file,
    '--players=ann',
    '--pairs=16',
    '--seed=ear',
    '--no-cheat-sheet',
    '--no-header',
  ]);
});
