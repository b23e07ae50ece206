import { select } from '@inquirer/prompts';
import { printable } from '../../../text/safe.ts';
import { padded, widthOf } from '../../../text/width.ts';
import { shortened } from '../../../text/wrap.ts';
import type { Size } from '../../terminal/cells.ts';
import type { Line } from '../blocks.ts';
import type { Pages } from './pages.ts';
import { promptTheme } from './prompt-theme.ts';

export interface Menu<T> {
  readonly message: string;
  readonly choices: readonly Choice<T>[];
  readonly selected?: T;
  readonly above?: (size: Size) => Line[];
}

/** A list takes its message, a blank line and a line of keys. */
export const pageSizeIn = ({ height }: Size): number => Math.max(1, height - 4);

export function choose<T>(
  pages: Pages,
  { message, choices, selected, above }: Menu<T>,
): Promise<T | undefined> {
  return pages.run({
    takes: 'choice',
    heading: (size) => pages.heading(size, above?.(size)),
    prompt: (context, room) =>
      select(
        {
          message,
          choices: choiceLines(choices, room.width),
          default: selected,
          pageSize: pageSizeIn(room),
          loop: choices.length <= pageSizeIn(room),
          theme: promptTheme(pages.theme, 'arrows move', 'Enter chooses'),
        },
        context,
      ),
  });
}

export interface Choice<T> {
  readonly value: T;
  readonly name: string;
  /** Stands beside the name. */
  readonly about?: string;
}

/** Each choice as one line, with the second column aligned. */
export function choiceLines<T>(choices: readonly Choice<T>[], width: number): { value: T; name: string }[] {
  const widest = Math.max(0, ...choices.map(({ name, about }) => (about ? widthOf(printable(name)) : 0)));
  return choices.map(({ value, name, about }) => {
    const line = about
      ? `${padded(printable(name), Math.min(widest, width / 2))}   ${printable(about)}`
      : printable(name);
    // Two columns are the cursor's, and a full line would wrap.
    return { value, name: shortened(line, width - 3) };
  });
}
