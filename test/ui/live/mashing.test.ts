import fc from 'fast-check';
import { expect, test } from 'vitest';
import { botPick } from '../../../src/bots/bot.ts';
import { Game } from '../../../src/core/game.ts';
import { positionOf, range } from '../../../src/core/grid.ts';
import { MemoryCard } from '../../../src/core/memory-card.ts';
import { shownBoard } from '../../../src/ui/live/screens/play/scene.ts';
import { updateStage, viewStage } from '../../../src/ui/live/screens/stage.ts';
import { endOf, linesOf, sceneOf, stageOf, themeOf, USUAL } from '../../support/stages.ts';

/** Every card has a face of its own, which appears nowhere else on the screen. */
const FACES = [...'αβγδεζηθικλμ'];
const DEAL = { columns: 4, rows: 3, cards: FACES.map((face, id) => new MemoryCard(id, id % 6, face)) };

const NAMED = [
  'enter',
  'enter',
  'up',
  'down',
  'left',
  'right',
  'tab',
  'shift-tab',
  'escape',
  'backspace',
  'unknown',
];
const anyEvent = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.constantFrom(...NAMED).map((name) => ({ kind: 'key', name, isCharacter: false })),
  },
  {
    weight: 4,
    arbitrary: fc
      .constantFrom(...'    1234,-?qyhdtx小')
      .map((name) => ({ kind: 'key', name, isCharacter: true })),
  },
  {
    weight: 6,
    arbitrary: fc.option(fc.nat(11), { nil: undefined }).map((cell) => ({ kind: 'click', cell })),
  },
  { weight: 3, arbitrary: fc.constant({ kind: 'tick' }) },
  fc
    .oneof(
      fc.constant(USUAL),
      fc.record({ width: fc.integer({ min: 1, max: 120 }), height: fc.integer({ min: 1, max: 40 }) }),
    )
    .map((size) => ({ kind: 'window', size })),
);
const anyMash = fc.array(fc.tuple(anyEvent, fc.constantFrom(0, 30, 200, 800, 2000)), {
  minLength: 100,
  maxLength: 200,
});

/** Does what the loop does with each reply, and yields every stage on the way. */
function* mash(events, players, theme) {
  const game = new Game(DEAL, players.length);
  let stage = stageOf(sceneOf({ rules: 'deck', deal: DEAL }, players), USUAL, theme);
  let [at, choice] = [0, undefined];
  const send = (event) => {
    const { model, reply } = updateStage(stage, { theme, ...event, at });
    stage = model;
    if (reply?.kind === 'pick' || (reply?.kind === 'done' && choice)) {
      const outcome = game.flip(reply.position ?? positionOf(DEAL, choice.cell));
      choice = undefined;
      send({ kind: 'show', outcome, view: game.view() });
    } else if (reply?.kind === 'done') nextTurn();
  };
  const nextTurn = () => {
    const { over, turn } = game.view();
    if (over) {
      stage = { ...stage, scene: endOf(stage.scene) };
      return;
    }
    const { bot } = players[turn];
    choice = bot && botPick(bot, { rules: 'deck', view: game.view(), history: game.history() }, 's');
    send({ kind: bot ? 'watch' : 'pick', choice, view: game.view() });
  };
  nextTurn();
  for (const [event, pause] of events) {
    at += pause;
    send(event);
    yield { stage, game };
  }
}

test('no mash of keys, clicks, resizes and ticks throws, puts a third card up, or shows a hidden face', () => {
  const anyTable = fc.constantFrom(
    [{ name: 'A' }],
    [{ name: 'A' }, { name: 'B' }],
    [{ name: 'B', bot: 'hard' }, { name: 'A' }],
  );
  let flips = 0;
  const property = fc.property(anyMash, anyTable, fc.constantFrom(0, 3), (events, players, level) => {
    for (const { stage, game } of mash(events, players, themeOf(level))) {
      const text = linesOf(viewStage(stage)).join('');
      const { cells } = game.view();
      const lastTurn =
        stage.scene.phase?.name === 'miss'
          ? game
              .history()
              .slice(-2)
              .map(({ cell }) => cell)
          : [];
      const hidden = range(12).filter((cell) => cells[cell].state === 'down' && !lastTurn.includes(cell));
      const open =
        stage.scene.kind === 'play'
          ? shownBoard(stage.scene).cells.filter(({ state }) => state === 'open')
          : [];
      flips = Math.max(flips, game.history().length);
      if (open.length > 2 || hidden.some((cell) => text.includes(FACES[cell]))) return false;
    }
    return true;
  });
  fc.assert(property, { numRuns: 25 });
  expect(flips).toBeGreaterThan(20);
});
