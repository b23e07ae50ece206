// The neighbouring set-ups that the end screen leads to.
import { BOT_LEVELS } from '../bots/levels.ts';
import { cardCount } from '../core/grid.ts';
import { boardOfMissed, type PlayedPair } from './missed.ts';
import { botPlayer, type Player } from './players.ts';
import type { Setup } from './setup.ts';
import type { Change } from './ui.ts';
import { type Board, sizesLike } from './variants.ts';

export function pairsOn(board: Board): number {
  return 'count' in board ? board.count : cardCount(board.shape) / 2;
}

/** Each is there only if it can be had. None asks a question. */
export function changesOf(played: Setup, pairs: readonly PlayedPair[]): Partial<Record<Change, Setup>> {
  const setup = { ...played, asks: undefined };
  const sizes = sizesLike(setup.board);
  const withBoard = (board?: Board): Setup | undefined => board && { ...setup, board };
  const withBots = (step: number): Setup | undefined => {
    const players = steppedBots(setup.players, step);
    return players.some(({ bot }, seat) => bot !== setup.players[seat]?.bot)
      ? { ...setup, players }
      : undefined;
  };
  const missed = setup.board.rules === 'deck' ? boardOfMissed(setup.board, pairs) : undefined;
  return {
    missed: missed && { ...setup, missed: { rules: 'deck', ...missed } },
    bigger: withBoard(sizes.find((board) => pairsOn(board) > pairsOn(setup.board))),
    smaller: withBoard(sizes.findLast((board) => pairsOn(board) < pairsOn(setup.board))),
    harder: withBots(1),
    easier: withBots(-1),
  };
}

function steppedBots(players: readonly Player[], step: number): Player[] {
  const people = players.filter(({ bot }) => !bot);
  const stepped: Player[] = [];
  for (const player of players) {
    const level = player.bot && (BOT_LEVELS[BOT_LEVELS.indexOf(player.bot) + step] ?? player.bot);
    stepped.push(level ? botPlayer(level, [...people, ...stepped]) : player);
  }
  return stepped;
}
