import type { Choice } from '../../bots/knowledge.ts';
import { type Position, positionOf } from '../../core/grid.ts';
import type { BoardView, Outcome, View } from '../../core/view.ts';
import type { Result, Seating, Ui } from '../../play.ts';
import { EXIT, InputEnded, Stop } from '../../stop.ts';
import { axesFor, meansPlayAgain, meansQuit, readPosition } from '../answers.ts';
import type { Question } from '../questions.ts';
import { parText, reviewTable } from '../review-table.ts';
import { complain } from '../text.ts';
import { nameAt, refusalText, winnersText } from '../words.ts';
import { Conversation } from './conversation.ts';

const FAREWELL = 'Memory Game terminating';

/** What the two plain dialogues share. Scripts depend on every word that they print. */
export abstract class Dialogue implements Ui {
  protected readonly talk: Conversation;
  /** Set by `start`, which comes before everything that reads it. */
  protected seating!: Seating;
  readonly #withReview: boolean;

  constructor(ending: AbortSignal, withReview: boolean) {
    this.#withReview = withReview;
    this.talk = new Conversation(ending);
  }

  abstract show(outcome: Outcome, view: View): Promise<void>;
  protected abstract grid(board: BoardView): string;
  /** Prints whatever comes before a card is picked. */
  protected abstract introducePick(view: View): void;
  protected abstract cardPrompt(view: View): string;

  async ask<T>(question: Question<T>): Promise<T> {
    for (;;) {
      const reading = question.read(await this.talk.ask(`${question.prompt} `));
      if ('value' in reading) return reading.value;
      this.talk.say(reading.refusal);
    }
  }

  async start(seating: Seating, _view: View, cheatSheet?: BoardView): Promise<void> {
    this.seating = seating;
    if (cheatSheet) this.talk.say('*** Cheat Sheet ***', this.grid(cheatSheet), '*** End Cheat Sheet ***');
  }

  async pick(view: View): Promise<Position> {
    for (;;) {
      this.introducePick(view);
      const position = readPosition(await this.askOrQuit(this.cardPrompt(view)), this.seating.rules);
      if (position) return position;
      this.talk.say(refusalText('form', this.seating.rules));
    }
  }

  async watch({ cell }: Choice, view: View): Promise<void> {
    await this.talk.breathe();
    this.introducePick(view);
    const numbers = axesFor(this.seating.rules).map((axis) => positionOf(view, cell)[axis]);
    this.talk.say(`${nameAt(this.seating, view.turn)} picks ${numbers.join(' ')}`);
  }

  async finish(result: Result): Promise<boolean> {
    this.talk.say(winnersText(this.seating, result.view));
    if (this.#withReview)
      this.talk.say('', ...reviewTable(this.seating, result).concat(parText(result) ?? []), '');
    try {
      if (meansPlayAgain(await this.talk.ask('Play again? <ENTER> an empty string to play again: ')))
        return true;
    } catch (error) {
      if (!(error instanceof InputEnded)) throw error;
    }
    this.talk.say(FAREWELL);
    return false;
  }

  note(text: string): void {
    this.talk.say(text);
  }

  warn(message: string): void {
    complain(message);
  }

  close(): void {
    this.talk.close();
  }

  protected async askOrQuit(prompt: string): Promise<string> {
    const answer = await this.talk.ask(prompt);
    if (!meansQuit(answer)) return answer;
    this.talk.say(FAREWELL);
    throw new Stop(EXIT.done);
  }
}
