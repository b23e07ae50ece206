import chalk from 'chalk';
import type { Choice } from '../../bots/knowledge.ts';
import type { Position } from '../../core/grid.ts';
import type { BoardView, Outcome, View } from '../../core/view.ts';
import { PlayClock } from '../../game/play-clock.ts';
import { isInputEnded, Stop } from '../../game/stop.ts';
import type { Next, Question, Result, Seating, Ui } from '../../game/ui.ts';
import { printable } from '../../text/safe.ts';
import { complain } from '../complain.ts';
import { abilitiesOf } from '../terminal/abilities.ts';
import type { Host } from '../terminal/host.ts';
import { Terminal } from '../terminal/terminal.ts';
import { tallyText, winnersText } from '../words.ts';
import { type Line, textBlock, wrapped } from './blocks.ts';
import { pictureFilesIn } from './picture-files.ts';
import { Runtime } from './runtime.ts';
import { openingNews } from './screens/board/captions.ts';
import { boardScene } from './screens/board/scene.ts';
import { endScene } from './screens/end/scene.ts';
import type { Cue, News, Reply } from './screens/events.ts';
import { guardFrom, type Repeats } from './screens/presses.ts';
import { isAnimated, type Scene, type Stage } from './screens/stage.ts';
import { createTheme, type Theme } from './theme.ts';

/** The full-screen front end. It turns each call of the loop into a cue for a screen. */
export class LiveUi implements Ui {
  readonly #host: Host;
  readonly #command: string;
  #theme: Theme;
  readonly #terminal: Terminal;
  readonly #clock: PlayClock;
  readonly #runtime: Runtime;
  /** Set by `start`, which comes before everything that reads it. */
  #stage!: Stage;
  /** When Enter last led towards a game, so that its double flips nothing there. */
  #enteredAt = -Infinity;
  /** Takes the place of the next news. */
  #notice: News | undefined;
  #answered: string[] = [];
  readonly #notes: string[] = [];
  readonly #warnings: string[] = [];
  #result: string[] = [];

  constructor(host: Host, command: string) {
    this.#host = host;
    this.#command = command;
    // chalk 5 does not know NO_COLOR.
    this.#theme = createTheme(
      host.env.NO_COLOR ? 0 : chalk.level,
      abilitiesOf(host),
      pictureFilesIn(host.root),
    );
    this.#terminal = new Terminal(host, this.#theme);
    this.#clock = new PlayClock(host.clock.now);
    this.#runtime = new Runtime(this.#terminal, this.#clock);
  }

  async ask<T>(question: Question<T>): Promise<T> {
    // Inquirer is slow to load, and is not needed when the options answer everything.
    const { runPage } = await import('./menus/page.ts');
    const { promptFor } = await import('./menus/question.ts');
    const theme = this.#theme;
    const lines = (width: number): Line[] => [
      ...wrapped('Welcome to Memory', { ...theme.accent, bold: true }, width),
      ...wrapped(
        `Letters: ${this.#command}. Other games: add symbols or deck. Help: --help`,
        theme.dim,
        width,
      ),
      [],
      ...[...this.#notes, ...this.#result, ...this.#answered].flatMap((text) => wrapped(text, {}, width)),
      ...(question.hint ? wrapped(question.hint, theme.dim, width) : []),
    ];
    const { value, text } = await runPage(this.#terminal, {
      heading: ({ width, height }) => textBlock(lines(width).slice(-Math.max(1, height - 4))),
      prompt: (context) => promptFor(question, theme, context),
    });
    this.#answered.push(`${theme.glyphs.done} ${question.prompt} ${printable(text)}`);
    this.#enteredAt = this.#clock.now();
    return value;
  }

  async start(seating: Seating, view: View, cheatSheet?: BoardView): Promise<void> {
    const scene = boardScene(seating, view, this.#takeNotice() ?? openingNews(seating, view), cheatSheet);
    this.#answered = [];
    await this.#open(
      { ...scene, guard: guardFrom(this.#enteredAt, 'enter') },
      { last: { name: 'enter', at: this.#enteredAt } },
    );
  }

  async pick(view: View): Promise<Position> {
    const reply = await this.#run({ kind: 'pick', view });
    return reply.kind === 'pick' ? reply.position : this.pick(view);
  }

  async watch(choice: Choice, view: View): Promise<void> {
    await this.#run({ kind: 'watch', choice, view });
  }

  async show(outcome: Outcome, view: View): Promise<void> {
    await this.#run({ kind: 'show', outcome, view, notice: this.#takeNotice() });
  }

  async finish(result: Result): Promise<Next> {
    const { seating } = this.#stage.scene;
    this.#result = [winnersText(seating, result.view), tallyText(seating, result) ?? []].flat();
    try {
      const reply = await this.#open(endScene(seating, result, isAnimated(this.#stage)), this.#stage.repeats);
      this.#enteredAt = this.#clock.now();
      return reply.kind === 'next' ? reply.next : 'stop';
    } catch (error) {
      if (isInputEnded(error)) return 'stop';
      throw error;
    }
  }

  note(text: string): void {
    this.#notice = { text };
    this.#notes.push(text);
  }

  warn(message: string): void {
    this.#notice = { text: `Warning: ${printable(message)}`, tone: 'bad' };
    this.#warnings.push(message);
  }

  close(): void {
    this.#terminal.close();
    for (const line of [...this.#notes, ...this.#result]) this.#terminal.write(`${line}\n`);
    for (const warning of this.#warnings) complain(this.#host, warning);
  }

  #takeNotice(): News | undefined {
    const notice = this.#notice;
    this.#notice = undefined;
    return notice;
  }

  #open(scene: Scene, repeats: Repeats): Promise<Reply> {
    this.#stage = { scene, repeats, theme: this.#theme, size: this.#terminal.size, now: this.#clock.now() };
    return this.#run({ kind: 'start' });
  }

  async #run(cue: Cue): Promise<Reply> {
    const { stage, reply } = await this.#runtime.run(this.#stage, cue);
    this.#stage = stage;
    this.#theme = stage.theme;
    if (reply.kind === 'quit') throw new Stop('quit');
    return reply;
  }
}
