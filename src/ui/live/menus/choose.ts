import { select } from '@inquirer/prompts';
import type { Size } from '../../terminal/cells.ts';
import type { Line } from '../blocks.ts';
import { type Choice, choiceLines } from './choice.ts';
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
