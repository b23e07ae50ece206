import type { Deal } from '../core/dealing.ts';
import { seededRandom, shuffled } from '../core/random.ts';
import { pairsOf } from '../decks/deal.ts';
import { labelOf } from '../decks/faces.ts';
import type { Player } from './players.ts';
import type { Round } from './round.ts';
import { type Board, type BoardTopic, dealOn, VARIANTS } from './variants.ts';

/** All that it takes to start a game. Flags, questions, menus and preferences each make one. */
export interface Setup {
  readonly board: Board;
  readonly players: readonly Player[];
  readonly cheatSheet: boolean;
  readonly keepOrder?: boolean;
  readonly seed?: string;
  /** Cards that were given for this one game. */
  readonly deal?: Deal;
  /** The missed pairs, which take the board's place for this one game. */
  readonly missed?: Board;
  /** What is asked again before each later game. */
  readonly asks?: BoardTopic;
}

/** Each game has a seed of its own, so that nothing done in one game changes the next deal. */
export function roundFor(setup: Setup, gameNumber: number): Round {
  const { players, cheatSheet, keepOrder = false, asks } = setup;
  const board = setup.missed ?? setup.board;
  const seed = `${setup.seed ?? freshSeed()}/${gameNumber}`;
  const inOrder = keepOrder || !VARIANTS[board.rules].shufflesPlayers;
  return {
    rules: board.rules,
    deck: 'deck' in board ? labelOf(board.deck) : undefined,
    deal: setup.deal ?? dealOn(board, seed),
    players: inOrder ? players : shuffled(players, seededRandom(`${seed}/order`)),
    seed,
    seedGiven: setup.seed !== undefined,
    dealGiven: setup.deal !== undefined,
    cheatSheet,
    begunWith: { keepOrder, asks, players: players.map(({ name }) => name) },
    flips: [],
  };
}

/** The run's seed and the game's number, which `roundFor` joined. */
export function seedParts({ seed }: Round): { runSeed: string; gameNumber: number } {
  const [, runSeed = seed, number = '0'] = /^(.*)\/(\d{1,9})$/s.exec(seed) ?? [];
  return { runSeed, gameNumber: Number(number) };
}

/**
 * For the games after a stored one: as it began if that is known, and otherwise as with no flags.
 * A deck's file may be gone, so the round's own cards make the deck.
 */
export function setupOf(round: Round): Setup {
  const { rules, deal, cheatSheet, begunWith } = round;
  const shape = { columns: deal.columns, rows: deal.rows };
  const pairs = rules === 'deck' ? pairsOf(deal) : [];
  const board: Board =
    rules === 'deck'
      ? { rules, shape, deck: { name: 'deck', ...round.deck, pairs }, count: pairs.length }
      : { rules, shape };
  if (!begunWith) return { board, players: round.players, cheatSheet, asks: VARIANTS[rules].firstQuestion };

  const place = ({ name }: Player): number => begunWith.players.indexOf(name);
  const players = round.players.toSorted((a, b) => place(a) - place(b));
  const seed = round.seedGiven ? seedParts(round).runSeed : undefined;
  return { board, players, cheatSheet, keepOrder: begunWith.keepOrder, asks: begunWith.asks, seed };
}

function freshSeed(): string {
  return [Math.random(), Math.random()].map((part) => part.toString(36).slice(2)).join('');
}
