import type { Deal } from '../core/dealing.ts';
import { seededRandom, shuffled } from '../core/random.ts';
import { pairsOf } from '../decks/deal.ts';
import type { Player } from './players.ts';
import type { Round } from './round.ts';
import { type Board, dealOn, VARIANTS } from './variants.ts';

/** The first of the specifications' questions about the board. */
export type BoardTopic = 'level' | 'size' | 'columns';

/** All that it takes to start a game. Flags, questions and menus each make one. */
export interface Setup {
  readonly board: Board;
  readonly players: readonly Player[];
  readonly cheatSheet: boolean;
  readonly keepOrder?: boolean;
  readonly seed?: string;
  /** Cards that were given for this one game. */
  readonly deal?: Deal;
  /** What is asked again before each later game. */
  readonly asks?: BoardTopic;
}

/** Each game has a seed of its own, so that nothing done in one game changes the next deal. */
export function roundFor(setup: Setup, gameNumber: number): Round {
  const { board, players, cheatSheet } = setup;
  const seed = `${setup.seed ?? freshSeed()}/${gameNumber}`;
  const inOrder = setup.keepOrder || !VARIANTS[board.rules].shufflesPlayers;
  return {
    rules: board.rules,
    deckName: 'deck' in board ? board.deck.name : undefined,
    deal: setup.deal ?? dealOn(board, seed),
    players: inOrder ? players : shuffled(players, seededRandom(`${seed}/order`)),
    seed,
    seedGiven: setup.seed !== undefined,
    dealGiven: setup.deal !== undefined,
    cheatSheet,
    flips: [],
  };
}

/** For the games after a stored one. Its deck's file may be gone, so its own cards make the deck. */
export function setupOf({ rules, deckName = 'deck', deal, players, cheatSheet }: Round): Setup {
  const shape = { columns: deal.columns, rows: deal.rows };
  if (rules !== 'deck') {
    return { board: { rules, shape }, players, cheatSheet, asks: rules === 'symbols' ? 'columns' : 'level' };
  }
  const pairs = pairsOf(deal);
  return {
    board: { rules, shape, deck: { name: deckName, pairs }, count: pairs.length },
    players,
    cheatSheet,
  };
}

function freshSeed(): string {
  return [Math.random(), Math.random()].map((part) => part.toString(36).slice(2)).join('');
}
