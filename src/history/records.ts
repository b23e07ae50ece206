// A person's best solo game on each board: the fewest turns, and then the least time.

import { parFor } from '../bots/solver.ts';
import { compareNames, idOf, type Player } from '../game/players.ts';
import type { Round } from '../game/round.ts';
import { isFaceUp } from '../game/setup.ts';
import { boardKey, boardPlayedIn, oldestFirst, type Summary, withDecksIdentified } from './summary.ts';

export interface SoloScore {
  readonly turns: number;
  /** In milliseconds. Games of format version 1 were not timed. */
  readonly elapsed?: number;
}

export interface PersonalRecord {
  name: string;
  board: string;
  pairs: number;
  turns: number;
  par: number;
  seconds: number | null;
  time: string;
}

export function countsForRecords({ seats, obstacle }: Summary): boolean {
  return seats.length === 1 && !obstacle;
}

/** Time is compared in the whole seconds that the clock shows. */
export function beats(effort: SoloScore, best: SoloScore): boolean {
  if (effort.turns !== best.turns) return effort.turns < best.turns;
  return (
    effort.elapsed !== undefined &&
    best.elapsed !== undefined &&
    wholeSeconds(effort.elapsed) < wholeSeconds(best.elapsed)
  );
}

export const wholeSeconds = (milliseconds: number): number => Math.floor(milliseconds / 1000);

const effortOf = ({ seats, elapsed }: Summary): SoloScore => ({ turns: seats[0]?.turns ?? 0, elapsed });
const keyOf = ([player]: readonly Player[], board: Pick<Summary, 'deck' | 'size'>): string =>
  `${player && idOf(player)}\n${boardKey(board)}`;

function bestGames(oldestFirst: readonly Summary[]): Map<string, Summary> {
  const best = new Map<string, Summary>();
  for (const game of oldestFirst.filter(countsForRecords)) {
    const key = keyOf(game.seats, game);
    const holder = best.get(key);
    if (!holder || beats(effortOf(game), effortOf(holder))) best.set(key, game);
  }
  return best;
}

/** The best of this round's player on its board. A game face up can't be compared with it. */
export function bestBefore(round: Round, earlier: readonly Summary[]): SoloScore | undefined {
  if (isFaceUp(round.setup)) return undefined;
  const board = boardPlayedIn(round);
  const best = bestGames(withDecksIdentified(oldestFirst(earlier), board.deck)).get(
    keyOf(round.players, board),
  );
  return best && effortOf(best);
}

export function personalRecords(
  oldestFirst: readonly Summary[],
  nameOfBoard: (game: Summary) => string,
): PersonalRecord[] {
  return [...bestGames(oldestFirst).values()]
    .flatMap((game) =>
      game.seats.map(({ name, pairs, turns }) => ({
        name,
        board: nameOfBoard(game),
        pairs,
        turns,
        par: parFor(pairs),
        seconds: game.elapsed === undefined ? null : wholeSeconds(game.elapsed),
        time: game.time.toISOString(),
      })),
    )
    .sort((a, b) => compareNames(a.name, b.name) || a.pairs - b.pairs || compareNames(a.board, b.board));
}

export const MOST_STARS = 3;

/** Even a perfect memory is over par half of the time, so three stars allow a quarter more. Finishing earns one. */
export function starsFor(turns: number, par: number): number {
  return turns <= 1.25 * par ? MOST_STARS : turns <= 2 * par ? 2 : 1;
}
