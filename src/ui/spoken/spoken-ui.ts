import { BOT_LEVELS } from '../../bots/levels.ts';
import type { Position } from '../../core/grid.ts';
import { type BoardView, type Outcome, type View, whichCard } from '../../core/view.ts';
import type { DeckRecipe } from '../../decks/deal.ts';
import type { Effort } from '../../game/records.ts';
import type { Result } from '../../game/result.ts';
import { nameAt, type Seating } from '../../game/seating.ts';
import { Stop } from '../../game/stop.ts';
import type { Next, Question, Ui } from '../../game/ui.ts';
import { counted } from '../../text/phrases.ts';
import { Conversation } from '../conversation.ts';
import { complain, type Host } from '../terminal/host.ts';
import { dailySentences, resultSentences, reviewSentences, withPoints } from './ending.ts';
import { withSignsNamed } from './face-names.ts';
import { Narrator } from './narrator.ts';
import { type Request, readRequest } from './requests.ts';

const FAREWELL = 'Goodbye.';
const LEVEL = `(${BOT_LEVELS.join('|')})`;
/** `easy bot` or `bot easy`, which need no sign. */
const BOT_IN_WORDS = new RegExp(`(?<=^|,) *(?:${LEVEL} bot|bot ${LEVEL}) *(?=,|$)`, 'gi');

/** Short sentences for a screen reader. No meaning rests on a sign, or on where a word stands. */
export class SpokenUi implements Ui {
  readonly #host: Host;
  readonly #talk: Conversation;
  readonly #withReview: boolean;
  /** These two are set by `start`, which comes before everything that reads them. */
  #seating!: Seating;
  #narrator!: Narrator;
  /** What `again` repeats. The next flip replaces it, so an earlier miss can't be heard twice. */
  #latest: string[] = [];
  #hasSaidOrder = false;
  #turns = 0;
  #best: Effort | undefined;

  constructor(host: Host, withReview: boolean) {
    this.#host = host;
    this.#withReview = withReview;
    this.#talk = new Conversation(host);
  }

  greet(): void {
    this.#talk.say('Welcome to Memory.');
  }

  ask<T>({ prompt, spokenPrompt = prompt, read }: Question<T>): Promise<T> {
    return this.#talk.askUntilValid({
      prompt: spokenPrompt,
      read(text) {
        const answer = read(text.replace(BOT_IN_WORDS, 'bot:$1$2'));
        return 'value' in answer ? answer : { refusal: `${answer.refusal.replace(/bot:(\w+)/g, '$1 bot')}.` };
      },
    });
  }

  async start(seating: Seating, view: View, cheatSheet?: BoardView): Promise<void> {
    const narrator = new Narrator(seating);
    this.#seating = seating;
    this.#narrator = narrator;
    this.#latest = narrator.situation(view);
    this.#hasSaidOrder = false;
    this.#turns = seating.solo?.turns ?? 0;
    this.#best = undefined;
    this.#talk.say(
      ...narrator.opening(view),
      ...(cheatSheet ? narrator.cheatSheet(cheatSheet) : []),
      'At any card, type help to hear what you can ask.',
      ...this.#latest,
    );
  }

  showBest(best: Effort): void {
    this.#best = best;
  }

  async pick(view: View, pointedAt?: number): Promise<Position> {
    if (pointedAt !== undefined)
      this.#talk.say(`The helping hand points to ${this.#narrator.place(view, pointedAt)}.`);
    for (;;) {
      const request = readRequest(await this.#talk.ask(this.#cardPrompt(view)), this.#seating.rules);
      if (request.kind === 'pick') return request.position;
      this.#talk.say(...this.#answer(request, view));
      if (request.kind === 'quit') throw new Stop('quit');
    }
  }

  watch(): Promise<void> {
    return this.#talk.yieldToEvents();
  }

  async show(outcome: Outcome, view: View): Promise<void> {
    const narrator = this.#narrator;
    if (outcome.kind === 'refused') return this.#talk.say(narrator.refusal(outcome.reason, view));
    const first = narrator.flip(view, outcome.first);
    if (outcome.kind === 'opened') {
      this.#latest = [first];
      return this.#talk.say(first);
    }
    const rest = [narrator.flip(view, outcome.second), ...narrator.verdict(outcome, view)];
    this.#latest = [first, ...rest];
    this.#turns++;
    this.#talk.say(...rest);
  }

  async finish(result: Result): Promise<Next> {
    this.#talk.say(
      ...resultSentences(this.#seating, result),
      ...(this.#withReview ? reviewSentences(this.#seating, result) : []),
      ...dailySentences(result),
    );
    if (await this.#talk.wantsAnotherGame('Play again? Press Enter for yes, or type no: ')) return 'again';
    this.#talk.say(FAREWELL);
    return 'stop';
  }

  introduce({ deck }: DeckRecipe): void {
    // The summary quotes the sign that parts the two sides.
    if (deck.summary)
      this.#talk.say(deck.summary.replace(/"([^\p{L}\d"]+)"/gu, (_, sign) => withSignsNamed(sign, '')));
  }

  warn(message: string): void {
    complain(this.#host, message);
  }

  close(): void {
    this.#talk.close();
  }

  #cardPrompt(view: View): string {
    const [name, card] = [nameAt(this.#seating, view.turn), `${whichCard(view)} card`];
    if (this.#hasSaidOrder) return `${name}, ${card}: `;
    this.#hasSaidOrder = true;
    return `${name}, for your ${card}, type ${this.#narrator.order}: `;
  }

  #answer(request: Exclude<Request, { kind: 'pick' }>, view: View): string[] {
    switch (request.kind) {
      case 'line':
        return this.#narrator.line(view, request.axis, request.number);
      case 'left':
        return this.#narrator.left(view);
      case 'score':
        return [...this.#narrator.score(view), ...this.#soloScore()];
      case 'again':
        return this.#latest;
      case 'help':
        return this.#narrator.help();
      case 'quit':
        return [FAREWELL];
      case 'unknown':
        return [`Type ${this.#narrator.order}, with a space between, or type help.`];
    }
  }

  #soloScore(): string[] {
    const { solo } = this.#seating;
    if (!solo) return [];
    const best = this.#best ? ` Your best is ${counted(this.#best.turns, 'turn')}.` : '';
    return [`${counted(this.#turns, 'turn')} so far. Par is ${withPoints(solo.par.toFixed(1))}.${best}`];
  }
}
