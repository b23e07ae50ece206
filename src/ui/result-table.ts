import type { Result, Seating } from '../play.ts';
import { drawColumns } from './table.ts';

/** A heading, then a line for each player in turn order. */
export function resultTable({ players }: Seating, { view, wins }: Result): string[] {
  return drawColumns([
    ['Player', 'Pairs', 'Wins'],
    ...players.map(({ name }, seat) => [name, String(view.scores[seat]), String(wins[seat])]),
  ]);
}
