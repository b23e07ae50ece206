// The Inquirer prompts. Inquirer is slow to load, so this file is reached only through `import()`.

import { input, select } from '@inquirer/prompts';
import { printable } from '../../../text/safe.ts';
import type { Question } from '../../front-end.ts';
import { answerTo, type Menu } from '../../menus.ts';
import type { Theme } from '../theme.ts';
import { choiceTexts, linesIn, promptTheme } from './prompt-theme.ts';
import type { Page } from './run-prompt.ts';

export { runPrompt } from './run-prompt.ts';
export { typeOrChoosePrompt } from './type-or-choose.ts';

type Prompt<T> = Page<T>['prompt'];

/** A list has its message above it, and a blank line and a line of keys under it. */
const LINES_AROUND_LIST = 4;

export function selectPrompt<T>({ message, choices, selected }: Menu<T>, theme: Theme): Prompt<T> {
  return async (context, room, draft) => {
    const texts = choiceTexts(choices, room.width);
    const isLong = linesIn(texts) > room.height - LINES_AROUND_LIST;
    const look = promptTheme(theme, room.width, theme.words.keys.arrowsMove, theme.words.keys.enterChooses);
    // Inquirer shows the description of the choice under the cursor, which is how it tells where that is.
    const description = (index: string): string => {
      draft.active = Number(index);
      return isLong ? look.style.dim(theme.words.placeInList(draft.active + 1, choices.length)) : '';
    };
    const index = await select(
      {
        message,
        choices: texts.map((name, value) => ({
          name,
          value,
          description: String(value),
        })),
        default: draft.active ?? choices.findIndex(({ value }) => value === selected),
        pageSize: Math.max(1, room.height - LINES_AROUND_LIST - (isLong ? 1 : 0)),
        loop: !isLong,
        theme: { ...look, style: { ...look.style, description } },
      },
      context,
    );
    return choices[index]?.value as T;
  };
}

export function textPrompt<T>(question: Question<T>, theme: Theme): Prompt<{ value: T; text: string }> {
  return async (context, room, draft) => {
    let value: T | undefined;
    const validate = (text: string): string | true => {
      const answer = answerTo(question, text, theme.words.questions);
      if ('refusal' in answer) return answer.refusal;
      value = answer.value;
      return true;
    };
    const transformer = (text: string): string => {
      draft.text = text;
      return printable(text);
    };
    const text = await input(
      {
        message: question.prompt,
        default: draft.text,
        prefill: 'editable',
        validate,
        transformer,
        theme: promptTheme(theme, room.width),
      },
      context,
    );
    return { value: value as T, text };
  };
}
