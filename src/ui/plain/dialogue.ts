import type { BotPick } from '../../bots/knowledge.ts';
import { type Position, positionOf } from '../../core/grid.ts';
import type { BoardView, Outcome, View } from '../../core/view.ts';
import type { Deck } from '../../decks/deck.ts';
import { meansPlayAgain, meansQuit, readPosition } from '../../game/answers.ts';
import { completed } from '../../game/later.ts';
import { nameAt, opensWithCheatSheet, type RoundInfo } from '../../game/round-info.ts';
import { Stop } from '../../game/stop.ts';
import { VARIANTS } from '../../game/variants.ts';
import type { Result } from '../../history/result.ts';
import { complain, type Host } from '../../terminal/host.ts';
import { Conversation } from '../conversation.ts';
import type { PlainFrontEnd, Prompt } from '../front-end.ts';
import { droppedText, summaryText } from '../list-summary.ts';
import { parText, reviewTable } from '../review-table.ts';
import { dailyLine, refusalText, winnersText } from '../sentences.ts';
import { ENGLISH } from '../words/english.ts';

/** What the two plain dialogues share. Scripts depend on every word that they print. */
export abstract class Dialogue implements PlainFrontEnd {
  readonly kind = 'plain';
  readonly words = ENGLISH;
  protected readonly talk: Conversation;
  /** Set by `start`, which comes before everything that reads it. */
  protected info!: RoundInfo;
  protected readonly host: Host;
  readonly #withReview: boolean;

  constructor(host: Host, withReview: boolean, greeting?: string) {
    this.host = host;
    this.#withReview = withReview;
    this.talk = new Conversation(host, greeting);
  }

  abstract show(outcome: Outcome, view: View): Promise<undefined>;
  protected abstract grid(board: BoardView): string;
  /** Prints whatever comes before a card is picked. */
  protected abstract introducePick(view: View): void;
  protected abstract cardPrompt(view: View): string;

  async ask<T>({ prompt, read }: Prompt<T>): Promise<T> {
    for (;;) {
      const answer = read(await this.talk.ask(`${prompt} `));
      if ('value' in answer) return answer.value;
      this.talk.say(answer.refusal);
    }
  }

  async start(info: RoundInfo, _view: View, cheatSheet?: BoardView): Promise<undefined> {
    this.info = info;
    if (info.practice) this.talk.say(ENGLISH.solo.practice);
    if (cheatSheet && opensWithCheatSheet(info))
      this.talk.say('*** Cheat Sheet ***', this.grid(cheatSheet), '*** End Cheat Sheet ***');
  }

  async pick(view: View, pointedAt?: number): Promise<Position> {
    for (;;) {
      this.introducePick(view);
      if (pointedAt !== undefined) this.talk.say(`Helping hand: try ${this.#typedPlace(view, pointedAt)}`);
      const position = readPosition(await this.askOrQuit(this.cardPrompt(view)), this.info.rules);
      if (position) return position;
      this.talk.say(refusalText('form', this.info.rules));
    }
  }

  async watch({ cell }: BotPick, view: View): Promise<undefined> {
    await this.talk.yieldToEvents();
    this.introducePick(view);
    this.talk.say(`${nameAt(this.info, view.turn)} picks ${this.#typedPlace(view, cell)}`);
  }

  async finish(first: Result): Promise<'again' | 'quit'> {
    // Of all that the stored games add, only the daily board's streak is printed.
    const result = this.info.rules === 'daily' ? await completed(first) : first;
    this.talk.say(winnersText(this.info, result.view));
    if (this.#withReview)
      this.talk.say('', ...reviewTable(this.info, result).concat(parText(result) ?? []), '');
    const line = dailyLine(result);
    if (line) this.talk.say(line);
    const answer = await this.talk.lastAnswer(() =>
      this.talk.ask('Play again? <ENTER> an empty string to play again: '),
    );
    if (meansPlayAgain(answer)) return 'again';
    this.talk.say(ENGLISH.farewell);
    return 'quit';
  }

  introduce(deck: Deck): void {
    if (!deck.report) return;
    this.talk.say(summaryText({ ...deck.report, dropped: [] }, ENGLISH));
    // Scripts rely on that line staying as it is, so the rest is only for a person who is watching.
    const { dropped } = deck.report;
    if (dropped.length > 0 && this.host.stderr.isTTY) complain(this.host, droppedText(dropped, ENGLISH));
  }

  close(): void {
    this.talk.close();
  }

  #typedPlace(view: View, cell: number): string {
    return VARIANTS[this.info.rules].axes.map((axis) => positionOf(view, cell)[axis]).join(' ');
  }

  protected async askOrQuit(prompt: string): Promise<string> {
    const answer = await this.talk.ask(prompt);
    if (!meansQuit(answer)) return answer;
    this.talk.say(ENGLISH.farewell);
    throw new Stop('quit');
  }
}
