import chalk from 'chalk';
import type { BotPick } from '../../bots/knowledge.ts';
import type { Position } from '../../core/grid.ts';
import type { BoardView, Outcome, View } from '../../core/view.ts';
import type { DeckRecipe } from '../../decks/deal.ts';
import type { PlayClock } from '../../game/play-clock.ts';
import type { Effort } from '../../game/records.ts';
import type { Result } from '../../game/result.ts';
import type { Seating } from '../../game/seating.ts';
import { isInputEnded, Stop } from '../../game/stop.ts';
import { Leave, type Next, type Offer, type Question, type Ui } from '../../game/ui.ts';
import { VARIANTS } from '../../game/variants.ts';
import { printable } from '../../text/safe.ts';
import { listPreview, tallyText, winnersText } from '../sentences.ts';
import { dailyLine } from '../solo-sentences.ts';
import { abilitiesOf } from '../terminal/abilities.ts';
import { complain, type Host } from '../terminal/host.ts';
import { Terminal } from '../terminal/terminal.ts';
import type { MenuAction } from './menus/game-menu.ts';
import { Pages } from './menus/pages.ts';
import { pictureFilesIn } from './picture-files.ts';
import { Runtime } from './runtime.ts';
import { endScene } from './screens/end/scene.ts';
import type { Cue, News, Reply } from './screens/events.ts';
import { openingNews } from './screens/play/captions.ts';
import { playScene } from './screens/play/scene.ts';
import { afterEnter, isAnimated, type Scene, type Stage } from './screens/stage.ts';
import { canDrawLarge, createTheme } from './theme.ts';

/** The full-screen front end. It turns each call of the loop into a cue for a screen. */
export class LiveUi implements Ui {
  readonly pages: Pages;
  /** Called when the players switch between text cards and large ones. */
  onTextCards: (textCards: boolean) => void = () => {};
  readonly #host: Host;
  readonly #clock: PlayClock;
  readonly #runtime: Runtime;
  /** Set by `start`, which comes before everything that reads it. */
  #stage!: Stage;
  /** Takes the place of the next news. */
  #notice: News | undefined;
  /** The questions that have been answered since the last game. */
  #answered: string[] = [];
  /** What stays in the shell. */
  readonly #left = { notes: new Set<string>(), result: [] as string[], warnings: [] as string[] };

  constructor(host: Host, clock: PlayClock) {
    // chalk 5 does not know NO_COLOR.
    const theme = createTheme(
      host.env.NO_COLOR ? 0 : chalk.level,
      abilitiesOf(host),
      pictureFilesIn(host.root),
    );
    const terminal = new Terminal(host, theme);
    this.pages = new Pages(terminal, theme);
    this.#host = host;
    this.#clock = clock;
    this.#runtime = new Runtime(terminal, clock);
  }

  useTextCards(wanted: boolean): void {
    const { theme } = this.pages;
    this.pages.theme = { ...theme, large: !wanted && canDrawLarge(theme) };
  }

  greet(): void {}

