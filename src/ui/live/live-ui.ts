import chalk from 'chalk';
import type { BotPick } from '../../bots/knowledge.ts';
import type { Position } from '../../core/grid.ts';
import type { BoardView, Outcome, View } from '../../core/view.ts';
import type { Pair } from '../../decks/deck.ts';
import type { Departure } from '../../game/play.ts';
import type { Round } from '../../game/round.ts';
import { type Seating, seatingOf } from '../../game/seating.ts';
import { isInputEnded, Stop } from '../../game/stop.ts';
import { VARIANTS } from '../../game/variants.ts';
import { avatarsAt } from '../../history/avatars.ts';
import { type CardStyle, cardStyleIn, withCardStyle } from '../../history/preferences.ts';
import type { Effort } from '../../history/records.ts';
import type { Result } from '../../history/result.ts';
import { withPeople } from '../../history/roster.ts';
import { abilitiesOf, colourLevelOf } from '../../terminal/abilities.ts';
import type { Host } from '../../terminal/host.ts';
import { Terminal } from '../../terminal/terminal.ts';
import type { FrontEnd, Offer, Question } from '../front-end.ts';
import type { Choice } from '../menus.ts';
import { LANGUAGES, type Language, languageOf } from '../words/languages.ts';
import { shownSeating } from '../words/names.ts';
import { Pages } from './pages.ts';
import { Runtime, type Services } from './runtime.ts';
import { endScene } from './screens/end/scene.ts';
import type { Cue, Reply } from './screens/events.ts';
import { openingNews } from './screens/play/captions.ts';
import { playScene } from './screens/play/scene.ts';
import { losesPictures } from './screens/play/view.ts';
import { afterEnter, isAnimated, type Scene, type Stage } from './screens/stage.ts';
import { ThemeSource } from './theme-source.ts';

/** The full-screen front end. It turns each call of the game loop into a cue for a screen. */
export class LiveUi implements FrontEnd {
  readonly pages: Pages;
  language: Language = 'en';
  readonly #host: Host;
  readonly #services: Services;
  readonly #themes: ThemeSource;
  readonly #runtime: Runtime;
  /** Set by `start`, which comes before everything that reads it. */
  #stage!: Stage;
  #hasFlips = false;

