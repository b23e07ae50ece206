// The preview of a list: five of its pairs, and a way to change each decision behind them.

import { range } from '../core/grid.ts';
import { canDeal } from '../decks/deal.ts';
import { type Answers, MIN_PAIRS } from '../decks/deck.ts';
import { DeckFault } from '../decks/fault.ts';
import type { CodePage, Report } from '../decks/report.ts';
import type { Column } from '../lists/columns.ts';
import type { List } from '../lists/open.ts';
import type { Decision } from '../lists/read.ts';
import { capitalised } from '../text/phrases.ts';
import { hasControls } from '../text/safe.ts';
import { splitText, summaryText } from '../ui/list-summary.ts';
import { type Choice, type Panel, present, remark } from '../ui/menus.ts';
import type { Words } from '../ui/words/english.ts';
import type { Session } from './session.ts';

const PAIRS_SHOWN = 5;

/** Asks what is unsure, and then shows the list until the players take it. Undefined, if they go back. */
export async function reviewList(
  first: List,
  read: (answers: Answers) => List,
  session: Session,
): Promise<List | undefined> {
  const { words } = session;
  if (first.decisions.length === 0 && first.fault) throw first.fault;
  let refusal: string | undefined;
  for (let list = first; ; ) {
    const question =
      list.fault && list.pairs.length < MIN_PAIRS
        ? undefined
        : list.decisions.find(({ certainty }) => certainty === 'unsure');
    const chosen = question ?? (await preview(list, refusal, session));
    if (!chosen) return undefined;
    if (chosen === 'accept') return list;

    const answers = await askToChange(chosen, list, session);
    if (!answers && question) return undefined;
    const { path: _, ...before } = list.file;
    refusal = undefined;
    try {
      if (answers) list = read({ ...before, ...answers });
    } catch (error) {
      if (!(error instanceof DeckFault)) throw error;
      refusal = error.describe(list.name, words.faults);
    }
  }
}

function preview(
  list: List,
  refusal: string | undefined,
  session: Session,
): Promise<Decision | 'accept' | undefined> {
  const { menus, words } = session;
  const { lists, faults } = words;
  const { pairs, fault, report } = list;
  const step = Math.max(1, (pairs.length - 1) / (PAIRS_SHOWN - 1));
  const shown = range(PAIRS_SHOWN).flatMap((place) => pairs[Math.round(place * step)] ?? []);
  const trouble = refusal ?? fault?.describe(list.name, faults);

  const choices: Choice<Decision | 'accept'>[] = [
    ...(canDeal(pairs) ? [{ value: 'accept' as const, name: lists.accept }] : []),
    ...list.decisions.map((value) => ({
      value,
      name: lists.topics[value.topic],
      state: stateOf(value, report, words),
    })),
  ];
  const panels = present<Panel>([
    remark(`${list.name}: ${summaryText(report, words)}`),
    trouble !== undefined && remark(trouble, true),
    { kind: 'pairs', pairs: shown },
  ]);
  return menus.choose({ title: lists.isThatRight, panels, choices });
}

function stateOf(decision: Decision, report: Report, words: Words): string {
  const { lists } = words;
  switch (decision.topic) {
    case 'sheet':
      return report.sheet ?? '';
    case 'encoding':
      return lists.codePages[report.codePage as CodePage];
    case 'separator':
      return splitText(report.split, words);
    case 'header':
      return decision.hasHeader ? lists.isHeader : lists.isPair;
    case 'columns':
      return words.list(decision.sides.map((column) => columnName(column, words)));
    case 'numbers':
      return decision.areDropped ? lists.numbersDropped : lists.numbersKept;
  }
}

const columnName = ({ name, index }: Column, words: Words): string => name ?? words.lists.column(index + 1);
const inBrackets = (sides: readonly string[]): string => sides.map((side) => `[${side}]`).join(' ');

/** A new answer withdraws those that depended on the old one. */
async function askToChange(decision: Decision, list: List, session: Session): Promise<Answers | undefined> {
  const { words } = session;
  const { lists } = words;
  const choose = <T>(title: string, choices: Choice<T>[]): Promise<T | undefined> =>
    session.menus.choose({ title, choices, panels: [remark(list.name)] });
  const afresh = { header: undefined, columns: undefined, numbered: undefined };

  switch (decision.topic) {
    case 'sheet':
      return choose(
        lists.whichSheet,
        decision.choices.map(({ name, sample }) => ({
          value: { ...afresh, sheet: name },
          name,
          about: inBrackets(sample),
        })),
      );
    case 'encoding': {
      const { line, choices } = decision.choices();
      return choose(
        lists.whichCodePage(line),
        choices.map(({ encoding, sample }) => ({
          value: { encoding },
          name: lists.codePages[encoding],
          about: sample,
        })),
      );
    }
    case 'separator': {
      const found = decision.choices.map(({ answers, split, sample }) => ({
        value: answers,
        name: capitalised(splitText(split, words)),
        about: inBrackets(sample),
      }));
      const chosen = await choose<Answers | 'typed'>(lists.whereToSplit, [
        ...found,
        { value: 'typed', name: lists.anotherSign },
      ]);
      const answers = chosen === 'typed' ? await askSeparator(session) : chosen;
      return answers && { ...afresh, separator: undefined, layout: undefined, ...answers };
    }
    case 'header': {
      if (decision.certainty !== 'unsure') return { header: !decision.hasHeader };
      const choiceFor = (header: boolean): Choice<Answers> => ({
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
      const chooseSide = (message: string, columns: readonly Column[]): Promise<Column | undefined> =>
        choose(
          message,
          columns.map((value) => ({
            value,
            name: columnName(value, words),
            about: value.samples.join(', '),
          })),
        );
      const likeliestFirst = [...new Set([...decision.sides, ...decision.choices])];
      for (;;) {
        const front = await chooseSide(lists.whichFront, likeliestFirst);
        if (!front) return undefined;
        const back = await chooseSide(
          lists.whichBack(columnName(front, words)),
          likeliestFirst.filter((column) => column !== front),
        );
        if (back) return { columns: `${front.index + 1},${back.index + 1}` };
      }
    }
    case 'numbers':
      return { numbered: !decision.areDropped };
  }
}

function askSeparator(session: Session): Promise<Answers | undefined> {
  const { lists } = session.words;
  return session.menus.ask({
    prompt: lists.typeTheSign,
    read: (text) =>
      text === '' || hasControls(text)
        ? { refusal: lists.signNeeded }
        : { value: { separator: text.trim() || ' ' } },
  });
}
