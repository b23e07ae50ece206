// The sentences that the front ends share.

import type { Rules } from '../core/rules.ts';
import { openFaces, type Refusal, type View } from '../core/view.ts';
import type { Result } from '../game/result.ts';
import { type Seating, winnerNames } from '../game/seating.ts';
import { VARIANTS } from '../game/variants.ts';

export function refusalText(reason: Refusal | 'form', rules: Rules): string {
  const [first, second] = VARIANTS[rules].axes;
  switch (reason) {
    case 'form':
      return `Please enter a ${first} and a ${second}, such as 1 2`;
    case 'outside':
      return `Please choose a card ${first} and ${second} within the grid`;
    case 'nil':
      return `Please choose a different ${first} and ${second} that is not for NIL`;
    case 'same-card':
      return `Please choose a different ${first} and ${second} from your earlier choice`;
    case 'face-up':
      return 'Please choose a card that is not face up yet';
    case 'game-over':
      return 'The game is over';
  }
}

/** Names the two single letters, if the game ended on them. */
export function singlesText(view: View): string | undefined {
  const faces = view.over ? openFaces(view) : [];
  return faces.length > 0 ? `Remaining two cards are non-matching: ${faces.join(' and ')}` : undefined;
}

/** The wins of this run, most first. A solo game has none. */
export function tallyText({ players }: Seating, { wins }: Result): string | undefined {
  if (players.length === 1) return undefined;
  const tally = players
    .map(({ name }, seat) => ({ name, count: wins[seat] ?? 0 }))
    .sort((a, b) => b.count - a.count)
    .map(({ name, count }) => `${name} ${count}`);
  return `Wins so far: ${tally.join(', ')}`;
}

export function winnersText(seating: Seating, view: View): string {
  const names = winnerNames(seating, view);
  const list = names.join(', ');
  if (VARIANTS[seating.rules].dialogue === 'letters')
    return `Winners with ${Math.max(...view.scores)} matched pairs: ${list}`;
  return names.length > 1 ? `The following players tied: ${list}` : `The winner is ${list}`;
}
