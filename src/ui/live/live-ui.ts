import chalk from 'chalk';
import type { BotPick } from '../../bots/knowledge.ts';
import type { Position } from '../../core/grid.ts';
import type { BoardView, Outcome, View } from '../../core/view.ts';
import { type Deck, type Pair, sidesOf } from '../../decks/deck.ts';
import type { GameExit } from '../../game/play.ts';
import type { Round } from '../../game/round.ts';
import { faceIn, type RoundInfo, roundInfoOf } from '../../game/round-info.ts';
import { isInputEnded, Stop } from '../../game/stop.ts';
import { type CardStyle, withCardStyle } from '../../history/preferences.ts';
import type { Result } from '../../history/result.ts';
import { avatarsOf } from '../../history/roster.ts';
import { abilitiesOf, colourLevelOf } from '../../terminal/abilities.ts';
import type { Host } from '../../terminal/host.ts';
import { Terminal } from '../../terminal/terminal.ts';
import type { Offer } from '../front-end.ts';
import type { ScreenFrontEnd, Services, Teacher } from '../menu-front-ends.ts';
import type { Choice, Question } from '../menus.ts';
import type { Words } from '../words/english.ts';
import { detectLanguage, LANGUAGES, type Language } from '../words/languages.ts';
import { withShownNames } from '../words/names.ts';
import { centred, paragraph } from './blocks.ts';
import { chooseInGameMenu } from './game-menu.ts';
import { LiveMenus } from './live-menus.ts';
import { Runtime } from './runtime.ts';
import { endScene } from './screens/end/scene.ts';
import type { Cue, Reply } from './screens/events.ts';
import { openingNews } from './screens/play/captions.ts';
import { playScene } from './screens/play/scene.ts';
import { losesPictures } from './screens/play/view.ts';
import { isAnimated, type Scene, STAGE_SCREEN, type Stage, updateStage } from './screens/stage.ts';
import { askLanguages, soundRow } from './sound/sound-menu.ts';
import { Sounds } from './sound/sounds.ts';
import { cardsOf } from './sound/voicing.ts';
import { ThemeSource } from './theme-source.ts';

/** Enough of a list to tell whether its sides have words. */
const PAIRS_SAMPLED = 50;
/** A longer wait would look like a hang. */
const PATIENCE_MS = 200;

/** The full-screen front end. It turns each call of the game loop into a cue for a screen. */
export class LiveUi implements ScreenFrontEnd, Teacher {
  readonly kind = 'live';
  readonly menus: LiveMenus;
  readonly teacher: Teacher = this;
  language: Language = 'en';
  readonly sounds: Sounds;
  readonly preferences: Services['preferences'];
  readonly #host: Host;
  readonly #services: Services;
  readonly #terminal: Terminal;
  readonly #themes: ThemeSource;
  readonly #runtime: Runtime;
  /** Set by `start`, which comes before everything that reads it. */
  #stage!: Stage;
  #hasFlips = false;

