// Menus and questions by ear. A choice is taken by its number or by its name.

import { BOT_LEVELS } from '../../bots/bot.ts';
import { type Answer, readNumber } from '../../game/answers.ts';
import { completed } from '../../game/later.ts';
import { Stop } from '../../game/stop.ts';
import { compact } from '../../text/collections.ts';
import { printable } from '../../text/safe.ts';
import type { Conversation } from '../conversation.ts';
import type { Prompt } from '../front-end.ts';
import type { Choice, HelpTopic, Menu, Menus, Panel, Question } from '../menus.ts';
import { pairInWords } from './face-names.ts';
import { helpSentences } from './help.ts';
import { asSaid } from './requests.ts';
import { progressSentence, statsSentences } from './stats-sentences.ts';

export const FAREWELL = 'Goodbye.';
const LEVEL = `(${BOT_LEVELS.join('|')})`;
/** `easy bot` or `bot easy`, which need no sign. */
const BOT_IN_WORDS = new RegExp(`(?<=^|,) *(?:${LEVEL} bot|bot ${LEVEL}) *(?=,|$)`, 'gi');

export class SpokenMenus implements Menus {
  /** Whether `menu` has been typed somewhere else. Every step then goes back, until the home menu is read out. */
  isHomeWanted = false;
  /** Whether the players came from the home menu, so that going back leads to it, and not to its question. */
  #isHomeOpen = false;
  readonly #talk: Conversation;
  #lastRemarks: readonly string[] = [];

  constructor(talk: Conversation) {
    this.#talk = talk;
  }

  async ask<T>({
    prompt,
    read,
    readLines,
    keepsRefused,
    helpTopic,
  }: Prompt<T> & Omit<Question<unknown>, 'read'>): Promise<T> {
    for (;;) {
      const line = await this.askLine(`${prompt} `, helpTopic, readLines !== undefined);
      // Questions that keep a refused line ask for a path or a pair, in which `easy bot` is only text.
      const answer = read(keepsRefused ? line : line.replace(BOT_IN_WORDS, 'bot:$1$2'));
      if ('value' in answer) return answer.value;
      this.#talk.say(`${answer.refusal}.`);
    }
  }

  /** For a question about the players or the board, at which `menu` is no answer. */
  async askOrGoHome<T>(question: Question<T>): Promise<T | undefined> {
    if (this.isHomeWanted) return undefined;
    const read = (text: string): Answer<T | undefined> => {
      this.isHomeWanted = asSaid(text) === 'menu';
      return this.isHomeWanted ? { value: undefined } : question.read(text);
    };
    return this.ask({ ...question, read });
  }

  async choose<T>(menu: Menu<T>): Promise<T | undefined> {
    if (this.isHomeWanted && menu.kind !== 'home') return undefined;
    if (menu.typing) return this.#typeOrChoose(menu, menu.typing);
    const whole = await completed(menu);
    const { choices } = whole;
    this.#talk.say(
      ...(whole.panels ?? []).flatMap(sentencesOf),
      printable(whole.title),
      ...numbered(choices),
    );
    return this.ask({
      prompt: 'Type a number, or press Enter to go back:',
      helpTopic: menu.helpTopic,
      read(text): Answer<T | undefined> {
        const choice = choiceIn(text, choices);
        return choice || text.trim() === '' ? { value: choice?.value } : outOfRange(choices);
      },
    });
  }

  async confirm(title: string, remarks: readonly string[] = []): Promise<boolean> {
    return /^y(es)?$/.test(
      asSaid(await this.askLine(`${[...remarks, title].map(printable).join('\n')} Type yes or no: `)),
    );
  }

  /** `help` and `quit` work at every question, so neither is ever taken for an answer. */
  async askLine(prompt: string, helpTopic?: HelpTopic, expectsPastes = false): Promise<string> {
    for (;;) {
      const line = await (expectsPastes ? this.#talk.askAmidPastes(prompt) : this.#talk.ask(prompt));
      if (asSaid(line) === 'quit') {
        this.#talk.say(FAREWELL);
        throw new Stop('quit');
      }
      if (asSaid(line) !== 'help') return line;
      this.#talk.say(...helpSentences(helpTopic));
    }
  }

  /** A number is an answer like any other, until `menu` has listed the choices. */
  async #typeOrChoose<T>(menu: Menu<T>, question: Question<T>): Promise<T | undefined> {
    const isHome = menu.kind === 'home';
    let listed: readonly Choice<T>[] = [];
    const read = (text: string): Answer<{ value: T | undefined } | 'menu'> => {
      const choice = choiceIn(text, listed);
      if (choice || asSaid(text) === 'menu') return { value: choice ?? 'menu' };
      if (listed.length > 0 && readNumber(asSaid(text)) !== undefined) return outOfRange(listed);
      if (!isHome && asSaid(text) === 'back') return { value: { value: undefined } };
      const answer = question.read(text);
      return 'value' in answer ? { value: answer } : answer;
    };
    const startsWithList = isHome && (this.isHomeWanted || this.#isHomeOpen);
    const usualPrompt = startsWithList ? question.prompt : this.#introduce(menu, question);
    this.isHomeWanted = false;
    for (let wantsList = startsWithList; ; wantsList = true) {
      if (isHome) this.#isHomeOpen = wantsList;
      if (wantsList) {
        listed = (await completed(menu)).choices;
        this.#talk.say(...numbered(listed));
      }
      const prompt = wantsList && isHome ? "Type a number, or the first player's name:" : usualPrompt;
      const answer = await this.ask({ ...question, prompt, read });
      if (answer !== 'menu') return answer.value;
    }
  }

  /** Says what stands above a menu's question, but only once. Returns the prompt to ask with. */
  #introduce<T>({ kind, title, panels = [] }: Menu<T>, { prompt }: Question<T>): string {
    const remarks = panels.flatMap(sentencesOf);
    const news = remarks.filter((sentence) => !this.#lastRemarks.includes(sentence));
    const saved = panels.find((panel) => panel.kind === 'saved');
    this.#lastRemarks = remarks;
    if (saved) {
      this.#talk.say(...sentencesOf(saved));
      return 'Next pair:';
    }
    if (kind !== 'home') this.#talk.say(`${printable(title)}.`, ...news);
    else this.#talk.say('Type names to play the letters game, or type menu to hear the other games.');
    return prompt;
  }
}

export function numbered(choices: readonly Choice<unknown>[]): string[] {
  return choices.map(({ name, state, about }, index) =>
    printable(`${index + 1} is ${compact([name, state, about]).join(': ')}.`),
  );
}

function choiceIn<T>(text: string, choices: readonly Choice<T>[]): Choice<T> | undefined {
  const number = readNumber(asSaid(text));
  return number === undefined
    ? choices.find(({ name }) => asSaid(name) === asSaid(text))
    : choices[number - 1];
}

const outOfRange = ({ length }: readonly unknown[]): { refusal: string } => ({
  refusal: `The numbers go from 1 to ${length}`,
});

function sentencesOf(panel: Panel): string[] {
  switch (panel.kind) {
    case 'text':
      return [printable(panel.text)];
    case 'answers':
      return [];
    case 'pairs':
      return panel.pairs.map((pair) => `${pairInWords(pair)}.`);
    case 'saved':
      return [`Saved: ${pairInWords(panel.pair)}.`];
    case 'progress':
      return panel.people.map((person) => `${progressSentence(person)}.`);
    case 'scores':
      return statsSentences(panel.stats, panel.learning);
  }
}
