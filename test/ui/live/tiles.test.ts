import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitCards } from '../../../src/ui/live/screens/menu/tiles.ts';
import { iconOf } from '../../../src/ui/menus.ts';
import { LANGUAGE_CODES } from '../../../src/ui/words/languages.ts';
import { App } from '../../support/app.ts';
import { drawBlank } from '../../support/pictures.ts';
import { KEYS } from '../../support/screen.ts';
import { themeOf, USUAL } from '../../support/stages.ts';

const THEME = themeOf(3);
const anyLabel = fc.stringMatching(/^[a-z]{1,20}( [a-z]{1,20}){0,5}$/);

function kindOf(layout) {
  if (!layout) return 'list';
  return layout.tiles[0].lines >= THEME.large.fewestLines.icon ? 'pictures' : 'emoji';
}

test('the length of a label never decides whether there are pictures', () => {
  const anyChoices = fc.array(fc.record({ name: anyLabel, state: fc.option(anyLabel, { nil: undefined }) }), {
    minLength: 2,
    maxLength: 24,
  });
  const anyRoom = fc.record({
    width: fc.integer({ min: 40, max: 160 }),
    height: fc.integer({ min: 6, max: 45 }),
  });
  fc.assert(
    fc.property(anyChoices, anyRoom, fc.boolean(), (labels, room, hasMain) => {
      const long = labels.map((label, place) => ({
        ...label,
        icon: iconOf('🐶'),
        isMain: hasMain && place === 0,
      }));
      const short = long.map((choice) => ({ ...choice, name: 'a', state: choice.state && 'b' }));
      const layout = fitCards(long, room, THEME);
      expect(kindOf(layout)).toBe(kindOf(fitCards(short, room, THEME)));
      expect(layout?.height ?? 0).toBeLessThanOrEqual(room.height);
    }),
    { numRuns: 400 },
  );
});

test('Start is the one large thing in a set-up, and the others are pictures too', async () => {
  const heights = new Map();
  const drawPicture = (order) => {
    heights.set(order.subject.keys?.[0] ?? order.subject.kind, order.height);
    return drawBlank(order);
  };
  const app = await App.open('', { colours: 3, drawPicture });
  await app.select('Pictures');
  heights.clear();
  await app.press('\r');
  const [start, ...others] = [...heights.values()].sort((a, b) => b - a);
  expect(others.length).toBeGreaterThanOrEqual(5);
  expect(start).toBeGreaterThan(1.5 * others[0]);
  expect(app.text).not.toContain('...');
});

test.each(LANGUAGE_CODES)('in %s, the Esc menu of Letters is cards', async (code) => {
  const options = { colours: 3, drawPicture: drawBlank, env: { LANGUAGE: code }, columns: USUAL.width };
  const app = await App.open('--players ann,ben --level 1', options);
  await app.press('\r', KEYS.escape);
  expect(app.text).toContain('🔀');
});

test('a caption that is cut is given whole while its card is selected', async () => {
  const names = 'Bartholomew, Maximiliane, Christopher';
  const earlier = await App.open(['deck', 'animals', '--players', names]);
  await earlier.flip('1 1');
  const { home } = earlier;
  const app = await App.open('', { colours: 3, drawPicture: drawBlank, home });
  await app.choose('Pictures');
  await app.select('Players');
  expect(app.text).toContain('Players: Bartholomew, Maximiliane and Christopher');
});
