// Buttons: the way out of a screen, and choices that lie side by side, each with an emoji before its name.

import type { CellBuffer, Target } from '../../../terminal/cells.ts';
import { framed, type Line, lineWidth, type Span, sideBySide, stack, textBlock } from '../blocks.ts';
import { looseEmoji } from '../cards/pictures.ts';
import type { Theme } from '../theme.ts';

export interface Button {
  readonly name: string;
  readonly emoji?: string;
  readonly target: Target;
  readonly isSelected: boolean;
}

const PICTURE_LINES = 2;

/** A click on the menu's button arrives as a key of this name. */
export const MENU_BUTTON = 'menu-button';

/** The way out of a screen looks the same on all of them. */
export function leavingButton(name: string, target: Target, { glyphs, button }: Theme): Span {
  return { text: ` ${glyphs.arrows[1]} ${name} `, style: button, target };
}

/** The emoji and the name. The selected one has an arrow too, so that it can be told without colour. */
function labelOf({ name, emoji, target, isSelected }: Button, theme: Theme): Line {
  const arrow = isSelected ? theme.glyphs.arrows[0] : ' ';
  return [
    { text: emoji && theme.emoji ? emoji : '', target },
    { text: `${arrow}${name} `, style: isSelected ? theme.selected : {}, target },
  ];
}

/** On as few lines as hold them. */
export function buttonLines(buttons: readonly Button[], width: number, theme: Theme): CellBuffer {
  const lines: Span[][] = [];
  for (const label of buttons.map((button) => labelOf(button, theme))) {
    const last = lines.at(-1);
    if (last && lineWidth([...last, ...label]) < width) last.push({ text: ' ' }, ...label);
    else lines.push([...label]);
  }
  return textBlock(lines, 'centre');
}

/** Each in a frame, which is easier for a child to hit. */
export function framedButtons(buttons: readonly Button[], theme: Theme): CellBuffer {
  const frames = buttons.map((button) => {
    const frame = framed(contentOf(button, theme), button.isSelected ? theme.accent : theme.dim, theme);
    frame.addTarget({ x: 0, y: 0, width: frame.width, height: frame.height }, button.target);
    return frame;
  });
  return sideBySide(frames, 1);
}

function contentOf(button: Button, theme: Theme): CellBuffer {
  if (!theme.large?.hasRealPixels || !button.emoji)
    return textBlock([[{ text: ' ' }, ...labelOf(button, theme)]]);
  const name = textBlock([labelOf({ ...button, emoji: undefined }, theme)]);
  return stack([looseEmoji(button.emoji, PICTURE_LINES, theme), name]);
}
