// One question of a lesson by ear: how its choices are read out, and which of them a typed line means.

import { meaningsOf } from '../../decks/meanings.ts';
import { type Answer, readNumber } from '../../game/answers.ts';
import { printable } from '../../text/safe.ts';
import { usualName } from './face-names.ts';
import { asSaid } from './requests.ts';
import { numbered } from './spoken-menus.ts';

interface AnswerCard {
  readonly cell: number;
  readonly face: string;
  readonly name: string;
}

interface LessonQuestion {
  readonly sentences: readonly string[];
  readonly prompt: string;
  /** The chosen card, or a wish to hear the question again. */
  read(text: string): Answer<AnswerCard | 'again'>;
}

export function lessonQuestion(question: string, cards: readonly AnswerCard[]): LessonQuestion {
  const isNumbered = !areNumbers(cards);
  const choices = cards.map(({ cell, name }) => ({ value: cell, name }));
  return {
    sentences: [question, ...(isNumbered ? numbered(choices) : unnumbered(cards))],
    prompt: isNumbered ? 'Type a number:' : 'Type the answer:',
    read(text) {
      const meant = cardsMeantBy(text, cards, isNumbered);
      if (meant.length === 1) return { value: meant[0] as AnswerCard };
      if (meant.length > 1) {
        const ways = meant.map((card) => `number ${cards.indexOf(card) + 1} for ${printable(card.name)}`);
        return { refusal: `That fits more than one choice. Type ${ways.join(', or ')}` };
      }
      if (['', 'again'].includes(asSaid(text))) return { value: 'again' };
      const orNumber = isNumbered ? ` or its number from 1 to ${cards.length}` : '';
      return { refusal: `That is not one of the choices. Type a choice${orNumber}, or again to hear them` };
    },
  };
}

/** A choice that has a comma or an `or` of its own would run into the next, so then each gets a sentence. */
function unnumbered(cards: readonly AnswerCard[]): string[] {
  const names = cards.map(({ name }) => name);
  if (!names.some((name) => /[,;/] |\bor\b|\p{L}[,;/]/u.test(name))) return [`Is it ${names.join(', or ')}?`];
  return names.map((name, place) => `${place === 0 ? 'One choice' : 'Another'} is ${name}.`);
}

/** Whether numbering these would confuse: they are all numbers, or one of them is also a choice's number. */
function areNumbers(cards: readonly AnswerCard[]): boolean {
  const isNumber = ({ face }: AnswerCard): boolean => /^[-−]?\d[\d.,/ ]*$/.test(face);
  const isChoiceNumber = ({ face }: AnswerCard): boolean => cards[(readNumber(face) ?? 0) - 1] !== undefined;
  return cards.every(isNumber) || cards.some(isChoiceNumber);
}

/** All the cards that a line could mean. The closest way of fitting that finds any decides. */
function cardsMeantBy(typed: string, cards: readonly AnswerCard[], isNumbered: boolean): AnswerCard[] {
  const text = typed.trim();
  const exact = cards.filter(({ face }) => face === text);
  if (text === '' || exact.length > 0) return exact;

  const said = asSaid(text);
  const ways: ((card: AnswerCard) => boolean)[] = [
    ({ face, name }) => asSaid(face) === said || asSaid(name) === said,
    ({ face }) => asSaid(usualName(face)) === asSaid(usualName(text)),
    ({ face }) => plainForm(face) === plainForm(text),
    ({ face }) => QUANTITY.exec(plainForm(face))?.[1] === plainForm(text),
    ({ face }) =>
      meaningsOf(face)
        .flatMap(withAndWithoutNotes)
        .some((meaning) => plainForm(meaning) === plainForm(text)),
  ];
  const byText = ways.map((fits) => cards.filter(fits)).find(({ length }) => length > 0) ?? [];
  const byNumber = cards[(readNumber(said.replace(/^number /, '')) ?? 0) - 1];
  // Choices that were read without numbers go by their text first.
  if (!byNumber || (byText.length > 0 && !isNumbered)) return byText;
  return [...new Set([byNumber, ...byText])];
}

/** Nobody types the note in `el ordenador (Spain)`. */
const withAndWithoutNotes = (meaning: string): string[] => [meaning, meaning.replace(/\([^()]*\)/g, '')];

/** A number with a sign or a few letters beside it, such as `50%`, `$5`, `3rd` or `12 cm`. */
const QUANTITY = /^\p{Sc}?(-?[\d./]+) ?[\p{L}\p{Sc}%°/²³]{0,4}$/u;
const THOUSANDS = /(?<![\d.,])[1-9]\d{0,2}(?:[,. ']\d{3})+(?!\d)/g;

/** A text without its accents and its end marks, and with each number written in one way. */
function plainForm(text: string): string {
  return asSaid(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|^[¿¡](?=.)|(?<=[\p{L}\p{M}])[!?]$/gu, '')
    .replace('−', '-')
    .replace(THOUSANDS, (number) => number.replace(/\D/g, ''))
    .replace(/\d*[.,]\d+/g, (number) => String(Number(number.replace(',', '.'))));
}
