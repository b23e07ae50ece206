// The preview of a list: five of its pairs, and a way to change each decision behind them.

import { dirname } from 'node:path';
import { range } from '../../core/grid.ts';
import { canDeal } from '../../decks/deal.ts';
import { MIN_PAIRS, type ReadOptions } from '../../decks/deck.ts';
import { DeckFault } from '../../decks/fault.ts';
import type { CodePage } from '../../decks/report.ts';
import { MAX_LINE } from '../../game/answers.ts';
import type { Column } from '../../lists/columns.ts';
import type { Decision } from '../../lists/decisions.ts';
import type { List } from '../../lists/open.ts';
import { capitalised } from '../../text/phrases.ts';
import { hasControls } from '../../text/safe.ts';
import { splitText, summaryText } from '../../ui/list-summary.ts';
import { type Choice, compact, type Panel, remark } from '../../ui/menus.ts';
import type { Words } from '../../ui/words/english.ts';
import type { Session } from '../session.ts';
import { makeList } from './editor.ts';

const PAIRS_SHOWN = 5;

type Action = Decision | 'accept' | 'all' | 'omitted' | 'copy';

/**
 * Asks what is unsure, and then shows the list until the players take it. If they change a copy and play that, its
 * path is returned. Undefined, if they go back.
 */
export async function reviewList(
  first: List,
  read: (answers: ReadOptions) => List,
  session: Session,
): Promise<List | string | undefined> {
  const { words } = session;
  if (first.decisions.length === 0 && first.fault) throw first.fault;
  let refusal: string | undefined;
  for (let list = first; ; ) {
    const isHopeless = list.fault && list.pairs.length < MIN_PAIRS;
    const question = isHopeless ? undefined : list.decisions.find(({ certainty }) => certainty === 'unsure');
    const chosen = question ?? (await preview(list, refusal, session));
    if (!chosen) return undefined;
    if (chosen === 'accept') return list;
    if (chosen === 'copy') {
      const path = await changeACopy(list, session);
      if (path) return path;
    } else if (typeof chosen === 'string') await showLines(list, chosen, session);
    if (typeof chosen === 'string') continue;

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
  { menus, words }: Session,
): Promise<Action | undefined> {
  const { lists, faults } = words;
  const { pairs, fault, report } = list;
  const step = Math.max(1, (pairs.length - 1) / (PAIRS_SHOWN - 1));
  const shown = range(PAIRS_SHOWN).flatMap((place) => pairs[Math.round(place * step)] ?? []);
  const trouble = refusal ?? fault?.describe(list.name, faults);
  const choices = compact<Choice<Action>>([
    canDeal(pairs) && { value: 'accept', name: lists.accept },
    ...list.decisions.map((value) => ({
      value,
      name: lists.topics[value.topic],
      state: stateOf(value, list, words),
    })),
    pairs.length > shown.length && { value: 'all', name: lists.allPairs },
    list.omitted().length > 0 && { value: 'omitted', name: lists.allLeftOut },
    { value: 'copy', ...lists.changeACopy },
  ]);
  const panels = compact<Panel>([
    remark(`${list.name}: ${summaryText(report, words)}`),
    trouble !== undefined && remark(trouble, true),
    { kind: 'pairs', pairs: shown },
  ]);
  return menus.choose({ title: lists.isThatRight, panels, choices });
}

function showLines(
  list: List,
  which: 'all' | 'omitted',
  { menus, words: { lists } }: Session,
): Promise<unknown> {
  const rows =
    which === 'all'
      ? list.pairs.map(({ front, back }) => ({ name: front, about: back }))
      : list.omitted().map(({ line, text, reason }) => ({
          name: lists.atLines(reason ? lists.reasons[reason](1) : lists.skippedKinds.title(1), [line], false),
          about: text.slice(0, 400).trim(),
        }));
  return menus.choose({
    title: which === 'all' ? lists.allPairs : lists.allLeftOut,
    choices: rows.map((row) => ({ ...row, value: undefined })),
  });
}

/** A list finds its pictures only in its own folder, so the copy of one that has some lies beside it. */
function changeACopy(list: List, session: Session): Promise<string | undefined> {
  const lines = [...list.omitted().map(({ text }) => text.slice(0, MAX_LINE).trim()), ...list.pairs];
  return makeList(session, lines, list.pictures?.size ? dirname(list.file.path) : undefined);
}

function stateOf(decision: Decision, { report, file }: List, words: Words): string {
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
      return words.list(
        decision.sides.map((column, side) =>
          side && file.lastCell ? lists.lastCell : columnName(column, words),
        ),
      );
    case 'skip':
      return lists.startsAt((file.skip ?? 0) + 1);
    case 'continued':
      return file.continued ? lists.areJoined : lists.areLeftOut;
    case 'keepLong':
      return file.keepLong ? lists.areKept : lists.areLeftOut;
    case 'numbers':
      return decision.areDropped ? lists.numbersDropped : lists.numbersKept;
  }
}

const columnName = ({ name, index }: Column, words: Words): string => name ?? words.lists.column(index + 1);
const inBrackets = (sides: readonly string[]): string => sides.map((side) => `[${side}]`).join(' ');

/** A new answer withdraws those that depended on the old one. */
async function askToChange(
  decision: Decision,
  list: List,
  session: Session,
): Promise<ReadOptions | undefined> {
  const { words } = session;
  const { lists } = words;
  const choose = <T>(title: string, choices: Choice<T>[]): Promise<T | undefined> =>
    session.menus.choose({ title, choices, panels: [remark(list.name)] });
  const afresh = { header: undefined, columns: undefined, numbered: undefined, lastCell: undefined };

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
      const chosen = await choose<ReadOptions | 'typed'>(lists.whereToSplit, [
        ...found,
        { value: 'typed', name: lists.anotherSign },
      ]);
      const answers = chosen === 'typed' ? await askSeparator(session) : chosen;
      return answers && { ...afresh, separator: undefined, layout: undefined, ...answers };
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
            columns: `${front.index + 1},${second.index + 1}`,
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

function askSeparator(session: Session): Promise<ReadOptions | undefined> {
  const { lists } = session.words;
  return session.menus.ask({
    prompt: lists.typeTheSign,
    read: (text) =>
      text === '' || hasControls(text)
        ? { refusal: lists.signNeeded }
        : { value: { separator: text.trim() || ' ' } },
  });
}
