import { input } from '@inquirer/prompts';
import { type Answer, isTooLong, LINE_TOO_LONG } from '../../../game/answers.ts';
import type { Question } from '../../../game/ui.ts';
import { printable } from '../../../text/safe.ts';
import { wrapped } from '../blocks.ts';
import type { Pages } from './pages.ts';
import { promptTheme } from './prompt-theme.ts';

export interface Answered<T> {
  readonly value: T;
  readonly text: string;
}

export function answerTo<T>(question: Question<T>, text: string): Answer<T> {
  return isTooLong(text) ? { refusal: LINE_TOO_LONG } : question.read(text);
}

/** Asks for a line of text, under the lines `above`. */
export function askText<T>(
  pages: Pages,
  question: Question<T>,
  above: readonly string[] = [],
): Promise<Answered<T> | undefined> {
  const { theme } = pages;
  return pages.run({
    takes: 'text',
    heading: (size) =>
      pages.heading(size, [
        ...above.flatMap((text) => wrapped(text, {}, size.width)),
        ...(question.hint ? wrapped(question.hint, theme.dim, size.width) : []),
      ]),
    async prompt(context) {
      let value: T | undefined;
      const validate = (text: string): string | true => {
        const answer = answerTo(question, text);
        if ('refusal' in answer) return answer.refusal;
        value = answer.value;
        return true;
      };
      const text = await input(
        { message: question.prompt, validate, transformer: printable, theme: promptTheme(theme) },
        context,
      );
      return { value: value as T, text };
    },
  });
}