  constructor(host: Host, services: Services) {
    const display = { ...abilitiesOf(host), level: colourLevelOf(host, chalk.level) };
    const terminal = new Terminal(host, display);
    this.#host = host;
    this.#services = services;
    this.#themes = new ThemeSource(host, display, terminal, services);
    this.pages = new Pages(
      terminal,
      () => this.#themes.theme,
      () => services.notices.take(this.#themes.words),
    );
    this.#runtime = new Runtime(terminal, services, () => this.#themes.theme);
  }

  /** Takes up the language of the preferences, or else of the system. */
  async loadLanguage(): Promise<void> {
    this.language = languageOf(this.#host, this.#services.preferences.current.language);
    this.#themes.words = await LANGUAGES[this.language].load();
  }

  ask<T>(question: Question<T>): Promise<T | undefined> {
    return this.pages.ask(question);
  }

  async start(seating: Seating, view: View, cheatSheet?: BoardView): Promise<Departure | undefined> {
    this.pages.answered = [];
    this.#hasFlips = seating.resumed;
    const { people } = withPeople(this.#services.preferences.current, seating.players);
    this.#themes.avatars = avatarsAt(
      seating.players,
      people,
      seating.faces.map(({ text }) => text),
    );
    const { words } = this.#themes;
    const shown = shownSeating(seating, words);
    this.#open(playScene(shown, view, openingNews(shown, view, words), cheatSheet));
    return departureIn(await this.#run({ kind: 'start' }));
  }

  showBest(best: Effort): void {
    this.#runtime.post({ kind: 'best', best });
  }

  showNew(pairs: readonly Pair[]): void {
    this.#runtime.post({ kind: 'new-pairs', pairs });
  }

  async pick(view: View, pointedAt?: number): Promise<Position | Departure> {
    const reply = await this.#run({ kind: 'pick', view, pointedAt });
    return reply.kind === 'pick' ? reply.position : (departureIn(reply) ?? this.pick(view, pointedAt));
  }

  async watch(choice: BotPick, view: View): Promise<Departure | undefined> {
    return departureIn(await this.#run({ kind: 'watch', choice, view }));
  }

  async show(outcome: Outcome, view: View): Promise<Departure | undefined> {
    this.#hasFlips ||= outcome.kind !== 'refused';
    return departureIn(await this.#run({ kind: 'show', outcome, view }));
  }

  async finish(result: Result, offers: readonly Offer[], whole: Promise<Result>): Promise<Offer | 'stop'> {
    this.#open(endScene(this.#stage.scene.seating, result, offers, isAnimated(this.#stage)));
    void whole.then((later) => later !== result && this.#runtime.post({ kind: 'result', result: later }));
    try {
      const reply = await this.#run({ kind: 'start' });
      this.pages.endedWithEnter = true;
      return reply.kind === 'next' ? reply.next : 'home';
    } catch (error) {
      if (isInputEnded(error)) return 'stop';
      throw error;
    }
  }

  chooseCardStyle(style: CardStyle): void {
    const [best] = this.pages.theme.cardStyles;
    this.#themes.cardStyleForNow = undefined;
    this.#services.preferences.change((old) => withCardStyle(old, style, best));
  }

  /** Whether this round's pictures would be text cards, for lack of room in the window. */
  wouldLosePictures(round: Round): boolean {
    return losesPictures(
      shownSeating(seatingOf(round), this.#themes.words),
      round.deal,
      this.pages.terminal.size,
      this.pages.theme,
    );
  }

  close(): Promise<void> {
    return this.pages.terminal.close();
  }

  #open(scene: Scene): void {
    const { theme, terminal } = this.pages;
    // A key that is held through the last pair is still held on the end screen.
    const repeats = scene.kind === 'end' ? this.#stage.repeats : {};
    this.#stage = { scene, repeats, theme, size: terminal.size, now: this.#services.clock.now() };
  }

  /** Runs the screen until it has done what the cue asks, or until the players depart. */
  async #run(first: Cue): Promise<Reply> {
    const { pages } = this;
    const { clock } = this.#services;
    for (let cue: Cue | undefined = first; ; cue = undefined) {
      const ready = pages.endedWithEnter ? afterEnter(this.#stage, clock.now()) : this.#stage;
      pages.endedWithEnter = false;
      const { stage, reply } = await this.#runtime.run(ready, cue);
      this.#stage = stage;
      const chosen = reply.kind === 'menu' ? await this.#openMenu() : reply;
      if (chosen?.kind === 'quit') throw new Stop('quit');
      if (chosen?.kind === 'switch-cards') this.#switchCardsForNow();
      else if (chosen) return chosen;
    }
  }

  /** The `t` key is easily hit by mistake, so it says what it did, and is not remembered. */
  #switchCardsForNow(): void {
    const { large, words } = this.pages.theme;
    const preferred = cardStyleIn({ ...this.#services.preferences.current, textCards: false });
    this.#themes.cardStyleForNow = large ? 'text' : preferred;
    this.#services.notices.tell(large ? words.play.textCardsOn : words.play.textCardsOff);
  }

  /** What Esc opens over a game or its end screen. Undefined, if the game goes on. */
  async #openMenu(): Promise<Reply | undefined> {
    const { pages } = this;
    const { clock } = this.#services;
    const { kind, seating } = this.#stage.scene;
    const { words, cardStyle, cardStyles } = pages.theme;
    const inPlay = (about: string): string | undefined => (kind === 'play' ? about : undefined);
    const choices: (Choice<'go-on' | CardStyle | 'quit' | Departure> | false)[] = [
      { value: 'go-on', name: words.menu.goOn },
      kind === 'play' && !VARIANTS[seating.rules].isFixed && { value: 'new-deal', ...words.menu.newDeal },
      ...cardStyles.map((value) => value !== cardStyle && { value, ...words.cardStyles[value] }),
      { value: 'home', name: words.menu.home, about: inPlay(words.menu.homeKeeps) },
      { value: 'quit', name: words.quit, about: inPlay(words.menu.quitKeeps) },
    ];
    clock.setRunning(false);
    try {
      const chosen = await pages.choose({
        message: words.menu.title,
        choices: choices.filter((choice) => choice !== false),
      });
      if (!chosen || chosen === 'go-on') return undefined;
      if (chosen === 'new-deal' && this.#hasFlips && !(await pages.confirm(words.menu.dropGame)))
        return undefined;
      if (chosen === 'new-deal' || chosen === 'home' || chosen === 'quit') return { kind: chosen };
      this.chooseCardStyle(chosen);
      return undefined;
    } finally {
      clock.setRunning(true);
    }
  }
}

function departureIn({ kind }: Reply): Departure | undefined {
  return kind === 'home' || kind === 'new-deal' ? kind : undefined;
}
