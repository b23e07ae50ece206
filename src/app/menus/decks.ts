// Choosing the cards: a built-in deck, a recent list, one in this folder, or any path.

import { type Dirent, existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { DECK_NAMES, PICTURE_DECKS } from '../../decks/built-in.ts';
import { type DeckLabel, MIN_PAIRS } from '../../decks/deck.ts';
import { type Category, isForOne } from '../../game/setup.ts';
import { type BoardSpec, pairsOn, symbolsBoard } from '../../game/variants.ts';
import { canBeLearned, whyNotLearned } from '../../history/learning/evidence.ts';
import { LIST_FILE } from '../../lists/formats/formats.ts';
import { type OwnList, pairsIn } from '../../lists/own/own-list.ts';
import { PICTURE_FILE } from '../../pictures/inspect.ts';
import { ownListsFolder, readOwnList, readOwnLists } from '../../saves/own-lists.ts';
import { compact } from '../../text/collections.ts';
import { hasControls, printable } from '../../text/safe.ts';
import { type Choice, iconOf } from '../../ui/menus.ts';
import { inLanguage, openBoard } from '../lists/open-deck.ts';
import { FROM_MENU } from '../lists/opening.ts';
import { chooseWhatToDo, makeList } from '../lists/own-lists.ts';
import type { Opened } from '../places.ts';
import { languageOf, type MenuSession } from '../session.ts';
import { pathsMeantBy } from '../shell.ts';
import { categoryIcon, deckIcon, labelIcon } from './icons.ts';

const MOST_FILES = 200;
/** Files that have a list's ending, but are a project's own or Office's temporary ones. */
const NO_LIST = /^(~\$|readme\.|(package|package-lock|tsconfig|preferences)\.json)/i;

type CardsChoice = DeckLabel | 'symbols' | 'path' | 'make' | { readonly own: string };

/** The new cards, in about as many pairs as `current` has. */
export async function chooseCards(
  category: Category,
  current: BoardSpec,
  session: MenuSession,
): Promise<Opened<BoardSpec> | undefined> {
  const { ui } = session;
  const { menus, words } = ui;
  const names = DECK_NAMES.filter(
    (name) => category === 'solo' || PICTURE_DECKS.includes(name) === (category === 'pictures'),
  );
  const choices = (): Choice<CardsChoice>[] =>
    compact<Choice<CardsChoice>>([
      category === 'solo' && {
        value: 'symbols',
        name: words.games.symbols.inLine,
        about: words.categories.symbols.about,
        icon: categoryIcon('symbols'),
      },
      ...names.map((name) => ({
        value: inLanguage({ id: name, name }, languageOf(session)),
        ...words.decks[name],
        ...(name === 'capitals' && { name: words.setUp.inEnglish(words.decks[name].name) }),
        icon: labelIcon({ id: name, name }, session.host, words),
      })),
      ...listOtherDecks(category, session),
      {
        value: 'path',
        ...(category === 'pictures' ? words.setUp.ownFolder : words.setUp.anotherFile),
        icon: iconOf('📂'),
      },
      { value: 'make', ...words.editor.makeYourOwn, icon: iconOf('📝') },
    ]);
  for (;;) {
    const chosen = await menus.choose({ id: 'cards', title: words.setUp.whichCards, choices: choices() });
    if (!chosen) return undefined;
    if (chosen === 'symbols')
      return { value: current.rules === 'symbols' ? current : symbolsBoard(4, 4), next: 'set-up' };
    const opened = await openChosen(chosen, category, pairsOn(current), session);
    if (opened && (category !== 'learn' || canBeLearned(opened.value.deck))) return opened;
    if (opened) session.notices.refuse(words.lesson[whyNotLearned(opened.value.deck)]);
  }
}

async function openChosen(
  chosen: Exclude<CardsChoice, 'symbols'>,
  category: Category,
  pairs: number,
  session: MenuSession,
): Promise<Opened<BoardSpec> | undefined> {
  if (chosen === 'path') {
    const label = await (category === 'pictures'
      ? chooseFolder(session)
      : askPath(session.ui.words.setUp.askFile, session));
    return openBoard(label, pairs, FROM_MENU, session);
  }
  if (chosen !== 'make' && !('own' in chosen)) return openBoard(chosen, pairs, FROM_MENU, session);
  const path = await (chosen === 'make' ? makeList(session) : chooseWhatToDo(chosen.own, session));
  const opened =
    path === undefined ? undefined : await openBoard(labelForFile(path), pairs, FROM_MENU, session);
  return opened && { ...opened, next: 'game' };
}

/** A list that is made on the spot. */
export function makeCards(current: BoardSpec, session: MenuSession): Promise<Opened<BoardSpec> | undefined> {
  return openChosen('make', 'words', pairsOn(current), session);
}

/** The files and folders that were played lately or lie here, and then the own lists. */
function listOtherDecks(category: Category, session: MenuSession): Choice<CardsChoice>[] {
  const { store, preferences, ui } = session;
  // A copy of a list with pictures lies beside them, and not with the others.
  const copies = preferences.current.lists.flatMap(({ path, encoding }) => {
    const isElsewhere = path.endsWith('.txt') && dirname(path) !== ownListsFolder(store);
    const list = isElsewhere ? readOwnList(path, encoding) : undefined;
    return list ? { ...list, path } : [];
  });
  const choiceOf = (list: OwnList & { readonly path: string }): Choice<CardsChoice> => {
    const pairs = pairsIn(list);
    const icon = pairs.length > 0 ? deckIcon({ name: list.name, pairs }) : iconOf('📄');
    return { value: { own: list.path }, name: list.name, about: ui.words.pairs(pairs.length), icon };
  };
  const files = listRecentDecks(category, session).filter(({ value }) =>
    copies.every(({ path }) => path !== value.file?.path),
  );
  return [...files, ...[...readOwnLists(store, preferences.current.lists), ...copies].map(choiceOf)];
}

const labelForFile = (path: string): DeckLabel => ({ name: printable(basename(path)), file: { path } });

function listRecentDecks(category: Category, session: MenuSession): Choice<DeckLabel>[] {
  const { host, preferences } = session;
  const recent = preferences.current.lists.filter(
    ({ isFolder = false }) => isForOne(category) || isFolder === (category === 'pictures'),
  );
  const nearby =
    category === 'pictures'
      ? []
      : listFolder(host.cwd, (entry) => LIST_FILE.test(entry.name) && !NO_LIST.test(entry.name));
  return choicesOf(
    [
      ...recent
        .map(({ path }) => path)
        .filter((path) => dirname(path) !== ownListsFolder(session.store) && existsSync(path)),
      ...nearby,
    ],
    session,
  );
}

function choicesOf(paths: readonly string[], { ui, host }: MenuSession): Choice<DeckLabel>[] {
  const { words } = ui;
  return [...new Set(paths)].map((path) => ({
    value: labelForFile(path),
    name: basename(path),
    icon: iconOf(LIST_FILE.test(path) ? '📄' : '📷'),
    about:
      dirname(path) === host.cwd ? words.setUp.inThisFolder : words.setUp.inFolder(basename(dirname(path))),
  }));
}

function listFolder(folder: string, isWanted: (entry: Dirent) => boolean): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).filter(
      (entry) => !entry.name.startsWith('.') && isWanted(entry),
    );
    return entries.slice(0, MOST_FILES).map(({ name }) => join(folder, name));
  } catch {
    return [];
  }
}

