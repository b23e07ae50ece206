// Making a list, and changing one. Each change is saved as it is made.

import { canDeal } from '../../decks/deal.ts';
import { type Pair, pairKey } from '../../decks/deck.ts';
import type { Answer } from '../../game/answers.ts';
import { isSameName, nameKey } from '../../game/players.ts';
import { LONGEST_LIST_NAME, type OwnLine, type OwnList, pairsIn, readPair } from '../../lists/own-list.ts';
import { removeFile } from '../../saves/atomic.ts';
import {
  newListPath,
  ownListsFolder,
  readOwnList,
  readOwnLists,
  saveOwnList,
} from '../../saves/own-lists.ts';
import { compact } from '../../text/collections.ts';
import { causeOf } from '../../text/errors.ts';
import { hasControls } from '../../text/safe.ts';
import { widthOf } from '../../text/width.ts';
import type { MenuFrontEnd } from '../../ui/menu-front-ends.ts';
import { type Choice, iconOf, type Menu, type Question, remark } from '../../ui/menus.ts';
import type { Words } from '../../ui/words/english.ts';
import type { MenuSession } from '../session.ts';

export type EditorContext = Pick<MenuSession, 'ui' | 'notices' | 'store'>;

/** Asks for a name, and opens the editor on these lines. Returns the list's path, if the players want to play it. */
export async function makeList(
  context: EditorContext,
  lines: readonly OwnLine[] = [],
  folder = ownListsFolder(context.store),
): Promise<string | undefined> {
  const { store } = context;
  const { menus, words } = context.ui;
  const { editor, questions } = words;
  const name = await menus.ask<string | undefined>({
    prompt: editor.askName,
    read(text) {
      const value = text.trim();
      if (hasControls(value)) return { refusal: questions.nameFaults.controls };
      if (widthOf(value) > LONGEST_LIST_NAME) return { refusal: editor.nameTooLong(LONGEST_LIST_NAME) };
      if (readOwnLists(store).some((list) => isSameName(list.name, value)))
        return { refusal: editor.nameTaken };
      return { value: nameKey(value) ? value : undefined };
    },
  });
  return name && editList(newListPath(folder, name), { name, lines }, context, lines.length > 0);
}

/** Play, change or delete. Returns the list's path, if the players want to play it. */
export async function chooseWhatToDo(path: string, context: EditorContext): Promise<string | undefined> {
  const { notices } = context;
  const { menus, words } = context.ui;
  const list = readOwnList(path);
  if (!list) return path;
  const chosen = await menus.choose({
    title: list.name,
    choices: compact<Choice<'play' | 'change' | 'delete'>>([
      canDeal(pairsIn(list)) && { value: 'play', name: words.editor.play, icon: iconOf('▶️') },
      { value: 'change', name: words.editor.change, icon: iconOf('📝') },
      { value: 'delete', name: words.editor.delete, icon: iconOf('🚮') },
    ]),
  });
  if (chosen === 'change') return editList(path, list, context);
  if (chosen === 'delete' && (await menus.confirm(words.editor.deleteForGood(list.name)))) {
    try {
      removeFile(path);
    } catch (error) {
      notices.refuse(words.editor.cannotDelete(causeOf(error)));
    }
  }
  return chosen === 'play' ? path : undefined;
}

/** A line's place, or what to do next. */
type Step = number | 'play' | { readonly added: Pair };

/** Returns the list's path, if the players want to play it. */
export async function editList(
  path: string,
  first: OwnList,
  context: EditorContext,
  isNew = false,
): Promise<string | undefined> {
  const { notices } = context;
  const { menus, words } = context.ui;
  let list = first;
  let failure = isNew ? saveOwnList(path, list) : undefined;
  const save = (lines: readonly OwnLine[]): void => {
    list = { ...list, lines };
    failure = saveOwnList(path, list);
  };
  try {
    for (;;) {
      const step = await menus.choose(tableOf(list, path, failure, words));
      if (typeof step === 'object') save([...list.lines, step.added]);
      else if (typeof step === 'number') save(await askToChangeLine(list, step, context.ui));
      else {
        if (failure) save(list.lines);
        if (!failure) return step && path;
        if (!step && (await menus.confirm(words.editor.leaveUnsaved))) return undefined;
      }
    }
  } finally {
    // However the editor is left, what could not be saved can still be copied.
    for (const { front, back } of failure ? pairsIn(list) : []) notices.rescue(`${front} = ${back}`);
  }
}

/** The latest pair comes first, right under the line that it was typed on. */
function tableOf(list: OwnList, path: string, failure: string | undefined, words: Words): Menu<Step> {
  const { editor } = words;
  const pairs = pairsIn(list);
  const isPlayable = canDeal(pairs);
  const rows = list.lines.map((line, value) =>
    typeof line === 'string'
      ? { value, name: line, about: editor.notPlayed }
      : { value, name: line.front, about: line.back },
  );
  return {
    title: `${list.name}: ${words.pairs(pairs.length)}`,
    panels: [failure ? remark(editor.notSaved(failure), true) : remark(editor.savedIn(path))],
    choices: compact<Choice<Step>>([isPlayable && { value: 'play', name: editor.play }, ...rows.reverse()]),
    startsOnLine: true,
    typing: {
      ...pairQuestion(pairs, words),
      hint: isPlayable ? editor.enterPlays : editor.howToType,
      read(text): Answer<Step> {
        if (text.trim() === '') return isPlayable ? { value: 'play' } : { refusal: editor.needsTwo };
        const answer = pairQuestion(pairs, words).read(text);
        return 'value' in answer ? { value: { added: answer.value } } : answer;
      },
    },
  };
}

function pairQuestion(others: readonly Pair[], { editor }: Words): Question<Pair> {
  return {
    prompt: editor.askPair,
    keepsRefused: true,
    tab: 'is-text',
    read(text) {
      const pair = readPair(text);
      if (typeof pair === 'string') return { refusal: editor.faults[pair] };
      return others.some((other) => pairKey(other) === pairKey(pair))
        ? { refusal: editor.faults.repeated }
        : { value: pair };
    },
  };
}

async function askToChangeLine(
  { name, lines }: OwnList,
  place: number,
  { menus, words }: MenuFrontEnd,
): Promise<readonly OwnLine[]> {
  const line = lines[place] ?? '';
  const chosen = await menus.choose({
    title: typeof line === 'string' ? line : `${line.front} = ${line.back}`,
    choices: [
      { value: 'change', name: words.editor.change, icon: iconOf('📝') },
      { value: 'delete', name: words.editor.delete, icon: iconOf('🚮') },
    ],
  });
  const others = lines.toSpliced(place, 1);
  if (chosen !== 'change') return chosen ? others : lines;
  const draft =
    typeof line === 'string' ? line : [line.front, line.back].join(line.front.includes('=') ? '\t' : ' = ');
  const pair = await menus.ask({ ...pairQuestion(pairsIn({ name, lines: others }), words), draft });
  return pair ? lines.with(place, pair) : lines;
}
