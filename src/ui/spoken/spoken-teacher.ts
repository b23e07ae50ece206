// A lesson in sentences. There is no board to find one's way on: each question has its choices.

import { type Position, positionOf } from '../../core/grid.ts';
import { type BoardView, type Outcome, openFaces, type View } from '../../core/view.ts';
import type { Pair } from '../../decks/deck.ts';
import type { RoundInfo } from '../../game/round-info.ts';
import { counted } from '../../text/phrases.ts';
import { printable } from '../../text/safe.ts';
import type { Conversation } from '../conversation.ts';
import type { Teacher } from '../menu-front-ends.ts';
import {
  faceNames,
  type NameOf,
  namesAmong,
  namesInQuestions,
  pairInWords,
  usualName,
} from './face-names.ts';
import { lessonQuestion } from './lesson-question.ts';
import { asSaid } from './requests.ts';
import type { SpokenMenus } from './spoken-menus.ts';

export class SpokenTeacher implements Teacher {
  readonly #talk: Conversation;
  readonly #menus: SpokenMenus;
  #pairs: readonly Pair[] = [];
  #cards: BoardView['cells'] = [];
  #pairsLeft = 0;
  #nameOf: NameOf = usualName;

  constructor(talk: Conversation, menus: SpokenMenus) {
    this.#talk = talk;
    this.#menus = menus;
  }

  async meet(pairs: readonly Pair[]): Promise<boolean> {
    const nameOf = namesAmong(pairs);
    let answer: string;
    do {
      this.#talk.say(
        `You have ${counted(pairs.length, 'new pair')}.`,
        ...pairs.map((pair) => `${pairInWords(pair, nameOf)}.`),
      );
      answer = await this.#menus.askLine('Press Enter to be asked: ', 'lesson');
    } while (asSaid(answer) === 'again');
    return true;
  }

  async start(info: RoundInfo, _view: View, sheet?: BoardView): Promise<undefined> {
    this.#pairs = info.pairs;
    this.#nameOf = faceNames(info);
    this.#cards = sheet?.cells ?? [];
    this.#pairsLeft = info.lesson?.pairsLeft ?? 0;
  }

  async pick(view: View): Promise<Position> {
    const [asked = ''] = openFaces(view);
    const isFromFront = this.#pairs.some(({ front }) => front === asked);
    const answers = this.#pairs.map(({ front, back }) => (isFromFront ? back : front));
    const nameOf = namesInQuestions(this.#pairs, this.#nameOf);
    const cards = this.#cards.flatMap((card, cell) =>
      view.cells[cell]?.state === 'down' && 'face' in card && answers.includes(card.face)
        ? { cell, face: card.face, name: nameOf(card.face) }
        : [],
    );
    const question = lessonQuestion(`${this.#pairsLeft} to go. What goes with ${nameOf(asked)}?`, cards);
    for (;;) {
      this.#talk.say(...question.sentences.map(printable));
      const answer = await this.#menus.ask({ ...question, helpTopic: 'lesson' });
      if (answer !== 'again') return positionOf(view, answer.cell);
    }
  }

  /** By ear there is no tune. */
  celebrate(): void {}

  watch(): Promise<undefined> {
    return this.#talk.yieldToEvents();
  }

  async show(outcome: Outcome): Promise<undefined> {
    if (outcome.kind === 'matched') this.#pairsLeft--;
    if (outcome.kind !== 'matched' && outcome.kind !== 'missed') return;
    const pair = this.#pairs.find(({ front, back }) => [front, back].includes(outcome.first.face));
    this.#talk.say(
      outcome.kind === 'matched' || !pair ? 'Right.' : `No. ${pairInWords(pair, this.#nameOf)}.`,
    );
  }
}
