// The preview of a list: five of its pairs, and a way to change each decision behind them.

import { dirname } from 'node:path';
import { range } from '../../core/grid.ts';
import { MIN_PAIRS, type ReadOptions, readingKey } from '../../decks/deck.ts';
import { DeckFault } from '../../decks/fault.ts';
import type { CodePage } from '../../decks/report.ts';
import { MAX_LINE } from '../../game/answers.ts';
import { LIST_FILE } from '../../lists/formats/formats.ts';
import type { Decision } from '../../lists/guess/decisions.ts';
import type { List } from '../../lists/open.ts';
import { compact } from '../../text/collections.ts';
import { omissionText, partText, splitText, summaryText } from '../../ui/list-summary.ts';
import type { MenuFrontEnd } from '../../ui/menu-front-ends.ts';
import { type Choice, type Panel, remark } from '../../ui/menus.ts';
import type { Words } from '../../ui/words/english.ts';
import type { MenuSession } from '../session.ts';
import { askToChange, columnName } from './change-reading.ts';
import { makeList } from './own-lists.ts';

const PAIRS_SHOWN = 5;

type Action = Decision | 'accept' | 'all' | 'omitted' | 'copy';

type Reviewed =
  { readonly kind: 'accepted'; readonly list: List } | { readonly kind: 'copied'; readonly path: string };

/** Asks what is unsure, and then shows the list until the players take it or play a copy. Undefined, if they go back. */
export async function reviewList(
  first: List,
  read: (options: ReadOptions) => List,
  session: MenuSession,
): Promise<Reviewed | undefined> {
  const { ui } = session;
  if (first.decisions.length === 0 && first.fault) throw first.fault;
  let list = first;
  let refusal: string | undefined;
  for (;;) {
    const question = openQuestion(list);
    const chosen = question ?? (await preview(list, refusal, ui));
    switch (chosen) {
      case undefined:
        return undefined;
      case 'accept':
        return { kind: 'accepted', list };
      case 'copy': {
        const path = await changeACopy(list, session);
        if (path) return { kind: 'copied', path };
        break;
      }
      case 'all':
      case 'omitted':
        await showLines(list, chosen, ui);
        break;
      default: {
        const change = await askToChange(chosen, list, ui);
        if (!change && question) return undefined;
        ({ list, refusal } = change ? reread(list, change, read, ui.words) : { list, refusal: undefined });
      }
    }
  }
}

/** The first decision that the players must make, unless no answer to it could give a deck. Another part always could. */
function openQuestion({ fault, pairs, decisions }: List): Decision | undefined {
  const isHopeless = fault && pairs.length < MIN_PAIRS;
  return decisions.find(
    ({ certainty, topic }) =>
      certainty === 'unsure' && (!isHopeless || topic === 'sheet' || topic === 'part'),
  );
}

/** The list under changed options, or else as it was, with the reason why they don't suit it. */
function reread(
  list: List,
  change: ReadOptions,
  read: (options: ReadOptions) => List,
  words: Words,
): { list: List; refusal?: string } {
  const { path: _, ...before } = list.file;
  try {
    return { list: read({ ...before, ...change }) };
  } catch (error) {
    if (!(error instanceof DeckFault)) throw error;
    return { list, refusal: error.describe(list.name, words.faults) };
  }
}

function preview(
  list: List,
  refusal: string | undefined,
  { menus, words }: MenuFrontEnd,
): Promise<Action | undefined> {
  const { lists, faults } = words;
  const { pairs, fault, report } = list;
  const step = Math.max(1, (pairs.length - 1) / (PAIRS_SHOWN - 1));
  const shown = range(PAIRS_SHOWN).flatMap((place) => pairs[Math.round(place * step)] ?? []);
  const trouble = refusal ?? fault?.describe(list.name, faults);
  const choices = compact<Choice<Action>>([
    !fault && { value: 'accept', name: lists.accept },
    ...list.decisions.map((value) => ({
      value,
      name: lists.topics[value.topic],
      state: stateOf(value, list, words),
    })),
    pairs.length > shown.length && { value: 'all', name: lists.allPairs },
    !report.isComplete && { value: 'omitted', name: lists.allLeftOut },
    { value: 'copy', ...lists.changeACopy },
  ]);
  const panels = compact<Panel>([
    remark(`${list.name}: ${summaryText(report, words)}`),
    trouble !== undefined && remark(trouble, true),
    { kind: 'pairs', pairs: shown },
  ]);
  return menus.choose({ id: 'preview', title: lists.isThatRight, panels, choices });
}

function showLines(list: List, which: 'all' | 'omitted', { menus, words }: MenuFrontEnd): Promise<unknown> {
  const { lists } = words;
  const rows =
    which === 'all'
      ? list.pairs.map(({ front, back }) => ({ name: front, about: back }))
      : list.omitted().map(({ line, text, reason, part }) => ({
          name: lists.atLines(
            part ? lists.inPart(partText(part, words)) : omissionText(reason, words),
            [line],
            false,
          ),
          about: text.slice(0, 400).trim(),
        }));
  return menus.choose({
    title: which === 'all' ? lists.allPairs : lists.allLeftOut,
    choices: rows.map((row) => ({ ...row, value: undefined })),
  });
}

function changeACopy(list: List, session: MenuSession): Promise<string | undefined> {
  const answered = session.preferences.current.sideLanguages?.[readingKey(list.file)];
  return makeList(session, {
    name: list.name.replace(LIST_FILE, ''),
    entries: list
      .copy()
      .map((entry) => (typeof entry === 'string' ? entry.slice(0, MAX_LINE).trim() : entry)),
    // A list finds its pictures only in its own folder, so the copy of one that has some lies beside it.
    folder: list.pictures?.size ? dirname(list.file.path) : undefined,
    sideLanguages: { ...list.sideLanguages, ...answered },
  });
}

function stateOf(decision: Decision, { report, file }: List, words: Words): string {
  const { lists } = words;
  switch (decision.topic) {
    case 'sheet':
    case 'part':
      return partText(decision.chosen, words);
    case 'anySign':
      return lists.splitAtOthersToo;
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
