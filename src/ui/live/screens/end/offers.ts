// The row of things to do next, with Play again selected.
import type { Offer } from '../../../../game/ui.ts';
import type { CellBuffer } from '../../../terminal/cells.ts';
import { flowed, textBlock } from '../../blocks.ts';
import type { Theme } from '../../theme.ts';

const NAMES: Record<Offer, string> = {
  again: 'Play again',
  missed: 'Missed pairs again',
  bigger: 'Bigger',
  smaller: 'Smaller',
  harder: 'Harder bot',
  easier: 'Easier bot',
  'set-up': 'Change set-up',
  home: 'Home',
};

export function offersBlock(
  offers: readonly Offer[],
  selected: number,
  width: number,
  theme: Theme,
): CellBuffer {
  const spans = offers.map((offer, index) => ({
    text: `${index === selected ? theme.glyphs.arrows[0] : ' '}${NAMES[offer]} `,
    style: index === selected ? { ...theme.accent, bold: true, inverse: true } : {},
    target: offer,
  }));
  return textBlock(flowed(spans, { text: '' }, width), 'centre');
}
