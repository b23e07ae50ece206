import type { Deal } from '../core/dealing.ts';
import { seededRandom, shuffled } from '../core/random.ts';
import { pairsOf } from '../decks/deal.ts';
import { labelOf } from '../decks/faces.ts';
import type { Player } from './players.ts';
import type { Round } from './round.ts';
import { type Board, type BoardTopic, dailyBoard, dealOn, VARIANTS } from './variants.ts';

/** All that it takes to start a game. Flags, questions, menus and preferences each make one. */
export interface Setup {
  readonly board: Board;
  readonly players: readonly Player[];
  readonly cheatSheet: boolean;
  readonly keepOrder?: boolean;
  readonly seed?: string;
  /** These three hold for one game only: given cards, the missed pairs in place of the board, and the daily board's first attempt. */
  readonly deal?: Deal;
  readonly missed?: Board;
  readonly isFirstAttempt?: boolean;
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
    ...('day' in board && { day: board.day, practice: !setup.isFirstAttempt }),
    deal: setup.deal ?? dealOn(board, seed),
    players: inOrder ? players : shuffled(players, seededRandom(`${seed}/order`)),
    seed,
    seedGiven: setup.seed !== undefined,
    dealGiven: setup.deal !== undefined,
    cheatSheet,
    begunWith: { keepOrder, asks, players: players.map(({ name }) => name) },
    elapsed: 0,
    flips: [],
  };
}

export function laterSetup(setup: Setup): Setup {
  return { ...setup, deal: undefined, missed: undefined, isFirstAttempt: undefined };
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
  const { rules, cheatSheet, begunWith } = round;
  const board = boardUnder(round);
  if (!begunWith) return { board, players: round.players, cheatSheet, asks: VARIANTS[rules].firstQuestion };

  const place = ({ name }: Player): number => begunWith.players.indexOf(name);
  const players = round.players.toSorted((a, b) => place(a) - place(b));
  const seed = round.seedGiven ? seedParts(round).runSeed : undefined;
  return { board, players, cheatSheet, keepOrder: begunWith.keepOrder, asks: begunWith.asks, seed };
}

function boardUnder({ rules, deal, deck, day = '' }: Round): Board {
  const shape = { columns: deal.columns, rows: deal.rows };
  if (rules === 'daily') return dailyBoard(day);
  if (rules !== 'deck') return { rules, shape };
  const pairs = pairsOf(deal);
  return { rules, shape, deck: { name: 'deck', ...deck, pairs }, count: pairs.length };
}

function freshSeed(): string {
  return [Math.random(), Math.random()].map((part) => part.toString(36).slice(2)).join('');
}
