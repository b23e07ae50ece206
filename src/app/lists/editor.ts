// Making a list, and changing one. Each change is saved as it is made.

import { canDeal } from '../../decks/deal.ts';
import { type Pair, pairKey, type SideLanguages } from '../../decks/deck.ts';
import type { Answer } from '../../game/answers.ts';
import { isSameName, nameKey } from '../../game/players.ts';
import { withList, withSideLanguages } from '../../history/preferences.ts';
import { readTypedPair } from '../../lists/entered.ts';
import { LONGEST_LIST_NAME, lineFor, type OwnLine, type OwnList, pairsIn } from '../../lists/own-list.ts';
import { removeFile } from '../../saves/atomic.ts';
import {
  type LinesEdit,
  OwnListFile,
  ownListsFolder,
  readOwnList,
  readOwnLists,
} from '../../saves/own-lists.ts';
import { compact } from '../../text/collections.ts';
import { causeOf } from '../../text/errors.ts';
import { hasControls } from '../../text/safe.ts';
import { widthOf } from '../../text/width.ts';
import { shortened } from '../../text/wrap.ts';
import type { MenuFrontEnd } from '../../ui/menu-front-ends.ts';
import { type Choice, iconOf, type Menu, type Panel, type Question, remark } from '../../ui/menus.ts';
import type { Words } from '../../ui/words/english.ts';
import type { MenuSession } from '../session.ts';
import { addLines } from './add-lines.ts';
import { sharingLines } from './advice.ts';

export type EditorContext = Pick<MenuSession, 'host' | 'ui' | 'notices' | 'store' | 'preferences'>;

/** What a copy of another list starts with. */
interface Copy {
  readonly name: string;
  readonly entries: readonly (Pair | string)[];
  /** Where it must lie, if not with the other own lists. */
  readonly folder?: string;
  readonly sideLanguages?: SideLanguages;
}

/** Asks for a name, and opens the editor. Returns the list's path, if the players want to play it. */
export async function makeList(context: EditorContext, copy?: Copy): Promise<string | undefined> {
  const { store, preferences } = context;
  const name = await askListName(copy?.name, store, context.ui);
  if (!name) return undefined;
  const file = OwnListFile.create(copy?.folder ?? ownListsFolder(store), name);
  if (copy) {
    file.change((lines) => [...lines, ...copy.entries.map(lineFor)]);
    file.save();
    const { path } = file;
    // Remembering it puts it under Deck, wherever it lies.
    preferences.change((old) => withSideLanguages(withList(old, { path }), { path }, copy.sideLanguages));
  }
  return editList(file, context);
}

function askListName(
  wanted: string | undefined,
  store: string,
  { menus, words }: MenuFrontEnd,
): Promise<string | undefined> {
  const { editor, questions } = words;
  const isTaken = (name: string): boolean => readOwnLists(store).some((list) => isSameName(list.name, name));
  const stem = wanted && shortened(wanted, LONGEST_LIST_NAME - 4);
  let draft = stem;
  for (let number = 2; draft && isTaken(draft); number++) draft = `${stem} ${number}`;
  return menus.ask<string | undefined>({
    prompt: editor.askName,
    helpTopic: 'editor',
    draft,
    letsPasteRunOn: true,
    read(text) {
      const name = text.trim();
      if (hasControls(name)) return { refusal: questions.nameFaults.controls };
      if (widthOf(name) > LONGEST_LIST_NAME) return { refusal: editor.nameTooLong(LONGEST_LIST_NAME) };
      if (isTaken(name)) return { refusal: editor.nameTaken };
      return { value: nameKey(name) ? name : undefined };
    },
  });
}

/** Play, change or delete. Returns the list's path, if the players want to play it. */
export async function chooseWhatToDo(path: string, context: EditorContext): Promise<string | undefined> {
  const { menus, words } = context.ui;
  const list = readOwnList(path);
  if (!list) return path;
  const chosen = await menus.choose({
    title: list.name,
    choices: compact<Choice<'play' | 'change' | 'delete'>>([
      canDeal(pairsIn(list)) && { value: 'play', name: words.editor.play, icon: iconOf('▶️') },
      ...changeOrDelete(words),
    ]),
  });
  if (chosen === 'change') return editList(new OwnListFile(path, list.name), context);
  if (chosen === 'delete' && (await menus.confirm(words.editor.deleteForGood(list.name))))
    deleteList(path, context);
  return chosen === 'play' ? path : undefined;
}

const changeOrDelete = ({ editor }: Words): Choice<'change' | 'delete'>[] => [
  { value: 'change', name: editor.change, icon: iconOf('📝') },
  { value: 'delete', name: editor.delete, icon: iconOf('🚮') },
];

function deleteList(path: string, { notices, ui }: EditorContext): void {
  try {
    removeFile(path);
  } catch (error) {
    notices.refuse(ui.words.editor.cannotDelete(causeOf(error)));
  }
}

type Action = 'play' | { readonly line: OwnLine } | { readonly entered: readonly string[] };

