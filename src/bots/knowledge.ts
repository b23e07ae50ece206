import { below, type Random, seededRandom } from '../core/random.ts';
import type { Rules } from '../core/rules.ts';
import { type Flip, openFlip, type View } from '../core/view.ts';

/** All that a computer player is told. It holds no card that has not been turned up in play. */
export interface Knowledge {
  readonly rules: Rules;
  readonly view: View;
  readonly history: readonly Flip[];
}

export interface BotPick {
  readonly cell: number;
  /** A known card, flipped on purpose so as to give nothing away. */
  readonly safe?: boolean;
  /** A card of a pair that it remembers. */
  readonly sure?: boolean;
}

/** Each pick of a game has a stream of its own, so no state is kept between picks. */
export function randomForPick({ history }: Knowledge, seed: string): Random {
  return seededRandom(`${seed}/pick/${history.length}`);
}

export function isFaceDown({ view }: Knowledge, cell: number): boolean {
  return view.cells[cell]?.state === 'down';
}

/** The face-down cells that are not among `known`. */
export function unknownCells(knowledge: Knowledge, known: readonly Flip[]): number[] {
  const cells = new Set(known.map(({ cell }) => cell));
  return [...knowledge.view.cells.keys()].filter((cell) => isFaceDown(knowledge, cell) && !cells.has(cell));
}

/** The last time that each card was shown, newest first. */
export function latestSightings(flips: readonly Flip[]): Flip[] {
  const latest = new Map<number, Flip>();
  for (const flip of flips.toReversed()) if (!latest.has(flip.cell)) latest.set(flip.cell, flip);
  return [...latest.values()];
}

/** What a perfect memory knows of the face-down cards, newest first. */
export function knownCards(knowledge: Knowledge): Flip[] {
  return latestSightings(knowledge.history).filter(({ cell }) => isFaceDown(knowledge, cell));
}

/** A known card that will score: the open card's mate or, before that, one of a known pair. */
export function scoringCard(known: readonly Flip[], open: Flip | undefined): Flip | undefined {
  const hasMate = (card: Flip): boolean =>
    known.some((other) => other !== card && other.value === card.value);
  return known.find(open ? (card) => card.value === open.value : hasMate);
}

export function anyOf(cells: readonly number[], random: Random): number {
  if (cells.length === 0) throw new RangeError('There is no card to pick');
  return cells[below(cells.length, random)] as number;
}

/**
 * The card to point out to a mover who is not in the lead: one of a pair that has been shown, or the mate
 * of the open card. Alone, a player leads nobody.
 */
export function cardToPointAt(knowledge: Knowledge): number | undefined {
  const { view, history } = knowledge;
  const rivals = view.scores.filter((_, seat) => seat !== view.turn);
  if (rivals.length > 0 && (view.scores[view.turn] ?? 0) > Math.max(...rivals)) return undefined;
  return scoringCard(knownCards(knowledge), openFlip(history))?.cell;
}
