import { input } from '@inquirer/prompts';
import { type Answer, isTooLong, LINE_TOO_LONG } from '../../../game/answers.ts';
import type { Question } from '../../../game/ui.ts';
import { printable } from '../../../text/safe.ts';
import type { Theme } from '../theme.ts';
import type { PromptContext } from './page.ts';
import { promptTheme } from './prompt-theme.ts';

export interface Answered<T> {
  readonly value: T;
  readonly text: string;
}

export function answerTo<T>(question: Question<T>, text: string): Answer<T> {
  return isTooLong(text) ? { refusal: LINE_TOO_LONG } : question.read(text);
}

export async function promptFor<T>(
  question: Question<T>,
  theme: Theme,
  context: PromptContext,
): Promise<Answered<T>> {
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
}
