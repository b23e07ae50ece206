import type { RoundInfo } from '../../../game/round-info.ts';
import { VARIANTS } from '../../../game/variants.ts';
import type { CellBuffer, Size } from '../../../terminal/cells.ts';
import { padded, widthOf } from '../../../text/width.ts';
import { type Line, paged, textBlock, wrapped } from '../blocks.ts';
import type { Theme } from '../theme.ts';
import { helpRows } from './bindings.ts';
import type { EndScene } from './end/scene.ts';
import type { PlayScene } from './play/scene.ts';

/** As many pages as the window needs. */
export function helpPages(
  { info, ...scene }: PlayScene | EndScene,
  { width, height }: Size,
  theme: Theme,
): CellBuffer[] {
  const { cells } = scene.kind === 'play' ? scene.view : scene.result.view;
  const hasNil = cells.some(({ state }) => state === 'nil');
  const groups = sections(info, hasNil, theme).map(({ heading, texts }): Line[] => [
    [{ text: heading, style: theme.bold }],
    ...texts.flatMap((text) => wrapped(text, {}, width - 2)).map((line) => [{ text: '  ' }, ...line]),
  ]);
  const pages = paged(groups, height - 2, [[]]);
  return pages.map((lines, page) => {
    const footer = page < pages.length - 1 ? theme.words.help.showMore : theme.words.help.goBack;
    return textBlock([...lines, [], [{ text: footer, style: theme.dim }]]);
  });
}

function sections(
  { rules, lesson }: RoundInfo,
  hasNil: boolean,
  theme: Theme,
): { heading: string; texts: string[] }[] {
  const { help, games, axes } = theme.words;
  const [first, second] = VARIANTS[rules].axes;
  const keys = [
    help.position(axes[first], axes[second]),
    ...(theme.mouse ? [help.click] : []),
    ...helpRows(theme.words),
  ];
  const widest = Math.max(...keys.map(({ key }) => widthOf(key)));
  return [
    {
      heading: help.rulesHeading,
      texts: [
        ...(lesson ? theme.words.lesson.rules : help.rules(games[rules].pairing)),
        ...(hasNil ? [help.aboutNil] : []),
      ],
    },
    { heading: help.keysHeading, texts: keys.map(({ key, does }) => `${padded(key, widest)}  ${does}`) },
  ];
}
