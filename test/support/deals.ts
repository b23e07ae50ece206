import fc from 'fast-check';
import { dealLevel1, dealLevel2, dealSymbols, layOutLetters } from '../../src/core/dealing.ts';
import { isLegalShape, positionOf } from '../../src/core/grid.ts';
import { builtInDeck, DECK_NAMES } from '../../src/decks/built-in.ts';
import { PlayClock } from '../../src/game/play-clock.ts';
import { ENGLISH } from '../../src/ui/words/english.ts';

export const facesOf = (deal) => deal.cards.map((card) => card.getFace());
export const letters = (text) => layOutLetters(text.split('/').length, [...text.replaceAll('/', '')]);
export const flipCells = (game, ...cells) => cells.map((cell) => game.flip(positionOf(game.view(), cell)));

const anyShape = (side = 16) =>
  fc
    .record({ columns: fc.integer({ min: 1, max: side }), rows: fc.integer({ min: 1, max: side }) })
    .filter(isLegalShape);

/** Rules, with a deal that follows them. */
export const anyDeal = (side = 6) =>
  fc.oneof(
    fc.string().map((seed) => ({ rules: 'level-1', deal: dealLevel1(seed) })),
    fc
      .tuple(fc.integer({ min: 2, max: 7 }), fc.string())
      .map(([size, seed]) => ({ rules: 'level-2', deal: dealLevel2(size, seed) })),
    fc
      .tuple(anyShape(side), fc.string())
      .map(([{ columns, rows }, seed]) => ({ rules: 'symbols', deal: dealSymbols(columns, rows, seed) })),
  );

/** The chi-squared distance of what was seen from an even spread over `kinds` outcomes. */
export function chiSquared(samples, kinds) {
  const counts = new Map();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  const expected = samples.length / kinds;
  const unseen = (kinds - counts.size) * expected;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, unseen);
}

export const builtInDecks = (unicode) =>
  DECK_NAMES.map((name) => builtInDeck(name, unicode, ENGLISH.pictures));

/** A round on a given deal. Its other fields are those of the round or of its set-up. */
export function roundOf({
  deal,
  players,
  flips = [],
  seed = 's/1',
  seedGiven,
  dealGiven,
  practice,
  elapsed,
  pictures,
  ...rest
}) {
  const shape = { columns: deal.columns, rows: deal.rows };
  const setup = { shape, players, cheatSheet: false, seed: seedGiven ? 's' : undefined, ...rest };
  return { setup, deal, players, flips, seed, dealGiven, practice, elapsed, pictures };
}

export const clockAt = (date = new Date(0)) => new PlayClock({ now: () => 0, date: () => date });
