import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOT_LEVELS } from '../../src/bots/bot.ts';
import { positionOf } from '../../src/core/grid.ts';
import { play } from '../../src/game/play.ts';
import { roundInfoOf } from '../../src/game/round-info.ts';
import { decodeGame, encodeGame } from '../../src/saves/format.ts';
import { anyDeal, clockAt, roundOf } from '../support/deals.ts';

/** Runs the real loop, and gives what was stored after each flip and what was shown. */
async function playThrough(round) {
  const stored = [];
  const shown = [];
  const ui = {
    start: async () => {},
    watch: async () => {},
    // A person who goes by the board alone, and so plays on in the same way after a stop.
    async pick(view) {
      const down = [...view.cells.keys()].filter((cell) => view.cells[cell].state === 'down');
      const open = view.cells.findIndex(({ state }) => state === 'open');
      const value = (cell) => round.deal.cards[cell]?.getValue();
      const mate = down.find((cell) => value(cell) === value(open) && view.scores[view.turn] % 3 !== 2);
      return positionOf(view, mate ?? down[0]);
    },
    show: async (outcome, view) => void shown.push({ outcome, view }),
  };
  const save = (soFar) => {
    expect(shown.length).toBe(stored.length);
    stored.push(JSON.parse(encodeGame(soFar, new Date(0))));
  };
  await play(round, { info: roundInfoOf(round), ui, save, clock: clockAt() });
  return { stored, shown };
}

test('stopping after any flip and resuming gives the same game, bots included', async () => {
  const anyBots = fc.array(fc.constantFrom(...BOT_LEVELS), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(
    anyDeal(),
    anyBots,
    fc.string(),
    fc.nat(),
    async (dealt, bots, seed, stop) => {
      const players = bots
        .map((bot, seat) => ({ name: `Bot ${seat}`, bot }))
        .toSpliced(stop % 3, 0, { name: 'Ann' });
      const whole = await playThrough(roundOf({ ...dealt, cheatSheet: true, players, seed }));
      const last = stop % whole.stored.length;
      const rest = await playThrough(decodeGame(JSON.stringify(whole.stored[last])).round);
      expect(rest).toEqual({ stored: whole.stored.slice(last + 1), shown: whole.shown.slice(last + 1) });
    },
  );
  await fc.assert(property, { numRuns: 30 });
});
