// Menus and questions each get a page of the alternate screen, so none is left behind in the shell.

import type { CellBuffer, Size } from '../../terminal/cells.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { printable } from '../../text/safe.ts';
import type { Question } from '../front-end.ts';
import type { Choice, HomeAnswer, Menu, Menus, Notice } from '../menus.ts';
import { centred, type Line, paged, paragraph, stack, textBlock, wrapped } from './blocks.ts';
import { titleCards } from './cards/title.ts';
import { choiceTexts, linesIn } from './menus/prompt-theme.ts';
import type { Page } from './menus/run-prompt.ts';
import type { TypeOrChoose } from './menus/type-or-choose.ts';
import type { Theme } from './theme.ts';

type Prompts = typeof import('./menus/prompts.ts');

const MORE: unique symbol = Symbol('more');

/** Lines of a page, for a window of this size. */
type Above = (size: Size) => readonly Line[];

/** A table or a text. Its first line is its heading. */
export interface Section {
  readonly lines: readonly string[];
  /** Lines under those, which depend on the window's width. */
  more?(width: number): Line[];
  /** Small print that belongs on the same page. */
  readonly notes?: readonly string[];
}

/** The lines that a heading must leave for its prompt. The title is drawn as cards only if it leaves more. */
const ROOM_FOR_PROMPT = { least: 6, withTitle: 12 };
/** The home screen's question, its advice, a blank line, and a line for a refusal. */
const LINES_BESIDE_ENTRIES = 4;
/** The title above a page of sections, and the menu under it. */
const LINES_BESIDE_SECTIONS = 11;

export class Pages implements Menus {
  readonly terminal: Terminal;
  /** Whether Enter has just been used up, so that its double must not flip a card. */
  endedWithEnter = false;
  /** The questions that have been answered on the way to a game. They stay in view above the next one. */
  answered: string[] = [];
  readonly #currentTheme: () => Theme;
  readonly #takeNotices: () => Notice[];

  constructor(terminal: Terminal, currentTheme: () => Theme, takeNotices: () => Notice[]) {
    this.terminal = terminal;
    this.#currentTheme = currentTheme;
    this.#takeNotices = takeNotices;
  }

  get theme(): Theme {
    return this.#currentTheme();
  }

  /** `above` takes the place of the menu's remarks. */
  choose<T>(menu: Menu<T>, above: Above = this.#remarks(menu.remarks)): Promise<T | undefined> {
    this.answered = [];
    return this.#run('choice', above, ({ selectPrompt }) => selectPrompt(menu, this.theme));
  }

