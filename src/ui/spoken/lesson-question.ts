// One question of a lesson by ear: how its choices are read out, and which of them a typed line means.

import { type Answer, readNumber } from '../../game/answers.ts';
import { usualName } from './face-names.ts';
import { asSaid } from './requests.ts';
import { numbered, outOfRange } from './spoken-menus.ts';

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
  const inOneLine = `Is it ${cards.map(({ name }) => name).join(', or ')}?`;
  return {
    sentences: [question, ...(isNumbered ? numbered(choices) : [inOneLine])],
    prompt: isNumbered ? 'Type a number:' : 'Type the answer:',
    read(text) {
      const card = cardMeantBy(text, cards);
      if (card) return { value: card };
      if (['', 'again'].includes(asSaid(text))) return { value: 'again' };
      return isNumbered ? outOfRange(cards) : { refusal: 'That is not one of the choices' };
    },
  };
}

/** Whether numbering these would confuse: they are all numbers, or one of them is also a choice's number. */
function areNumbers(cards: readonly AnswerCard[]): boolean {
  const isNumber = ({ face }: AnswerCard): boolean => /^[-−]?\d[\d.,/ ]*$/.test(face);
  const isChoiceNumber = ({ face }: AnswerCard): boolean => cards[(readNumber(face) ?? 0) - 1] !== undefined;
  return cards.every(isNumber) || cards.some(isChoiceNumber);
}

/** The answer itself comes before a choice's number, so that `4` means four and not the fourth. */
function cardMeantBy(text: string, cards: readonly AnswerCard[]): AnswerCard | undefined {
  const said = asSaid(text);
  if (text.trim() === '') return undefined;
  const heard = asSaid(usualName(text.trim()));
  return (
    cards.find(({ face }) => face === text.trim()) ??
    cards.find(({ face, name }) => asSaid(face) === said || asSaid(name) === said) ??
    cards.find(({ face }) => asSaid(usualName(face)) === heard) ??
    cards[(readNumber(said) ?? 0) - 1]
  );
}
