// Making a list of one's own, and choosing what to do with one.

import { canDeal } from '../../decks/deal.ts';
import type { Pair, SideLanguages } from '../../decks/deck.ts';
import { isSameName, nameKey } from '../../game/players.ts';
import { withList, withSideLanguages } from '../../history/preferences.ts';
import { adding } from '../../lists/own/own-edits.ts';
import { LONGEST_LIST_NAME, pairsIn } from '../../lists/own/own-list.ts';
import { removeFile } from '../../saves/atomic.ts';
import { OwnListFile, ownListsFolder, readOwnList, readOwnLists } from '../../saves/own-lists.ts';
import { compact } from '../../text/collections.ts';
import { causeOf } from '../../text/errors.ts';
import { hasControls } from '../../text/safe.ts';
import { widthOf } from '../../text/width.ts';
import { shortened } from '../../text/wrap.ts';
import type { MenuFrontEnd } from '../../ui/menu-front-ends.ts';
import { type Choice, iconOf } from '../../ui/menus.ts';
import type { MenuSession } from '../session.ts';
import { rememberedCodePage } from './code-page.ts';
import { changeOrDelete, editList, editListAt } from './editor.ts';

/** What a copy of another list starts with. */
interface Copy {
  readonly name: string;
  readonly entries: readonly (Pair | string)[];
  /** Where it must lie, if not with the other own lists. */
  readonly folder?: string;
  readonly sideLanguages?: SideLanguages;
}

/** Asks for a name, and opens the editor. Returns the list's path, if the players want to play it. */
export async function makeList(session: MenuSession, copy?: Copy): Promise<string | undefined> {
  const { store, preferences } = session;
  const name = await askListName(copy?.name, store, session.ui);
  if (!name) return undefined;
  const file = OwnListFile.create(copy?.folder ?? ownListsFolder(store), name);
  if (copy) {
    file.change(adding(copy.entries));
    file.save();
    const { path } = file;
    // Remembering it puts it under Deck, wherever it lies.
    preferences.change((old) => withSideLanguages(withList(old, { path }), { path }, copy.sideLanguages));
  }
  return editList(file, session);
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
export async function chooseWhatToDo(path: string, session: MenuSession): Promise<string | undefined> {
  const { menus, words } = session.ui;
  const list = readOwnList(path, rememberedCodePage(path, session.preferences.current));
  if (!list) return path;
  const chosen = await menus.choose({
    title: list.name,
    choices: compact<Choice<'play' | 'change' | 'delete'>>([
      canDeal(pairsIn(list)) && { value: 'play', name: words.editor.play, icon: iconOf('▶️') },
      ...changeOrDelete(words),
    ]),
  });
  if (chosen === 'change') return editListAt(path, list.name, session);
  if (chosen === 'delete' && (await menus.confirm(words.editor.deleteForGood(list.name))))
    deleteList(path, session);
  return chosen === 'play' ? path : undefined;
}

function deleteList(path: string, { notices, ui }: MenuSession): void {
  try {
    removeFile(path);
  } catch (error) {
    notices.refuse(ui.words.editor.cannotDelete(causeOf(error)));
  }
}
