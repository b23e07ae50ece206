import type { Question } from '../questions.ts';
import { complain } from '../text.ts';
import { commandLine } from '../words.ts';
import type { Terminal } from './terminal.ts';
import type { Theme } from './theme.ts';

/** The main screen: the title and questions before a game, and the few lines that outlast the board. */
export class Shell {
  readonly #terminal: Terminal;
  readonly #theme: Theme;
  readonly #isGameWaiting: () => Promise<boolean>;
  readonly #warnings: string[] = [];
  readonly #notes: string[] = [];
  #result: string[] = [];
  /** The title goes above the first question. Without one, the board would cover it at once. */
  #titleDue = true;

  constructor(terminal: Terminal, theme: Theme, isGameWaiting: () => Promise<boolean>) {
    this.#terminal = terminal;
    this.#theme = theme;
    this.#isGameWaiting = isGameWaiting;
  }

  async ask<T>(question: Question<T>): Promise<T> {
    this.leaveBoard();
    if (this.#titleDue) await this.#printTitle();
    this.printNotes();
    if (question.hint) this.#print(this.#theme.dim(question.hint));
    // Inquirer is slow to load, and is not needed when the options answer everything.
    const { prompt } = await import('./prompt.ts');
    return prompt(question, this.#terminal, this.#theme);
  }

  keepNote(text: string): void {
    this.#notes.push(text);
  }

  /** Notes wait for the title, or else for the board to be about to cover them. */
  printNotes(): void {
    this.#print(...this.#notes.splice(0));
  }

  keepResult(lines: string[]): void {
    this.#result = lines;
    this.#titleDue = false;
  }

  keepWarning(message: string): void {
    this.#warnings.push(message);
  }

  leaveBoard(): void {
    this.#terminal.useScreen(false);
    this.#print(...this.#result.splice(0));
    for (const warning of this.#warnings.splice(0)) complain(warning);
  }

  async #printTitle(): Promise<void> {
    const { bold, dim, accent } = this.#theme;
    this.#titleDue = false;
    this.#print(
      `${bold(accent('Welcome to Memory'))}  Turn up two cards, and keep them if they match.`,
      dim(`Letters: ${commandLine()}. Other games: add symbols or deck. Help: --help`),
    );
    if (await this.#isGameWaiting()) {
      this.#print(accent(`A game is waiting. To go on with it: Ctrl-C, then ${commandLine('resume')}`));
    }
    this.#print('');
  }

  #print(...lines: string[]): void {
    this.#terminal.write(lines.map((line) => `${line}\n`).join(''));
  }
}
