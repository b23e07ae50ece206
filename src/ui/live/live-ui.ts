import type { Choice } from '../../bots/knowledge.ts';
import { type Position, positionOf } from '../../core/grid.ts';
import { type BoardView, type Outcome, type View, withCardsUp } from '../../core/view.ts';
import type { Result, Seating, Ui } from '../../play.ts';
import { areAllBots } from '../../players.ts';
import { InputEnded } from '../../stop.ts';
import { readPosition } from '../answers.ts';
import type { Question } from '../questions.ts';
import { printable } from '../text.ts';
import { refusalText, tallyText, winnersText } from '../words.ts';
import { newsOf, openingNews } from './captions.ts';
import { isPress, isStep, pathBetween, startsPosition, steer } from './controls.ts';
import { DoubleGuard } from './doubles.ts';
import { type Input, isKey } from './keys.ts';
import type { News } from './scene.ts';
import { Screen } from './screen.ts';
import { Shell } from './shell.ts';
import { Terminal } from './terminal.ts';
import { detectTheme } from './theme.ts';

/** The computer players' pace, in milliseconds: slow enough for a child to follow. */
const PACE = { think: 700, step: 150, longestWalk: 900, rest: 400, miss: 1600, cheatSheet: 3000 };

/** The full-screen face of the game. */
export class LiveUi implements Ui {
  readonly #terminal: Terminal;
  readonly #theme = detectTheme();
  readonly #doubles = new DoubleGuard();
  /** Set by `start`, which comes before everything that reads it. */
  #screen!: Screen;
  readonly #shell: Shell;
  #playedSafe = false;
  /** Takes the place of the next news. */
  #notice: News | undefined;

  constructor(ending: AbortSignal, isGameWaiting: () => Promise<boolean>) {
    this.#terminal = new Terminal(ending);
    this.#shell = new Shell(this.#terminal, this.#theme, isGameWaiting);
  }

  async ask<T>(question: Question<T>): Promise<T> {
    const answer = await this.#shell.ask(question);
    this.#doubles.armFor('enter');
    return answer;
  }

  async start(seating: Seating, view: View, cheatSheet?: BoardView): Promise<void> {
    this.#shell.printNotes();
    this.#screen = new Screen(this.#terminal, this.#theme, {
      seating,
      view: { ...view, ...cheatSheet },
      phase: 'cheat-sheet',
      news: { text: 'Cheat Sheet: each card is shown where it will lie.' },
      cursor: 0,
      typed: '',
      fresh: [],
    });
    if (cheatSheet && areAllBots(seating.players)) await this.#screen.wait(PACE.cheatSheet);
    else if (cheatSheet) await this.#holdCheatSheet();
    this.#report({ text: openingNews(seating, view) });
  }

  async pick(view: View): Promise<Position> {
    this.#screen.update({ view, phase: 'pick' });
    for (;;) {
      const position = this.#apply(await this.#nextInput());
      if (position) return position;
    }
  }

  async watch({ cell, safe = false }: Choice, view: View): Promise<void> {
    const screen = this.#screen;
    screen.update({ view, phase: 'bot' });
    await screen.wait(PACE.think);
    const path = pathBetween(screen.scene.cursor, cell, view);
    for (const cursor of path) {
      screen.update({ cursor });
      await screen.wait(Math.min(PACE.step, PACE.longestWalk / path.length));
    }
    await screen.wait(PACE.rest);
    this.#playedSafe = safe;
  }

  async show(outcome: Outcome, view: View): Promise<void> {
    const { seating } = this.#screen.scene;
    const fresh = outcome.kind === 'matched' ? [outcome.first.cell, outcome.second.cell] : [];
    this.#screen.update({ view, fresh });
    this.#report(newsOf(outcome, seating, this.#playedSafe));
    this.#playedSafe = false;
    if (outcome.kind !== 'missed') return;

    this.#screen.update({ view: withCardsUp(view, outcome.first, outcome.second), phase: 'miss' });
    if (areAllBots(seating.players)) return this.#screen.wait(PACE.miss);
    this.#doubles.armForAll();
    await this.#hold((input) => isStep(input) || startsPosition(input));
    this.#doubles.armForAll();
  }

  async finish(result: Result): Promise<boolean> {
    const { seating } = this.#screen.scene;
    this.#shell.keepResult([winnersText(seating, result.view), tallyText(seating, result) ?? []].flat());
    this.#screen.update({ view: result.view, phase: 'end', result, fresh: [] });
    this.#doubles.armForAll();
    try {
      while (!isKey(await this.#nextInput(), 'enter'));
    } catch (error) {
      if (error instanceof InputEnded) return false;
      throw error;
    }
    this.#doubles.armFor('enter');
    return true;
  }

  note(text: string): void {
    this.#notice = { text };
    this.#shell.keepNote(text);
  }

  warn(message: string): void {
    this.#notice = { text: `Warning: ${printable(message)}`, tone: 'bad' };
    this.#shell.keepWarning(message);
  }

  close(): void {
    this.#shell.leaveBoard();
    this.#terminal.close();
  }

  #report(news: News): void {
    this.#screen.update({ news: this.#notice ?? news });
    this.#notice = undefined;
  }

  async #nextInput(): Promise<Input> {
    for (;;) {
      const input = await this.#screen.next();
      if (!this.#doubles.swallows(input)) return input;
    }
  }

  async #holdCheatSheet(): Promise<void> {
    const input = await this.#hold(startsPosition);
    // A mouse may slip between the halves of a double click.
    if (input.kind === 'click') this.#doubles.armForAll();
    else this.#doubles.armFor(input);
  }

  /** Leaves the cards up until a press, or until a key that also counts towards the next pick. */
  async #hold(alsoCounts: (input: Input) => boolean): Promise<Input> {
    for (;;) {
      const input = await this.#nextInput();
      if (alsoCounts(input)) this.#terminal.putBack(input);
      if (alsoCounts(input) || isPress(input)) return input;
    }
  }

  /** Gives the position to flip, if this input completes a pick. */
  #apply(input: Input): Position | undefined {
    const screen = this.#screen;
    const { view, seating, cursor, typed } = screen.scene;
    if (input.kind === 'click') {
      const cell = screen.cellUnder(input);
      if (cell === undefined) return undefined;
      screen.update({ cursor: cell, typed: '' });
      this.#doubles.armFor(input);
      return positionOf(view, cell);
    }
    if (typed === '' && isPress(input)) return positionOf(view, cursor);
    if (isKey(input, 'enter')) {
      const position = readPosition(typed, seating.rules);
      screen.update({ typed: '' });
      if (!position) screen.update({ news: { text: refusalText('form', seating.rules), tone: 'bad' } });
      return position;
    }
    this.#doubles.disarm();
    screen.update(steer(screen.scene, input, view, seating.rules));
    return undefined;
  }
}