/** Offers the folders near this one that have pictures in them. */
async function chooseFolder(session: MenuSession): Promise<DeckLabel | undefined> {
  const { host } = session;
  const { menus, words } = session.ui;
  const hasPictures = (folder: string): boolean =>
    listFolder(folder, ({ name }) => PICTURE_FILE.test(name)).length >= MIN_PAIRS;
  const nearby = [host.cwd, ...listFolder(host.cwd, (entry) => entry.isDirectory())].filter(hasPictures);
  const choices = [
    ...choicesOf(nearby, session),
    { value: 'path' as const, ...words.setUp.anotherFolder, icon: iconOf('📂') },
  ];
  const chosen =
    nearby.length > 0
      ? await menus.choose<DeckLabel | 'path'>({ title: words.setUp.whichFolder, choices })
      : 'path';
  return chosen === 'path' ? askPath(words.setUp.askFolder, session) : chosen;
}

function askPath(
  question: { prompt: string; hint: string },
  { ui, host }: MenuSession,
): Promise<DeckLabel | undefined> {
  const { menus, words } = ui;
  const home = host.env.HOME ?? host.env.USERPROFILE ?? '~';
  const pathsFor = (text: string): string[] =>
    pathsMeantBy(text, home, host.platform).map((path) => resolve(host.cwd, path));
  return menus.ask<DeckLabel | undefined>({
    ...question,
    keepsRefused: true,
    tab: (text) => completePath(text, pathsFor),
    read(text) {
      if (text.trim() === '') return { value: undefined };
      const path = pathsFor(text).find(existsSync);
      return path ? { value: labelForFile(path) } : { refusal: words.setUp.noSuchPath };
    },
  });
}

/** Completes a path as far as all the names that could follow agree. */
function completePath(text: string, pathsFor: (text: string) => string[]): string {
  const cut = Math.max(text.lastIndexOf('/'), text.lastIndexOf(sep)) + 1;
  const [start, typed] = [text.slice(0, cut), text.slice(cut)];
  const folder = pathsFor(start || '.').find(existsSync);
  const paths = folder
    ? listFolder(folder, ({ name }) =>
        name.normalize().toLowerCase().startsWith(typed.normalize().toLowerCase()),
      )
    : [];
  const [first = '', ...others] = paths.map((path) => basename(path));
  let common = [...first];
  for (const other of others) while (!other.startsWith(common.join(''))) common = common.slice(0, -1);
  if (common.length < [...typed].length || hasControls(first)) return text;
  const isFolder = paths.length === 1 && statSync(paths[0] ?? '', { throwIfNoEntry: false })?.isDirectory();
  return start + common.join('') + (isFolder ? sep : '');
}
