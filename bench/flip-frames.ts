// Prints how many milliseconds each frame of some flips takes to draw and diff at 200x50.
// It needs a new process, where nothing is warm.

import { withCardsUp } from '../src/core/view.ts';
import { builtInDeck } from '../src/decks/built-in.ts';
import { dealDeck, deckBoard } from '../src/decks/deal.ts';
import { diff } from '../src/terminal/diff.ts';
import { updateStage, viewStage } from '../src/ui/live/screens/stage.ts';
import { pictureCacheOf, whenDrawn } from '../test/support/pictures.ts';
import { sceneOf, stageOf, themeOf } from '../test/support/stages.ts';

const deal = dealDeck(deckBoard(builtInDeck('animals', true, {})), 'bench');
const gallery = pictureCacheOf();
const themeNow = () => ({ ...themeOf(3), pictures: gallery.current });
const scene = sceneOf({ rules: 'deck', deal }, [{ name: 'Ann' }, { name: 'Ben' }]);
const size = { width: 200, height: 50 };
let painted = await whenDrawn(() => viewStage(stageOf(scene, size, themeNow())));
const theme = themeNow();
let stage = stageOf(scene, size, theme);
diff(undefined, painted, theme);

const times = deal.cards.flatMap((card, cell) => {
  const first = { seat: 0, cell, value: card.getValue(), face: card.getFace() };
  const flip = { kind: 'show', outcome: { kind: 'opened', first }, view: withCardsUp(scene.view, first) };
  return [0, 30, 60, 90, 120, 150].map((elapsed) => {
    const started = performance.now();
    stage = updateStage(stage, { ...(elapsed ? { kind: 'tick' } : flip), at: 1000 * cell + elapsed }).model;
    const buffer = viewStage(stage);
    diff(painted, buffer, theme);
    painted = buffer;
    return performance.now() - started;
  });
});
console.log(JSON.stringify(times));
