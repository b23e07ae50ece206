// What the figures need of a finished game, which is far less to hold than the game.
import type { Game } from '../core/game.ts';
import { type Review, review } from '../core/review.ts';
import type { DeckLabel } from '../decks/deck.ts';
import { type PlayedPair, playedPairs } from './missed.ts';
import type { Player } from './players.ts';
import type { Round } from './round.ts';

export type Seat = Player & Review;

export interface Summary extends Pick<Round, 'day' | 'practice' | 'elapsed'> {
  readonly time: Date;
  readonly deck?: DeckLabel;
  /** A deck's number of pairs, or the rules and shape of any other board. */
  readonly size: string;
  /** Whether the players may have known the cards. */
  readonly cardsKnown: boolean;
  readonly seats: readonly Seat[];
  readonly missed: readonly PlayedPair[];
}

export function summarise(round: Round, game: Game, time: Date): Summary {
  const { cheatSheet, seedGiven, dealGiven, day, practice, elapsed } = round;
  return {
    ...boardPlayedIn(round),
    time,
    day,
    practice,
    elapsed,
    cardsKnown: cheatSheet || seedGiven || dealGiven,
    seats: seatsOf(round, game),
    missed: playedPairs(round, game.history()).filter(({ misses }) => misses > 0),
  };
}

/** With a helping hand, a game says nothing about that player's recall. */
export function seatsOf({ players }: Round, game: Game): Seat[] {
  return review(game.history(), players.length).map((own, seat) => {
    const player = players[seat] as Player;
    return { ...own, ...player, ...(player.helped && { chances: 0, chancesTaken: 0 }) };
  });
}

export function boardPlayedIn({ rules, deck, deal }: Round): Pick<Summary, 'deck' | 'size'> {
  if (rules !== 'deck') return { size: `${rules} ${deal.columns}x${deal.rows}` };
  return { deck: deck ?? { name: 'deck' }, size: `${deal.cards.length / 2} pairs` };
}

/** Equal for games on the same deck and size. */
export function boardKey({ deck, size }: Pick<Summary, 'deck' | 'size'>): string {
  return `${deck?.id ?? deck?.name} ${size}`;
}

export function boardName({ deck, size }: Summary): string {
  return deck ? `${deck.name}, ${size}` : size;
}

/**
 * Oldest first, and with each deck's identity settled. A version 1 game knows only its deck's name, and is
 * counted with the first deck of that name. Different decks of one name are numbered.
 */
export function inOrder(summaries: readonly Summary[], current?: DeckLabel): Summary[] {
  const sorted = summaries.toSorted((a, b) => a.time.getTime() - b.time.getTime());
  const idsByName = new Map<string, Set<string>>();
  for (const { deck } of [...sorted, { deck: current }])
    if (deck?.id) idsByName.set(deck.name, (idsByName.get(deck.name) ?? new Set<string>()).add(deck.id));
  return sorted.map((summary) => {
    const { deck } = summary;
    if (!deck) return summary;
    const ids = [...(idsByName.get(deck.name) ?? [])];
    const id = deck.id ?? ids[0];
    const number = ids.indexOf(id ?? '') + 1;
    return { ...summary, deck: { id, name: number > 1 ? `${deck.name} (${number})` : deck.name } };
  });
}