  async ask<T>(question: Question<T>): Promise<T | undefined> {
    // Inquirer is slow to load, and is not needed when the options answer everything.
    const { askText } = await import('./menus/question.ts');
    const answered = await askText(this.pages, question, [...this.#left.result, ...this.#answered]);
    if (answered) this.keepAnswer(question, answered.text);
    else this.#answered.pop();
    return answered?.value;
  }

  keepAnswer({ prompt }: Question<unknown>, text: string): void {
    this.#answered.push(`${this.pages.theme.glyphs.done} ${prompt} ${printable(text)}`);
  }

  async start(seating: Seating, view: View, cheatSheet?: BoardView): Promise<void> {
    const scene = playScene(seating, view, this.#takeNotice() ?? openingNews(seating, view), cheatSheet);
    this.#answered = [];
    this.pages.notices = [];
    await this.#open(scene);
  }

  showBest(best: Effort): void {
    this.#runtime.post({ kind: 'best', best });
  }

  async pick(view: View, pointedAt?: number): Promise<Position> {
    const reply = await this.#run({ kind: 'pick', view, pointedAt });
    return reply.kind === 'pick' ? reply.position : this.pick(view, pointedAt);
  }

  async watch(choice: BotPick, view: View): Promise<void> {
    await this.#run({ kind: 'watch', choice, view });
  }

  async show(outcome: Outcome, view: View): Promise<void> {
    await this.#run({ kind: 'show', outcome, view, notice: this.#takeNotice() });
  }

  async finish(result: Result, offers: readonly Offer[]): Promise<Next> {
    const { seating } = this.#stage.scene;
    this.#left.result = [winnersText(seating, result.view), tallyText(seating, result) ?? []].flat();
    const line = dailyLine(result);
    if (line) this.#left.notes.add(line);
    try {
      const reply = await this.#open(endScene(seating, result, offers, isAnimated(this.#stage)));
      this.pages.endedWithEnter = true;
      return reply.kind === 'next' ? reply.next : 'stop';
    } catch (error) {
      if (isInputEnded(error)) return 'stop';
      throw error;
    }
  }

  introduce(board: DeckRecipe): void {
    const lines = listPreview(board);
    const [summary, , ...samples] = lines;
    if (!summary) return;
    this.pages.notices.push(...lines.map((text) => ({ text })));
    this.#left.notes.add(summary);
    // The board's first screen carries it too, because there may be no page before that.
    const more = `${board.count} are dealt from: ${samples.map((sample) => sample.trim()).join(` ${this.pages.theme.glyphs.dot} `)}`;
    this.#notice = { ...(this.#notice ?? { text: summary }), more };
  }

  /** A line for the next pages, which also stays in the shell. */
  note(text: string): void {
    this.pages.notices.push({ text });
    this.#left.notes.add(text);
  }

  warn(message: string): void {
    const text = `Warning: ${printable(message)}`;
    this.#notice = { text, tone: 'bad' };
    this.pages.notices.push({ text, isFault: true });
    this.#left.warnings.push(message);
  }

  close(): void {
    const { notes, result, warnings } = this.#left;
    this.pages.terminal.close();
    for (const line of [...result, ...notes]) this.pages.terminal.write(`${line}\n`);
    for (const warning of warnings) complain(this.#host, warning);
  }

  #takeNotice(): News | undefined {
    const notice = this.#notice;
    this.#notice = undefined;
    return notice;
  }

  #open(scene: Scene): Promise<Reply> {
    const { theme, terminal } = this.pages;
    const repeats = scene.kind === 'end' ? this.#stage.repeats : {};
    this.#stage = { scene, repeats, theme, size: terminal.size, now: this.#clock.now() };
    return this.#run({ kind: 'start' });
  }

  async #run(cue?: Cue): Promise<Reply> {
    const { pages } = this;
    const ready = pages.endedWithEnter ? afterEnter(this.#stage, this.#clock.now()) : this.#stage;
    pages.endedWithEnter = false;
    const { stage, reply } = await this.#runtime.run({ ...ready, theme: pages.theme }, cue);
    this.#stage = stage;
    const action = reply.kind === 'menu' ? await this.#openMenu() : reply.kind;
    if (action === 'quit') throw new Stop('quit');
    if (action === 'home' || action === 'new-deal') throw new Leave(action);
    if (action === 'cards') {
      this.onTextCards(pages.theme.large);
      this.useTextCards(pages.theme.large);
    }
    return action === 'cards' || action === 'go-on' ? this.#run() : reply;
  }

  async #openMenu(): Promise<MenuAction> {
    this.#clock.setRunning(false);
    const { gameMenu } = await import('./menus/game-menu.ts');
    const { kind, seating } = this.#stage.scene;
    const action = await gameMenu(this.pages, kind === 'end', !VARIANTS[seating.rules].isFixed);
    this.#clock.setRunning(true);
    return action;
  }
}