/** Returns the list's path, if the players want to play it. */
export async function editList(file: OwnListFile, context: EditorContext): Promise<string | undefined> {
  const { ui } = context;
  let failure = file.save();
  let news: Panel | undefined;
  try {
    for (;;) {
      const action = await ui.menus.choose(editorMenu(file, { failure, news }, ui.words));
      news = typeof action === 'object' ? await makeChange(action, file, ui) : undefined;
      failure = file.save();
      if (action === 'play' && !failure) return file.path;
      if (!action && (!failure || (await ui.menus.confirm(ui.words.editor.leaveUnsaved)))) return undefined;
    }
  } finally {
    leaveInShell(file, context);
  }
}

/** However the editor is left, the shell gets the command to share the list, or else what could not be saved. */
function leaveInShell(file: OwnListFile, { host, notices, ui }: EditorContext): void {
  const list = file.read();
  const pairs = pairsIn(list);
  if (file.hasUnsaved) for (const line of list.lines) notices.rescue(shownLine(line));
  else if (canDeal(pairs))
    for (const line of sharingLines({ name: list.name, pairs, file: { path: file.path } }, host, ui.words))
      notices.keep(line);
}

const shownLine = ({ pair, text }: OwnLine): string => (pair ? `${pair.front} = ${pair.back}` : text);

/** Returns what there is to say about the change. */
async function makeChange(
  action: Exclude<Action, 'play'>,
  file: OwnListFile,
  ui: MenuFrontEnd,
): Promise<Panel | undefined> {
  if ('entered' in action) return addLines(action.entered, file, ui.words);
  const wanted = await askToChangeLine(action.line, file.read(), ui);
  if (!wanted) return undefined;
  file.change(replacing(action.line, wanted === 'delete' ? [] : [lineFor(wanted)]));
  return wanted === 'delete' ? undefined : { kind: 'saved', pair: wanted };
}

/** The latest pair comes first, right under the line that it was typed on. */
function editorMenu(
  file: OwnListFile,
  { failure, news }: { failure?: string; news?: Panel },
  words: Words,
): Menu<Action> {
  const list = file.read();
  const { editor } = words;
  const pairs = pairsIn(list);
  const isPlayable = canDeal(pairs);
  const rows = list.lines.map((line) => ({
    value: { line },
    name: line.pair?.front ?? line.text,
    about: line.pair?.back ?? editor.notPlayed,
  }));
  return {
    title: `${list.name}: ${words.pairs(pairs.length)}`,
    panels: compact([
      failure ? remark(editor.notSaved(failure), true) : remark(editor.savedIn(file.path)),
      !(failure && news?.kind === 'saved') && news,
    ]),
    choices: compact<Choice<Action>>([isPlayable && { value: 'play', name: editor.play }, ...rows.reverse()]),
    startsOnLine: true,
    typing: {
      ...pairQuestion(words),
      hint: isPlayable ? editor.enterPlays : editor.howToType,
      read(text): Answer<Action> {
        if (text.trim() !== '') return { value: { entered: [text] } };
        return isPlayable ? { value: 'play' } : { refusal: editor.needsTwo };
      },
      readLines: (entered) => ({ entered }),
      keepUnfinished(text) {
        addLines([text], file, words);
        file.save();
      },
    },
  };
}

function pairQuestion({ editor }: Words): Omit<Question<never>, 'read'> {
  return {
    prompt: editor.askPair,
    helpTopic: 'editor',
    keepsRefused: true,
    letsPasteRunOn: true,
    tab: 'is-text',
  };
}

/** Asks what is to become of a line. Undefined, if it stays as it is. */
async function askToChangeLine(
  line: OwnLine,
  list: OwnList,
  { menus, words }: MenuFrontEnd,
): Promise<Pair | 'delete' | undefined> {
  const chosen = await menus.choose({
    title: shownLine(line),
    helpTopic: 'editor',
    choices: changeOrDelete(words),
  });
  if (chosen !== 'change') return chosen;
  const others = list.lines.flatMap(({ raw, pair }) => (pair && raw !== line.raw ? pair : []));
  const draft = line.pair?.front.includes('=') ? lineFor(line.pair) : shownLine(line);
  const read = (text: string): Answer<Pair> => {
    const pair = readTypedPair(text);
    if (typeof pair === 'string') return { refusal: words.editor.faults[pair] };
    const isRepeat = others.some((other) => pairKey(other) === pairKey(pair));
    return isRepeat ? { refusal: words.editor.faults.repeated } : { value: pair };
  };
  return menus.ask<Pair>({ ...pairQuestion(words), draft, read });
}

/** The line is looked for by its text, because the file may have changed. If it has gone, the new ones are added. */
function replacing({ number, raw }: OwnLine, replacements: readonly string[]): LinesEdit {
  return (lines) => {
    const place = lines[number - 1] === raw ? number - 1 : lines.indexOf(raw, 1);
    return place < 0 ? [...lines, ...replacements] : lines.toSpliced(place, 1, ...replacements);
  };
}
