import { type Flip, openFlip } from '../core/view.ts';
import {
  anyOf,
  type BotPick,
  type Knowledge,
  knownCards,
  latestSightings,
  randomForPick,
  scoringCard,
  unknownCells,
} from './knowledge.ts';
import { NOTHING_SEEN } from './odds.ts';
import { solverFor } from './solver.ts';

export function expertPick(knowledge: Knowledge, seed: string): BotPick {
  const { history } = knowledge;
  const known = knownCards(knowledge);
  const target = scoringCard(known, openFlip(history));
  if (target) return { cell: target.cell, sure: true };

  const unknown = unknownCells(knowledge, known);
  // To waste a flip, it takes the card seen last, which opponents are the least likely to have forgotten.
  const [latest] = known;
  if (latest && (unknown.length === 0 || wantsKnownCard(knowledge))) return { cell: latest.cell, safe: true };
  return { cell: anyOf(unknown, randomForPick(knowledge, seed)) };
}

function wantsKnownCard(knowledge: Knowledge): boolean {
  const { rules, view, history } = knowledge;
  const cards = view.cells.filter(({ state }) => state !== 'nil').length;
  const solver = solverFor(rules, cards, view.scores.length);

  const times = new Map<number, number>();
  let seen = NOTHING_SEEN;
  for (const { value } of latestSightings(history)) {
    const before = times.get(value) ?? 0;
    seen = solver.odds.after(seen, before);
    times.set(value, before + 1);
  }

  const open = openFlip(history);
  // Two players who may always pass would stall for ever.
  if (!open) return !lastTurnStalled(history) && solver.passes(seen);
  return wasKnown(open, history) || solver.playsSafe(seen, times.get(open.value) ?? 1);
}

function lastTurnStalled(history: readonly Flip[]): boolean {
  const [first, second] = history.slice(-2);
  if (!first || !second) return false;
  return first.value !== second.value && wasKnown(first, history) && wasKnown(second, history);
}

function wasKnown(flip: Flip, history: readonly Flip[]): boolean {
  return history.find(({ cell }) => cell === flip.cell) !== flip;
}
