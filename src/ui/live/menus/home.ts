// The specification's name question, with a list under it for as long as it is empty.
import {
  createPrompt,
  isDownKey,
  isEnterKey,
  isUpKey,
  useKeypress,
  usePagination,
  useState,
} from '@inquirer/core';
import type { Question } from '../../../game/ui.ts';
import { printable } from '../../../text/safe.ts';
import { shortened } from '../../../text/wrap.ts';
import type { CellBuffer, Size } from '../../terminal/cells.ts';
import { stack, textBlock, wrapped } from '../blocks.ts';
import type { Theme } from '../theme.ts';
import { type Choice, choiceLines } from './choose.ts';
import { type Pages, titleCards } from './pages.ts';
import { paintOf, promptTheme } from './prompt-theme.ts';
import { type Answered, answerTo } from './question.ts';

export type HomeAnswer<Entry, T> = { readonly entry: Entry } | Answered<T>;

interface Config {
  readonly question: Question<unknown>;
  readonly entries: readonly Choice<unknown>[];
  readonly room: Size;
  readonly theme: Theme;
}

const INVITATION = 'Type a name to play Letters, or choose with the arrows:';
/** The question, the invitation, a blank line, and a line for a refusal. */
const LINES_BESIDE_LIST = 4;
const NONE = -1;

const homePrompt = createPrompt<HomeAnswer<unknown, unknown>, Config>(
  ({ question, entries, room, theme }, done) => {
    const [text, setText] = useState('');
    const [active, setActive] = useState(NONE);
    const [refusal, setRefusal] = useState('');

    useKeypress((key, line) => {
      const step = isDownKey(key) ? 1 : isUpKey(key) ? -1 : 0;
      const entry = entries[active];
      setRefusal('');
      if (entry && (isEnterKey(key) || key.name === 'space')) {
        done({ entry: entry.value });
      } else if (isEnterKey(key)) {
        const answer = answerTo(question, text);
        if ('value' in answer) done({ ...answer, text });
        else setRefusal(answer.refusal);
        setText('');
      } else if (step !== 0 && text === '') {
        // Up would otherwise bring back a refused line.
        line.clearLine(0);
        setActive(
          active === NONE && step < 0
            ? entries.length - 1
            : (active + step + entries.length) % entries.length,
        );
      } else {
        setText(line.line);
        if (line.line !== '') setActive(NONE);
      }
    });

    const { prefix, icon, style } = promptTheme(theme);
    const dim = (words: string): string => paintOf(theme.dim, theme)(`  ${shortened(words, room.width - 3)}`);
    const questionLines = Math.ceil((question.prompt.length + 4) / room.width);
    const list = usePagination({
      items: choiceLines(entries, room.width),
      active: Math.max(0, active),
      pageSize: Math.max(1, room.height - LINES_BESIDE_LIST - questionLines + 1),
      loop: false,
      renderItem: ({ item, index }) =>
        index === active ? style.highlight(`${icon.cursor} ${item.name}`) : `  ${item.name}`,
    });
    const under = text === '' ? [dim(INVITATION), '', list] : [dim(question.hint ?? '')];
    return [
      `${prefix} ${style.message(question.prompt)} ${printable(text)}`,
      [...(refusal ? [style.error(refusal)] : []), ...under].join('\n'),
    ];
  },
);

export async function askAtHome<Entry, T>(
  pages: Pages,
  welcome: readonly string[],
  question: Question<T>,
  entries: readonly Choice<Entry>[],
): Promise<HomeAnswer<Entry, T> | undefined> {
  const { theme } = pages;
  const heading = ({ width, height }: Size): CellBuffer => {
    const words = textBlock([
      ...welcome.flatMap((line) => wrapped(line, theme.dim, width)),
      ...pages.noticeLines(width),
    ]);
    const parts = [words, titleCards(width, theme)];
    const choices = [stack(parts, 1, 'left'), stack(parts, 0, 'left'), words];
    const best = choices.find((block) => block.height + 1 + entries.length + LINES_BESIDE_LIST <= height);
    return best ? stack([best, textBlock([[]])], 0, 'left') : words;
  };
  const answer = await pages.run({
    takes: 'text',
    heading,
    prompt: (context, room) => homePrompt({ question, entries, room, theme }, context),
  });
  return answer as HomeAnswer<Entry, T> | undefined;
}
