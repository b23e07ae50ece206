// Menus and questions each get a page of the alternate screen, so none is left behind in the shell.
import { CellBuffer, type Size } from '../../terminal/cells.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { type Line, sideBySide, stack, textBlock, wrapped } from '../blocks.ts';
import { backSprite, letteredSprite } from '../cards/sprites.ts';
import type { Theme } from '../theme.ts';
import type { Page } from './run-prompt.ts';

/** The lines that a heading must leave for its prompt. */
const LEAST_ROOM = 6;
const USUAL_ROOM = 12;

export class Pages {
  theme: Theme;
  /** Shown on every page until the next game starts. */
  notices: { text: string; isFault?: boolean }[] = [];
  /** Whether Enter has just been used up, so that its double must not flip a card. */
  endedWithEnter = false;
  readonly terminal: Terminal;

  constructor(terminal: Terminal, theme: Theme) {
    this.terminal = terminal;
    this.theme = theme;
  }

  /** Undefined, if Esc goes back a step. */
  async run<T>(page: Page<T>): Promise<T | undefined> {
    const { runPrompt } = await import('./run-prompt.ts');
    const answer = await runPrompt(this.terminal, page);
    this.endedWithEnter = answer !== undefined;
    return answer;
  }

  noticeLines(width: number): Line[] {
    return this.notices.flatMap(({ text, isFault }) => wrapped(text, isFault ? this.theme.bad : {}, width));
  }

  /** The title, the notices and these lines. In a small window the first of them give way. */
  heading({ width, height }: Size, lines: readonly Line[] = []): CellBuffer {
    const words = [[], ...this.noticeLines(width), ...(this.notices.length > 0 ? [[]] : []), ...lines];
    const cards = titleCards(width, this.theme);
    if (1 + cards.height + words.length + USUAL_ROOM <= height)
      return stack([textBlock([[]]), cards, textBlock(words)], 0, 'left');
    const all = [[{ text: 'Memory', style: { ...this.theme.accent, bold: true } }], ...words];
    return textBlock(all.slice(Math.max(0, all.length - height + LEAST_ROOM)));
  }
}

const WORD = [...'MEMORY'];
const CARD = { form: 'large', width: 9, height: 5, gap: 1, scale: { across: 2, down: 1 } } as const;
const BACK = { ...CARD, width: 10 };

/** The game's name on a row of cards. Large ones have one more, still face down. */
export function titleCards(width: number, theme: Theme): CellBuffer {
  const indent = new CellBuffer({ width: 1, height: 0 });
  if (theme.large && width > 2 + 7 * (CARD.width + 1)) {
    const letters = WORD.map((letter, place) =>
      letteredSprite(letter, CARD, theme.tints[(place + 1) % theme.tints.length] ?? {}),
    );
    return sideBySide([indent, ...letters, backSprite(BACK, theme.largeBack)], 1);
  }
  const [topLeft, topRight, bottomLeft, bottomRight, flat = '', upright] = theme.glyphs.boxes.down;
  const cards = WORD.map((letter, place) => {
    const rows = [
      topLeft + flat.repeat(3) + topRight,
      `${upright} ${letter} ${upright}`,
      bottomLeft + flat.repeat(3) + bottomRight,
    ];
    return textBlock(rows.map((text) => [{ text, style: { ...theme.player(place), bold: true } }]));
  });
  return sideBySide([indent, ...cards], 1);
}
