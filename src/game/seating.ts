import type { Rules } from '../core/rules.ts';
import type { View } from '../core/view.ts';
import { backsOf } from '../decks/deal.ts';
import type { DeckLabel, Pair } from '../decks/deck.ts';
import { compareNames, isSolo, type Player } from './players.ts';
import { parOf, type Round, twoSidedPairs } from './round.ts';
import { isFaceUp } from './setup.ts';
import { VARIANTS } from './variants.ts';

/** What a screen may know of a round. */
export interface Seating {
  readonly rules: Rules;
  /** A deck's name, or the daily board's day. */
  readonly subtitle?: string;
  readonly deck?: DeckLabel;
  readonly players: readonly Player[];
  /** What a card must have room for. It is sorted, so it says nothing of where a face lies. */
  readonly faces: readonly string[];
  /** Those of them that are the second side of a pair of unlike faces, also sorted. */
  readonly backs: readonly string[];
  /** Which faces belong together, if the sides differ. These are sorted too. */
  readonly pairs: readonly Pair[];
  readonly pictures?: Round['pictures'];
  readonly faceUp?: boolean;
  readonly resumed: boolean;
  readonly practice?: boolean;
  /** For a person alone: where the game stands as it starts or resumes. */
  readonly solo?: { readonly par: number; readonly turns: number; readonly elapsed?: number };
}

export function seatingOf(round: Round): Seating {
  const { setup, deal, players, flips, practice, elapsed } = round;
  const { rules, deck, day } = setup;
  // A list of the letters would give away the singles, and one of them says enough about their size.
  const { hasSimpleFaces } = VARIANTS[rules];
  return {
    rules,
    subtitle: deck?.name ?? day,
    deck,
    players,
    faces: hasSimpleFaces ? ['W'] : deal.cards.map((card) => card.getFace()).sort(),
    backs: hasSimpleFaces ? [] : backsOf(deal).sort(),
    pairs: twoSidedPairs(round).sort((a, b) => (a.front < b.front ? -1 : 1)),
    pictures: round.pictures,
    faceUp: isFaceUp(setup),
    resumed: flips.length > 0,
    practice,
    solo: isSolo(round) ? { par: parOf(round), turns: Math.floor(flips.length / 2), elapsed } : undefined,
  };
}

export function nameAt({ players }: Seating, seat: number): string {
  return players[seat]?.name ?? '';
}

export function winnerNames(seating: Seating, { winners }: View): string[] {
  return winners.map((seat) => nameAt(seating, seat)).sort(compareNames);
}
