import { expect, test, vi } from 'vitest';
import * as bot from '../../src/bots/bot.ts';
import { dealLevel1 } from '../../src/core/dealing.ts';
import { dealDeck, deckBoard } from '../../src/decks/deal.ts';
import { play } from '../../src/game/play.ts';
import { roundInfoOf } from '../../src/game/round-info.ts';
import { builtInDecks, clockAt, roundOf } from '../support/deals.ts';

const nothing = async () => {};

test('what a screen is told does not depend on where the cards lie', () => {
  const deal = dealDeck(deckBoard(builtInDecks(true)[3]), 's');
  const told = (cards) => roundInfoOf(roundOf({ rules: 'deck', deal: { ...deal, cards }, players: [] }));
  expect(told(deal.cards.toReversed())).toEqual(told(deal.cards));
  expect(told(deal.cards).faces.map(({ text }) => text)).toEqual(
    deal.cards.map((card) => card.getFace()).sort(),
  );
});

test('the loop hands a bot the rules, the view and the flips so far, and nothing else', async () => {
  const choose = vi.spyOn(bot, 'botPick');
  const players = [
    { name: 'A', bot: 'easy' },
    { name: 'B', bot: 'expert' },
  ];
  const round = roundOf({ rules: 'level-1', deal: dealLevel1('s'), players, seed: 'x', cheatSheet: true });
  const { game } = await play(round, {
    info: roundInfoOf(round),
    ui: { start: nothing, watch: nothing, show: nothing },
    save: nothing,
    clock: clockAt(),
  });
  expect(choose.mock.calls).toHaveLength(game.history().length);
  choose.mock.calls.forEach(([, knowledge, ...rest], flips) => {
    const { view, ...others } = knowledge;
    expect(others).toEqual({ rules: 'level-1', history: game.history().slice(0, flips) });
    expect(rest).toEqual(['x']);
    const faceUp = view.cells.filter((cell) => 'face' in cell).length;
    expect(faceUp).toBe(2 * view.scores.reduce((a, b) => a + b) + (flips % 2));
  });
  choose.mockRestore();
});
