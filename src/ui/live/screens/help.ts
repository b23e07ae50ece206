import type { Rules } from '../../../core/rules.ts';
import { VARIANTS } from '../../../game/variants.ts';
import type { CellBuffer, Size } from '../../terminal/cells.ts';
import { type Line, paged, textBlock, wrapped } from '../blocks.ts';
import type { Theme } from '../theme.ts';

/** As many pages as the window needs. */
export function helpPages(rules: Rules, { width, height }: Size, theme: Theme): CellBuffer[] {
  const groups = sections(rules, theme).map(({ heading, texts }): Line[] => [
    [{ text: heading, style: theme.bold }],
    ...texts.flatMap((text) => wrapped(text, {}, width - 2)).map((line) => [{ text: '  ' }, ...line]),
  ]);
  const pages = paged(groups, height - 2, [[]]);
  return pages.map((lines, page) => {
    const footer = page < pages.length - 1 ? 'Any key shows more.' : 'Any key goes back to the game.';
    return textBlock([...lines, [], [{ text: footer, style: theme.dim }]]);
  });
}

function sections(rules: Rules, theme: Theme): { heading: string; texts: string[] }[] {
  const { axes, pairing } = VARIANTS[rules];
  return [
    {
      heading: 'Rules',
      texts: [
        'Turn up two cards. If they match, you score a pair and go again.',
        'If not, they are turned back and the next player goes.',
        pairing,
        'A place marked NIL has no card.',
        'When no pair is left, the most pairs wins.',
      ],
    },
    {
      heading: 'Keys',
      texts: [
        'Arrows, wasd, hjkl  move the cursor',
        'Tab                 next card face down',
        'Space or Enter      flip the card',
        `2 3 and Enter       ${axes[0]} 2, ${axes[1]} 3`,
        'Backspace           erase what you typed',
        'Esc                 menu: new deal, home',
        ...(theme.mouse ? ['A click             flip that card'] : []),
        ...(theme.cardStyles.length > 1 ? ['t                   text or large cards'] : []),
        'q                   quit',
      ],
    },
  ];
}
