// A line to type on, with a list under it. The home screen and the choice of a player are both this prompt.

import {
  createPrompt,
  isDownKey,
  isEnterKey,
  isUpKey,
  useEffect,
  useKeypress,
  usePagination,
  useState,
} from '@inquirer/core';
import type { Answer } from '../../../game/answers.ts';
import type { Size } from '../../../terminal/cells.ts';
import { printable } from '../../../text/safe.ts';
import { roomFor } from '../../../text/width.ts';
import { shortened } from '../../../text/wrap.ts';
import { answerTo, type Choice } from '../../menus.ts';
import type { Theme } from '../theme.ts';
import { choiceTexts, linesIn, promptTheme } from './prompt-theme.ts';
import type { Draft, Page } from './run-prompt.ts';

export interface TypeOrChoose<T> {
  readonly message: string;
  /** Reads the line, when Enter is pressed with no choice under the cursor. */
  read(text: string): Answer<T>;
  choicesFor(typed: string): readonly Choice<T>[];
  /** With a line of advice above the list, the cursor starts on no choice. Otherwise it starts on the first. */
  adviceFor?(typed: string): string;
}

interface Config {
  readonly menu: TypeOrChoose<unknown>;
  readonly room: Size;
  readonly draft: Draft;
  readonly theme: Theme;
}

/** Besides the message: two lines for the advice or the keys, and one for a refusal. */
const LINES_AROUND_LIST = 3;
const NONE = -1;

const prompt = createPrompt<unknown, Config>(({ menu, room, draft, theme }, done) => {
  const resting = menu.adviceFor ? NONE : 0;
  const [text, setText] = useState(draft.text);
  const [active, setActive] = useState(draft.active ?? resting);
  const [refusal, setRefusal] = useState('');
  const choices = menu.choicesFor(text);
  Object.assign(draft, { text, active });

  useEffect((line) => line.write(text), []);
  useKeypress((key, line) => {
    const step = isDownKey(key) ? 1 : isUpKey(key) ? -1 : 0;
    const choice = choices[active];
    setRefusal('');
    if (choice && (isEnterKey(key) || (key.name === 'space' && text === ''))) done(choice.value);
    else if (isEnterKey(key)) {
      const answer = answerTo(menu, text, theme.words.questions);
      if ('value' in answer) done(answer.value);
      else setRefusal(answer.refusal);
      setText('');
    } else if (step !== 0) {
      // Up would otherwise bring back a refused line.
      line.clearLine(0);
      line.write(text);
      if (choices.length > 0)
        setActive((Math.max(active, step < 0 ? 0 : NONE) + step + choices.length) % choices.length);
    } else if (line.line !== text) {
      setText(line.line);
      setActive(resting);
    }
  });

  const { keys, placeInList } = theme.words;
  const { prefix, icon, style } = promptTheme(theme, room.width, keys.typeAName, keys.enterChooses);
  const listRoom = room.height - LINES_AROUND_LIST - Math.ceil((roomFor(menu.message) + 4) / room.width);
  const items = choiceTexts(choices, room.width);
  const isLong = linesIn(items) > listRoom;
  const list = usePagination({
    items,
    active: Math.max(0, active),
    pageSize: Math.max(1, listRoom - (isLong ? 1 : 0)),
    loop: false,
    renderItem: ({ item, index }) =>
      index === active ? style.highlight(`${icon.cursor} ${item}`) : `  ${item}`,
  });
  const lines = [
    ...(choices.length > 0 ? [list] : []),
    ...(isLong ? [style.dim(placeInList(Math.max(0, active) + 1, choices.length))] : []),
  ];
  // Where a typed name has nothing to choose, the reason is shown before Enter is pressed.
  const early =
    !menu.adviceFor && choices.length === 0 ? answerTo(menu, text, theme.words.questions) : undefined;
  const fault = refusal || (early && 'refusal' in early ? early.refusal : '');
  const under = menu.adviceFor
    ? [style.dim(`  ${shortened(menu.adviceFor(text), room.width - 3)}`), '', ...lines]
    : [...lines, ' ', style.keysHelpTip()];
  return [
    `${prefix} ${style.message(menu.message)} ${printable(text)}`,
    [...(fault ? [style.error(fault)] : []), ...under].join('\n'),
  ];
});

export function typeOrChoosePrompt<T>(menu: TypeOrChoose<T>, theme: Theme): Page<T>['prompt'] {
  return (context, room, draft) => prompt({ menu, room, draft, theme }, context) as Promise<T>;
}
