import { cellAt, positionOf } from '../core/grid.ts';
import { seededRandom } from '../core/random.ts';
import { type Flip, openFlip } from '../core/view.ts';
import {
  anyOf,
  type BotPick,
  isFaceDown,
  type Knowledge,
  latestSightings,
  randomForPick,
  scoringCard,
  unknownCells,
} from './knowledge.ts';

export interface ErrorRates {
  /** The chance of forgetting a card in each turn after the one that showed it. */
  readonly forget: number;
  /** The chance of reaching for a remembered card and taking its neighbour. */
  readonly slip: number;
}

/** Takes a pair that it remembers, and otherwise tries a card that it doesn't. */
export function falliblePick(knowledge: Knowledge, errorRates: ErrorRates, seed: string): BotPick {
  const random = randomForPick(knowledge, seed);
  const known = remembered(knowledge, errorRates.forget, seed);
  const target = scoringCard(known, openFlip(knowledge.history));
  if (target) {
    const neighbours = random() < errorRates.slip ? neighboursOf(target.cell, knowledge) : [];
    return neighbours.length > 0 ? { cell: anyOf(neighbours, random) } : { cell: target.cell, sure: true };
  }
  const unknown = unknownCells(knowledge, known);
  // It knows every other card only if its first card is one of level 2's singles.
  return { cell: anyOf(unknown.length > 0 ? unknown : known.map(({ cell }) => cell), random) };
}

// Each sighting draws its luck once, from a stream that is the same at every pick. So a card that is
// forgotten stays forgotten until it is shown again, and no memory needs storing.
function remembered(knowledge: Knowledge, forget: number, seed: string): Flip[] {
  const { history, view } = knowledge;
  const luck = seededRandom(`${seed}/memory/${view.turn}`);
  const lastTurn = Math.floor(history.length / 2) - 1;
  const lasts = (index: number): boolean => luck() < (1 - forget) ** (lastTurn - Math.floor(index / 2));
  const lasting = new Set(history.filter((_, index) => lasts(index)));
  return latestSightings(history).filter((flip) => lasting.has(flip) && isFaceDown(knowledge, flip.cell));
}

function neighboursOf(cell: number, knowledge: Knowledge): number[] {
  const { row, column } = positionOf(knowledge.view, cell);
  const around = [-1, 1].flatMap((step) => [
    { row: row + step, column },
    { row, column: column + step },
  ]);
  const cells = around.flatMap((position) => cellAt(knowledge.view, position) ?? []);
  return cells.filter((neighbour) => isFaceDown(knowledge, neighbour));
}
