// The questions that change one decision about how a list is read.

import type { ReadOptions } from '../../decks/deck.ts';
import { answerFor, type Column } from '../../lists/guess/columns.ts';
import type { Decision } from '../../lists/guess/decisions.ts';
import type { List } from '../../lists/open.ts';
import { capitalised } from '../../text/phrases.ts';
import { hasControls } from '../../text/safe.ts';
import { partText, splitText } from '../../ui/list-summary.ts';
import type { MenuFrontEnd } from '../../ui/menu-front-ends.ts';
import { type Choice, remark } from '../../ui/menus.ts';
import type { Words } from '../../ui/words/english.ts';
import { askCodePage } from './code-page.ts';

export const columnName = ({ name, index }: Column, words: Words): string =>
  name ?? words.lists.column(index + 1);
const inBrackets = (sides: readonly string[]): string => sides.map((side) => `[${side}]`).join(' ');

/** The options that change this decision. They withdraw those that depended on the old answer. */
export async function askToChange(
  decision: Decision,
  list: List,
  ui: MenuFrontEnd,
): Promise<ReadOptions | undefined> {
  const { words } = ui;
  const { lists } = words;
  const choose = <T>(title: string, choices: Choice<T>[]): Promise<T | undefined> =>
    ui.menus.choose({ title, choices, panels: [remark(list.name)] });
  const afresh = { header: undefined, columns: undefined, numbered: undefined, lastCell: undefined };

  switch (decision.topic) {
    case 'sheet':
    case 'part': {
      const inNewPart = {
        ...afresh,
        skip: undefined,
        separator: undefined,
        layout: undefined,
        continued: undefined,
      };
      return choose(
        decision.topic === 'sheet' ? lists.whichSheet : lists.whichPart,
        decision.choices.map((part) => ({
          value: { ...inNewPart, sheet: part.name },
          name: decision.topic === 'sheet' ? part.name : capitalised(partText(part, words)),
          about: inBrackets(part.sample),
        })),
      );
    }
    case 'anySign':
      return { ...afresh, separator: undefined, layout: 'any-sign' };
    case 'encoding': {
      const encoding = await askCodePage(decision.choices(), list.name, ui, list.file.encoding);
      return encoding && { encoding };
    }
    case 'separator': {
      const found = decision.choices.map(({ options, split, sample }) => ({
        value: options,
        name: capitalised(splitText(split, words)),
        about: inBrackets(sample),
      }));
      const chosen = await choose<ReadOptions | 'typed'>(lists.whereToSplit, [
        ...found,
        { value: 'typed', name: lists.anotherSign },
      ]);
      const options = chosen === 'typed' ? await askSeparator(ui) : chosen;
      return options && { ...afresh, separator: undefined, layout: undefined, ...options };
    }
    case 'header': {
      if (decision.certainty !== 'unsure') return { header: !decision.hasHeader };
      const choiceFor = (header: boolean): Choice<ReadOptions> => ({
        value: { header },
        name: capitalised(header ? lists.isHeader : lists.isPair),
        about: inBrackets(decision.sample),
      });
      return choose(
        lists.whatIsLine(decision.line ?? 1),
        [decision.hasHeader, !decision.hasHeader].map(choiceFor),
      );
    }
    case 'columns': {
      const columns = [...new Set([...decision.sides, ...decision.choices])].map((value) => ({
        value,
        name: columnName(value, words),
        about: value.samples.join(', '),
      }));
      for (;;) {
        const front = await choose(lists.whichFront, columns);
        if (!front) return undefined;
        const others = columns.filter(({ value }) => value !== front);
        const back = await choose<Column | 'last'>(lists.whichBack(columnName(front, words)), [
          ...others,
          { value: 'last', name: capitalised(lists.lastCell) },
        ]);
        const second = back === 'last' ? others[0]?.value : back;
        if (second)
          return {
            columns: answerFor([front, second], decision.choices),
            lastCell: back === 'last' || undefined,
          };
      }
    }
    case 'skip':
      return choose(
        lists.whereToStart,
        decision.starts().map(({ line, text }) => ({
          value: { ...afresh, skip: line - 1 },
          name: String(line),
          about: text.slice(0, 200),
        })),
      );
    case 'continued':
    case 'keepLong':
      return { [decision.topic]: !list.file[decision.topic] || undefined };
    case 'numbers':
      return { numbered: !decision.areDropped };
  }
}

function askSeparator(ui: MenuFrontEnd): Promise<ReadOptions | undefined> {
  const { lists } = ui.words;
  return ui.menus.ask({
    prompt: lists.typeTheSign,
    read: (text) =>
      text === '' || hasControls(text)
        ? { refusal: lists.signNeeded }
        : { value: { separator: text.trim() || ' ' } },
  });
}