  constructor(host: Host, services: Services) {
    const display = { ...abilitiesOf(host), level: colourLevelOf(host, chalk.level) };
    this.#host = host;
    this.#services = services;
    this.#terminal = new Terminal(host, display);
    this.#themes = new ThemeSource(host, display, this.#terminal, services);
    this.#runtime = new Runtime(this.#terminal, services, host.clock, () => this.#themes.theme);
    this.menus = new LiveMenus(this.#terminal, this.#runtime, host.clock, services.notices);
    this.preferences = services.preferences;
    this.sounds = new Sounds(host, services.preferences, this);
    this.#runtime.afterFrame = () => this.sounds.flush();
    this.menus.onOpen = () => this.sounds.hush();
    this.#terminal.beforeSuspend = () => this.sounds.stop();
  }

  get words(): Words {
    return this.#themes.words;
  }

  get cardStyles(): readonly CardStyle[] {
    return this.#themes.theme.cardStyles;
  }

  get cardStyle(): CardStyle {
    return this.#themes.theme.cardStyle;
  }

  async loadLanguage(): Promise<void> {
    this.language = await detectLanguage(this.#host, this.preferences.current.language);
    this.#themes.words = await LANGUAGES[this.language].load();
  }

  ask<T>(question: Question<T>): Promise<T | undefined> {
    return this.menus.ask(question);
  }

  /** The preview has said it already. */
  introduce(): void {}

  async start(info: RoundInfo, view: View, cheatSheet?: BoardView): Promise<GameExit | undefined> {
    this.sounds.hush();
    await askLanguages(this, info);
    this.#hasFlips = info.resumed;
    this.#themes.avatars = avatarsOf(
      info.players,
      this.preferences.current,
      info.faces.map(({ text }) => text),
    );
    const shown = withShownNames(info, this.words);
    this.#open(playScene(shown, view, openingNews(shown, view, this.words), cheatSheet));
    return exitIn(await this.#run({ kind: 'start' }));
  }

  /** One at a time. Going back from the first leaves the lesson. */
  async meet(pairs: readonly Pair[], deck: Deck): Promise<boolean> {
    const { lesson } = this.words;
    const cards = cardsOf(pairs, deck);
    await askLanguages(this, cards);
    let place = 0;
    for (let pair = pairs[0]; pair; pair = pairs[place]) {
      const step = this.menus.choose({
        title: lesson.newPair(place + 1, pairs.length),
        panels: [{ kind: 'pairs', pairs: [pair], faces: sidesOf([pair]).map((side) => faceIn(cards, side)) }],
        choices: [{ value: 1, name: place + 1 < pairs.length ? lesson.next : lesson.askMe }],
      });
      // The pair is said once its screen is open, because opening one ends all speech.
      this.sounds.say(sidesOf([pair]), cards);
      place += (await step) ?? -1;
    }
    return place > 0;
  }

  async pick(view: View, pointedAt?: number): Promise<Position | GameExit> {
    const reply = await this.#run({ kind: 'pick', view, pointedAt });
    return reply.kind === 'pick' ? reply.position : (exitIn(reply) ?? this.pick(view, pointedAt));
  }

  async watch(choice: BotPick, view: View): Promise<GameExit | undefined> {
    return exitIn(await this.#run({ kind: 'watch', choice, view }));
  }

  async show(outcome: Outcome, view: View): Promise<GameExit | undefined> {
    this.#hasFlips ||= outcome.kind !== 'refused';
    this.sounds.flip(outcome, view, this.#stage.scene.info);
    return exitIn(await this.#run({ kind: 'show', outcome, view }));
  }

  async finish(result: Result, offers: readonly Offer[]): Promise<Offer> {
    this.celebrate();
    this.#open(endScene(this.#stage.scene.info, result, offers, isAnimated(this.#stage)));
    try {
      const reply = await this.#run({ kind: 'start' });
      return reply.kind === 'next' ? reply.next : 'home';
    } catch (error) {
      if (isInputEnded(error)) return 'quit';
      throw error;
    }
  }

  celebrate(): void {
    this.sounds.play('ending');
  }

  soundRow(deck?: Deck): Choice<() => Promise<undefined>> {
    return soundRow(this, deck && cardsOf(deck.pairs.slice(0, PAIRS_SAMPLED), deck));
  }

  tell(text: string): void {
    this.#services.notices.tell(text);
    this.#terminal.stopWaiting();
  }

  chooseCardStyle(style: CardStyle): void {
    this.preferences.change((old) => withCardStyle(old, style, this.cardStyles[0]));
  }

  wouldLosePictures(round: Round): boolean {
    const { size, theme } = this.#runtime.window;
    return losesPictures(withShownNames(roundInfoOf(round), this.words), round.deal, size, theme);
  }

  waitFor<T>(work: Promise<T>, text: string): Promise<T> {
    const cancel = this.#host.clock.after(PATIENCE_MS, () => {
      const { size, theme } = this.#runtime.window;
      this.#terminal.paint(centred(paragraph(text, theme.dim, size.width), size));
    });
    return work.finally(cancel);
  }

  interruptibly<T>(work: () => T, isSlow: boolean): T {
    return this.#terminal.interruptibly(work, isSlow);
  }

  close(): Promise<void> {
    this.sounds.stop();
    this.#themes.close();
    return this.#terminal.close();
  }

  #open(scene: Scene): void {
    this.#stage = { ...this.#runtime.window, scene, now: this.#services.clock.now() };
  }

  /** Runs the screen until it has done what the cue asks, or until the players depart. */
  async #run(cue: Cue): Promise<Reply> {
    const at = this.#services.clock.now();
    let first = updateStage({ ...this.#stage, ...this.#runtime.window }, { ...cue, at });
    for (;;) {
      const { model, reply } = await this.#runtime.run(STAGE_SCREEN, first);
      this.#stage = model;
      const chosen = reply.kind === 'menu' ? await this.#openMenu() : reply;
      first = { model: this.#stage };
      if (!chosen) continue;
      if (chosen.kind !== 'quit') return chosen;
      if (model.scene.kind === 'end') return { kind: 'next', next: 'quit' };
      throw new Stop('quit');
    }
  }

  /** What Esc opens over a game or its end screen. Undefined, if the game goes on. */
  async #openMenu(): Promise<Reply | undefined> {
    const { clock } = this.#services;
    clock.setRunning(false);
    this.menus.backdrop = this.#stage;
    try {
      const chosen = await chooseInGameMenu(this.#stage.scene, this.#hasFlips, this);
      if (chosen?.kind !== 'cheat-sheet') return chosen;
      this.#stage = { ...this.#stage, overlay: chosen };
      return undefined;
    } finally {
      this.menus.backdrop = undefined;
      clock.setRunning(true);
    }
  }
}

function exitIn({ kind }: Reply): GameExit | undefined {
  return kind === 'home' || kind === 'new-deal' ? kind : undefined;
}
