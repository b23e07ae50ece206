// A lesson in sentences. There is no board to find one's way on: each question has numbered choices.

import { type Position, positionOf } from '../../core/grid.ts';
import { type BoardView, type Outcome, openFaces, type View } from '../../core/view.ts';
import type { Pair } from '../../decks/deck.ts';
import type { RoundInfo } from '../../game/round-info.ts';
import { counted } from '../../text/phrases.ts';
import type { Conversation } from '../conversation.ts';
import type { Teacher } from '../menu-front-ends.ts';
import { pairSentence, usualName } from './face-names.ts';
import type { SpokenMenus } from './spoken-menus.ts';

export class SpokenTeacher implements Teacher {
  readonly #talk: Conversation;
  readonly #menus: SpokenMenus;
  #pairs: readonly Pair[] = [];
  #cards: BoardView['cells'] = [];
  #pairsLeft = 0;

  constructor(talk: Conversation, menus: SpokenMenus) {
    this.#talk = talk;
    this.#menus = menus;
  }

  async meet(pairs: readonly Pair[]): Promise<boolean> {
    this.#talk.say(`You have ${counted(pairs.length, 'new pair')}.`, ...pairs.map(pairSentence));
    await this.#menus.askLine('Press Enter to be asked: ');
    return true;
  }

  async start({ pairs, lesson }: RoundInfo, _view: View, sheet?: BoardView): Promise<undefined> {
    this.#pairs = pairs;
    this.#cards = sheet?.cells ?? [];
    this.#pairsLeft = lesson?.pairsLeft ?? 0;
  }

  async pick(view: View): Promise<Position> {
    const choices = this.#cards.flatMap((card, cell) =>
      view.cells[cell]?.state === 'down' &&
      'face' in card &&
      this.#pairs.some(({ back }) => back === card.face)
        ? { value: cell, name: usualName(card.face) }
        : [],
    );
    const question = `${this.#pairsLeft} to go. What goes with ${usualName(openFaces(view)[0] ?? '')}?`;
    return positionOf(view, await this.#menus.insist(question, choices));
  }

  /** By ear there is no tune. */
  celebrate(): void {}

  watch(): Promise<undefined> {
    return this.#talk.yieldToEvents();
  }

  async show(outcome: Outcome): Promise<undefined> {
    if (outcome.kind === 'matched') this.#pairsLeft--;
    if (outcome.kind !== 'matched' && outcome.kind !== 'missed') return;
    const pair = this.#pairs.find(({ front }) => front === outcome.first.face);
    this.#talk.say(outcome.kind === 'matched' || !pair ? 'Right.' : `No. ${pairSentence(pair)}`);
  }
}
