import type { Position } from '../../core/grid.ts';
import { type BoardView, type Outcome, type View, whichCard } from '../../core/view.ts';
import type { Deck } from '../../decks/deck.ts';
import { meansPlayAgain } from '../../game/answers.ts';
import { completed } from '../../game/later.ts';
import { nameAt, opensWithCheatSheet, type RoundInfo } from '../../game/round-info.ts';
import { Stop } from '../../game/stop.ts';
import { VARIANTS } from '../../game/variants.ts';
import type { Result } from '../../history/result.ts';
import { abilitiesOf } from '../../terminal/abilities.ts';
import type { Host } from '../../terminal/host.ts';
import { counted } from '../../text/phrases.ts';
import { Conversation } from '../conversation.ts';
import { lettersGrid, symbolsGrid } from '../grids.ts';
import { summaryText } from '../list-summary.ts';
import type { SpokenFrontEnd, Teacher } from '../menu-front-ends.ts';
import type { Question } from '../menus.ts';
import { dailySentences, resultSentences, reviewSentences } from './ending.ts';
import { Narrator } from './narrator.ts';
import { asSaid, type Request, readRequest } from './requests.ts';
import { FAREWELL, SpokenMenus } from './spoken-menus.ts';
import { SpokenTeacher } from './spoken-teacher.ts';
import { SPOKEN } from './spoken-words.ts';

/** Short sentences for a screen reader. No meaning rests on a sign, or on where a word stands. */
export class SpokenUi implements SpokenFrontEnd {
  readonly kind = 'spoken';
  readonly words = SPOKEN;
  readonly menus: SpokenMenus;
  readonly teacher: Teacher;
  readonly #host: Host;
  readonly #talk: Conversation;
  readonly #withReview: boolean;
  /** These two are set by `start`, which comes before everything that reads them. */
  #info!: RoundInfo;
  #narrator!: Narrator;
  /** What `again` repeats. The next flip replaces it, so an earlier miss can't be heard twice. */
  #latest: string[] = [];
  #hasSaidOrder = false;
  #turns = 0;

  constructor(host: Host, withReview: boolean) {
    this.#host = host;
    this.#withReview = withReview;
    this.#talk = new Conversation(host, 'Welcome to Memory.');
    this.menus = new SpokenMenus(this.#talk);
    this.teacher = new SpokenTeacher(this.#talk, this.menus);
  }

  ask<T>(question: Question<T>): Promise<T | undefined> {
    return this.menus.askOrGoHome(question);
  }

  async start(info: RoundInfo, view: View, cheatSheet?: BoardView): Promise<undefined> {
    const narrator = new Narrator(info);
    this.#info = info;
    this.#narrator = narrator;
    this.#latest = narrator.situation(view);
    this.#hasSaidOrder = false;
    this.#turns = info.solo?.turns ?? 0;
    this.#talk.say(
      ...narrator.opening(view),
      ...(cheatSheet && opensWithCheatSheet(info) ? narrator.cheatSheet(cheatSheet) : []),
      'At any card, type help to hear what you can ask.',
      ...this.#latest,
    );
  }

  async pick(view: View, pointedAt?: number): Promise<Position> {
    if (pointedAt !== undefined)
      this.#talk.say(`The helping hand points to ${this.#narrator.place(view, pointedAt)}.`);
    for (;;) {
      const request = readRequest(await this.#talk.ask(this.#cardPrompt(view)), this.#info.rules);
      if (request.kind === 'pick') return request.position;
      this.#talk.say(...(await this.#answer(request, view)));
      if (request.kind === 'quit') throw new Stop('quit');
    }
  }

  watch(): Promise<undefined> {
    return this.#talk.yieldToEvents();
  }

  async show(outcome: Outcome, view: View): Promise<undefined> {
    const narrator = this.#narrator;
    if (outcome.kind === 'refused') {
      this.#talk.say(narrator.refusal(outcome.reason, view));
      return;
    }
    const first = narrator.flip(view, outcome.first);
    if (outcome.kind === 'opened') {
      this.#latest = [first];
      this.#talk.say(first);
      return;
    }
    const rest = [narrator.flip(view, outcome.second), ...narrator.turnEnd(outcome, view)];
    this.#latest = [first, ...rest];
    this.#turns++;
    this.#talk.say(...rest);
  }

  async finish(first: Result): Promise<'again' | 'home' | 'quit'> {
    const result = this.#info.solo ? await completed(first) : first;
    this.#talk.say(
      ...resultSentences(this.#info, result),
      ...(this.#withReview ? reviewSentences(this.#info, result) : []),
      ...dailySentences(result),
    );
    const answer = await this.#talk.lastAnswer(() =>
      this.menus.askLine('Play again? Press Enter for yes, or type no: '),
    );
    if (meansPlayAgain(answer)) return 'again';
    this.menus.isHomeWanted = asSaid(answer) === 'menu';
    if (this.menus.isHomeWanted) return 'home';
    this.#talk.say(FAREWELL);
    return 'quit';
  }

  introduce(deck: Deck): void {
    if (deck.report) this.#talk.say(summaryText(deck.report, SPOKEN));
  }

  close(): void {
    this.#talk.close();
  }

  #cardPrompt(view: View): string {
    const [name, card] = [nameAt(this.#info, view.turn), `${whichCard(view)} card`];
    if (this.#hasSaidOrder) return `${name}, ${card}: `;
    this.#hasSaidOrder = true;
    return `${name}, for your ${card}, type ${this.#narrator.order}: `;
  }

  async #answer(request: Exclude<Request, { kind: 'pick' }>, view: View): Promise<string[]> {
    switch (request.kind) {
      case 'line':
        return this.#narrator.line(view, request.axis, request.number);
      case 'left':
        return this.#narrator.left(view);
      case 'score':
        return [...this.#narrator.score(view), ...(await this.#soloScore())];
      case 'again':
        return this.#latest;
      case 'board': {
        const isLetters = VARIANTS[this.#info.rules].dialogue === 'letters';
        return [isLetters ? lettersGrid(view) : symbolsGrid(view, this.#info, abilitiesOf(this.#host).emoji)];
      }
      case 'help':
        return this.#narrator.help();
      case 'quit':
        return [FAREWELL];
      case 'unknown':
        return [`Type ${this.#narrator.order}, with a space between, or type help.`];
    }
  }

  async #soloScore(): Promise<string[]> {
    const { solo } = await completed(this.#info);
    if (!solo) return [];
    const best = solo.bestTurns ? ` Your best is ${counted(solo.bestTurns, 'turn')}.` : '';
    return [`${counted(this.#turns, 'turn')} so far. Par is ${SPOKEN.decimal(solo.par)}.${best}`];
  }
}