  async confirm(message: string, remarks?: readonly string[]): Promise<boolean> {
    const { yes, no } = this.theme.words;
    const choices = [
      { value: false, name: no },
      { value: true, name: yes },
    ];
    const answer = await this.#run('yes-or-no', this.#remarks(remarks), ({ selectPrompt }) =>
      selectPrompt({ message, choices }, this.theme),
    );
    return answer === true;
  }

  async ask<T>(question: Question<T>): Promise<T | undefined> {
    const above: Above = ({ width }) => [
      ...this.answered.flatMap((text) => wrapped(text, {}, width)),
      ...(question.hint ? wrapped(question.hint, this.theme.dim, width) : []),
    ];
    const answer = await this.#run('text', above, ({ textPrompt }) => textPrompt(question, this.theme));
    if (answer) this.#keepAnswer(question, answer.text);
    else this.answered.pop();
    return answer?.value;
  }

  typeOrChoose<T>(menu: TypeOrChoose<T> & Pick<Menu<T>, 'remarks'>): Promise<T | undefined> {
    return this.#run('text', this.#remarks(menu.remarks), ({ typeOrChoosePrompt }) =>
      typeOrChoosePrompt(menu, this.theme),
    );
  }

  async askAtHome<Entry, T>(
    question: Question<T>,
    entries: () => readonly Choice<Entry>[],
  ): Promise<HomeAnswer<Entry, T>> {
    const { words } = this.theme;
    this.answered = [];
    const menu: TypeOrChoose<HomeAnswer<Entry, T>> = {
      message: question.prompt,
      adviceFor: (typed) => (typed === '' ? words.home.invitation : (question.hint ?? '')),
      choicesFor: (typed) =>
        typed === '' ? entries().map((entry) => ({ ...entry, value: { entry: entry.value } })) : [],
      read: (text) => {
        const answer = question.read(text);
        if ('value' in answer) this.#keepAnswer(question, text);
        return 'value' in answer ? { value: answer } : answer;
      },
    };
    const heading = (size: Size, notices: readonly Line[]): CellBuffer => {
      const welcome = textBlock([
        ...words.home.welcome.flatMap((line) => wrapped(line, this.theme.dim, size.width)),
        ...notices,
      ]);
      const parts = [welcome, titleCards(size.width, this.theme), textBlock([[]])];
      const spare =
        size.height -
        linesIn(choiceTexts(entries(), size.width)) -
        LINES_BESIDE_ENTRIES -
        stack(parts).height;
      if (spare < -1) return welcome;
      return stack(spare > 0 ? parts.toSpliced(1, 0, textBlock([[]])) : parts.slice(0, 3 + spare), 0, 'left');
    };
    // There is nowhere to go back to from here.
    for (;;) {
      const answer = await this.#runUnder('text', heading, ({ typeOrChoosePrompt }) =>
        typeOrChoosePrompt(menu, this.theme),
      );
      if (answer) return answer;
    }
  }

  /** Shows sections above a menu, which gains an entry to turn the page if they need more than one. */
  async browse<T>(sections: readonly Section[], menu: Menu<T>): Promise<T | undefined> {
    const { bold, dim, words } = this.theme;
    const pagesIn = ({ width, height }: Size): Line[][] => {
      const blocks = sections.map(({ lines, more, notes = [] }): Line[] => [
        ...lines.map((text, row) => [{ text, style: row === 0 ? bold : {} }]),
        ...(more?.(width) ?? []),
        ...notes.flatMap((text) => wrapped(text, dim, width)),
      ]);
      return paged(blocks, height - LINES_BESIDE_SECTIONS, [[]]);
    };
    for (let page = 0; ; page++) {
      const more: Choice<typeof MORE>[] =
        pagesIn(this.terminal.size).length > 1 ? [{ value: MORE, name: words.more }] : [];
      const chosen = await this.choose<T | typeof MORE>(
        { ...menu, choices: [...more, ...menu.choices] },
        (size) => {
          const pages = pagesIn(size);
          return [...(pages[page % pages.length] ?? []), []];
        },
      );
      if (chosen !== MORE) return chosen;
    }
  }

  /** For a wait that would otherwise look like a hang. */
  showWorking(text: string): void {
    const { size } = this.terminal;
    this.terminal.paint(centred(paragraph(text, this.theme.dim, size.width), size));
  }

  #keepAnswer({ prompt }: Question<unknown>, text: string): void {
    this.answered.push(`${this.theme.glyphs.done} ${prompt} ${printable(text)}`);
  }

  #remarks(remarks: readonly string[] = []): Above {
    return ({ width }) =>
      remarks.length > 0 ? [...remarks.flatMap((text) => wrapped(printable(text), {}, width)), []] : [];
  }

  /** A page under the title, the notices and the lines `above`. In a small window the first of these give way. */
  #run<T>(
    takes: Page<T>['takes'],
    above: Above,
    promptFrom: (prompts: Prompts) => Page<T>['prompt'],
  ): Promise<T | undefined> {
    const heading = (size: Size, notices: readonly Line[]): CellBuffer => {
      const lines = [[], ...notices, ...(notices.length > 0 ? [[]] : []), ...above(size)];
      const cards = titleCards(size.width, this.theme);
      if (1 + cards.height + lines.length + ROOM_FOR_PROMPT.withTitle <= size.height)
        return stack([textBlock([[]]), cards, textBlock(lines)], 0, 'left');
      const all = [[{ text: 'Memory', style: { ...this.theme.accent, bold: true } }], ...lines];
      return textBlock(all.slice(Math.max(0, all.length - size.height + ROOM_FOR_PROMPT.least)));
    };
    return this.#runUnder(takes, heading, promptFrom);
  }

  async #runUnder<T>(
    takes: Page<T>['takes'],
    heading: (size: Size, notices: readonly Line[]) => CellBuffer,
    promptFrom: (prompts: Prompts) => Page<T>['prompt'],
  ): Promise<T | undefined> {
    const prompts = await import('./menus/prompts.ts');
    const { bad, words } = this.theme;
    const notices = this.#takeNotices();
    const answer = await prompts.runPrompt(this.terminal, {
      takes,
      yesKey: words.yesKey,
      heading: (size) =>
        heading(
          size,
          notices.flatMap(({ text, isFault }) => wrapped(text, isFault ? bad : {}, size.width)),
        ),
      prompt: (...args) => promptFrom(prompts)(...args),
    });
    this.endedWithEnter = answer !== undefined;
    return answer;
  }
}
