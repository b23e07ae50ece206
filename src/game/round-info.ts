import { ALPHABET } from '../core/dealing.ts';
import type { Rules } from '../core/rules.ts';
import type { View } from '../core/view.ts';
import { pairsOf } from '../decks/deal.ts';
import type { DeckLabel, Pair } from '../decks/deck.ts';
import { type Face, faceOf, facesIn } from '../decks/faces.ts';
import type { Later } from './later.ts';
import { compareNames, isSolo, type Player } from './players.ts';
import { parOf, type Round, twoSidedPairs } from './round.ts';
import { isFaceUp } from './setup.ts';
import { VARIANTS } from './variants.ts';

/** What a screen may know of a round. */
export interface RoundInfo extends Later<RoundInfo> {
  readonly rules: Rules;
  /** A deck's name, or the daily board's day. */
  readonly subtitle?: string;
  readonly deck?: DeckLabel;
  readonly players: readonly Player[];
  /** Every face that a card may have. They are sorted, so they say nothing of where one lies. */
  readonly faces: readonly Face[];
  /** Which faces belong together, if the sides differ. These are sorted too. */
  readonly pairs: readonly Pair[];
  readonly faceUp?: boolean;
  readonly hasCheatSheet: boolean;
  readonly resumed: boolean;
  readonly practice?: boolean;
  /** For a lesson's board: how many pairs the whole lesson has left as it starts. */
  readonly lesson?: { readonly pairsLeft: number };
  /** For a person alone: where the game stands as it starts or resumes. */
  readonly solo?: {
    readonly par: number;
    readonly turns: number;
    readonly elapsed?: number;
    readonly bestTurns?: number;
  };
}

export function roundInfoOf(round: Round): RoundInfo {
  const { setup, deal, players, flips, practice, elapsed } = round;
  const { rules, deck, day } = setup;
  // A list of the letters that were dealt would give away the singles, so the whole alphabet stands in for it.
  const { dialogue } = VARIANTS[rules];
  return {
    rules,
    subtitle: deck?.name ?? day,
    deck,
    players,
    faces:
      dialogue === 'letters' || day
        ? [...ALPHABET].map((letter) => faceOf(letter))
        : facesIn(pairsOf(deal), round.pictures),
    pairs: twoSidedPairs(round).sort((a, b) => (a.front < b.front ? -1 : 1)),
    faceUp: isFaceUp(setup),
    hasCheatSheet: setup.cheatSheet,
    resumed: flips.length > 0,
    practice,
    solo: isSolo(round) ? { par: parOf(round), turns: Math.floor(flips.length / 2), elapsed } : undefined,
  };
}

export function faceIn({ faces }: Pick<RoundInfo, 'faces'>, text: string): Face {
  return faces.find((face) => face.text === text) ?? faceOf(text);
}

export function nameAt({ players }: RoundInfo, seat: number): string {
  return players[seat]?.name ?? '';
}

export function winnerNames(info: RoundInfo, { winners }: View): string[] {
  return winners.map((seat) => nameAt(info, seat)).sort(compareNames);
}

function pairWith(face: string, pairs: readonly Pair[]): Pair | undefined {
  return pairs.find(({ front, back }) => front === face || back === face);
}

/** The face that matches this one. */
export function partnerOf(face: string, { pairs }: Pick<RoundInfo, 'pairs'>): string {
  const pair = pairWith(face, pairs);
  return pair?.front === face ? pair.back : (pair?.front ?? face);
}

/** What a miss teaches where the cards lie face up: the first card and its true mate, the front first. */
export function truePairOf(face: string, info: RoundInfo): string[] | undefined {
  const pair = pairWith(face, info.pairs);
  return info.faceUp && pair ? [pair.front, pair.back] : undefined;
}

/** A resumed game goes straight on, unless its cards are meant to stay in sight. */
export const opensWithCheatSheet = ({ resumed, faceUp = false }: RoundInfo): boolean => faceUp || !resumed;
