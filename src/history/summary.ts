// What the figures need of a stored game, which is far less to hold than the game.

import type { Game } from '../core/game.ts';
import type { Shape } from '../core/grid.ts';
import { type Review, review } from '../core/review.ts';
import type { Rules } from '../core/rules.ts';
import type { DeckLabel } from '../decks/deck.ts';
import { type PlayedPair, playedPairs, turnsByPair } from '../game/missed.ts';
import type { Player } from '../game/players.ts';
import type { Round } from '../game/round.ts';
import { isFaceUp, isLesson } from '../game/setup.ts';
import { type Evidence, evidenceIn } from './learning/evidence.ts';

export type Seat = Player & Review & { readonly isRemoved?: boolean };

export type RecordObstacle = 'practice' | 'face-up' | 'cheat-sheet' | 'seed' | 'deal' | 'helping-hand';

/** What keeps a solo game from setting a record, if anything does. This is the only rule for that. */
export function recordObstacle({
  setup,
  practice,
  dealGiven,
}: Pick<Round, 'setup' | 'dealGiven' | 'practice'>): RecordObstacle | undefined {
  if (practice) return 'practice';
  if (isFaceUp(setup)) return 'face-up';
  if (setup.cheatSheet) return 'cheat-sheet';
  if (setup.seed !== undefined) return 'seed';
  if (dealGiven) return 'deal';
  return setup.players.some(({ helped }) => helped) ? 'helping-hand' : undefined;
}

export interface Summary extends Pick<Round, 'practice' | 'elapsed'> {
  /** Equal only for copies of one game's file. */
  readonly identity: string;
  readonly day?: string;
  readonly time: Date;
  readonly isOver: boolean;
  readonly isLesson: boolean;
  readonly rules: Rules;
  readonly shape: Shape;
  readonly deck?: DeckLabel;
  /** A deck's number of pairs, or the rules and shape of any other board. */
  readonly size: string;
  readonly obstacle?: RecordObstacle;
  readonly seats: readonly Seat[];
  readonly missed: readonly PlayedPair[];
  readonly evidence: readonly Evidence[];
}

export function summarise(round: Round, game: Game, time: Date): Summary {
  const { setup, deal, practice, elapsed } = round;
  const { rules, day } = setup;
  const { deck, size } = boardPlayedIn(round);
  const pairs = turnsByPair(round, game.history());
  return {
    identity: [time.getTime(), round.seed, round.players.map(({ name }) => name), round.flips].join(' '),
    rules,
    shape: { columns: deal.columns, rows: deal.rows },
    deck,
    size,
    time,
    isOver: game.view().over,
    isLesson: isLesson(setup),
    day,
    practice,
    elapsed,
    obstacle: recordObstacle(round),
    seats: seatsOf(round, game),
    missed: playedPairs(round, pairs).filter(({ misses }) => misses > 0),
    evidence: evidenceIn(round, pairs, time),
  };
}

/** With a helping hand, or face up, a game says nothing about recall. */
export function seatsOf({ players, setup }: Round, game: Game): Seat[] {
  const faceUp = isFaceUp(setup);
  return review(game.history(), players.length).map((own, seat) => {
    const player = players[seat] as Player;
    if (player.helped || faceUp) Object.assign(own, { chances: 0, chancesTaken: 0 });
    if (faceUp) own.lucky = 0;
    return Object.assign(own, player);
  });
}

export function boardPlayedIn({ setup: { rules, deck }, deal }: Round): Pick<Summary, 'deck' | 'size'> {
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

export function oldestFirst(summaries: readonly Summary[]): Summary[] {
  return summaries.toSorted((a, b) => a.time.getTime() - b.time.getTime());
}

/**
 * Gives every deck an id, and a name that no other deck has. A version 1 game knows only its deck's name, so it
 * counts with the first deck of that name. Later decks of the same name are numbered, as in `words.txt (2)`.
 */
export function withDecksIdentified(sorted: readonly Summary[], current?: DeckLabel): Summary[] {
  const idsByName = new Map<string, Set<string>>();
  for (const { deck } of [...sorted, { deck: current }])
    if (deck?.id) idsByName.set(deck.name, (idsByName.get(deck.name) ?? new Set<string>()).add(deck.id));
  return sorted.map((summary) => {
    const { deck } = summary;
    if (!deck) return summary;
    const ids = [...(idsByName.get(deck.name) ?? [])];
    const id = deck.id ?? ids[0];
    const number = ids.indexOf(id ?? '') + 1;
    return { ...summary, deck: { ...deck, id, name: number > 1 ? `${deck.name} (${number})` : deck.name } };
  });
}
