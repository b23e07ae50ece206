// Choosing the cards: a built-in deck, a recent list, one in this folder, or any path.

import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { DECK_NAMES, PICTURE_DECKS, RESERVED_NAMES } from '../decks/built-in.ts';
import { type DeckLabel, LIST_FILE, MIN_PAIRS } from '../decks/deck.ts';
import type { Category } from '../game/setup.ts';
import { pairsOn, type Recipe, recipeOn, symbolsRecipe } from '../game/variants.ts';
import { PICTURE_FILE } from '../pictures/inspect.ts';
import { printable } from '../text/safe.ts';
import { type Choice, iconOf, present } from '../ui/menus.ts';
import { categoryIcon, labelIcon } from './icons.ts';
import { inLanguage, openOrRefuse } from './lists.ts';
import type { Session } from './session.ts';
import { pathsMeantBy } from './shell.ts';

const MOST_FILES = 200;
/** Files that have a list's ending, but are a project's own or Office's temporary ones. */
const NO_LIST = /^(~\$|readme\.|(package|package-lock|tsconfig|preferences)\.json)/i;

/** The new cards, in about as many pairs as `current` has. */
export async function chooseCards(
  category: Category,
  current: Recipe,
  session: Session,
): Promise<Recipe | undefined> {
  const { menus, words, screen } = session;
  const names = DECK_NAMES.filter(
    (name) => category === 'solo' || PICTURE_DECKS.includes(name) === (category === 'pictures'),
  );
  const choices = present<Choice<DeckLabel | 'symbols' | 'path'>>([
    category === 'solo' && {
      value: 'symbols',
      name: words.games.symbols.inLine,
      about: words.categories.symbols.about,
      icon: categoryIcon('symbols'),
    },
    ...names.map((name) => ({
      value: inLanguage({ id: name, name }, screen?.language),
      ...words.decks[name],
      icon: labelIcon({ id: name, name }, session),
      since: RESERVED_NAMES.includes(name) ? undefined : 3,
    })),
    ...ownDecks(category, session),
    {
      value: 'path',
      ...(category === 'pictures' ? words.setUp.ownFolder : words.setUp.anotherFile),
      icon: iconOf('📂'),
    },
  ]);
  for (;;) {
    const chosen = await menus.choose({ title: words.setUp.whichCards, choices });
    if (!chosen) return undefined;
    if (chosen === 'symbols') return current.rules === 'symbols' ? current : symbolsRecipe(4, 4);
    const label =
      chosen === 'path'
        ? await (category === 'pictures' ? chooseFolder(session) : askPath(words.setUp.askFile, session))
        : chosen;
    const deck = label && (await openOrRefuse(label, 'if-unsure', session));
    if (deck) return recipeOn(deck, pairsOn(current));
  }
}

const labelForFile = (path: string): DeckLabel => ({ name: printable(basename(path)), file: { path } });

function ownDecks(category: Category, session: Session): Choice<DeckLabel>[] {
  const { host, preferences } = session;
  const recent = preferences.current.lists.filter(
    ({ isFolder = false }) => category === 'solo' || isFolder === (category === 'pictures'),
  );
  const nearby =
    category === 'pictures'
      ? []
      : entriesIn(host.cwd, (entry) => LIST_FILE.test(entry.name) && !NO_LIST.test(entry.name));
  return choicesOf([...recent.map(({ path }) => path).filter(existsSync), ...nearby], session);
}

function choicesOf(paths: readonly string[], { host, words }: Session): Choice<DeckLabel>[] {
  return [...new Set(paths)].map((path) => ({
    value: labelForFile(path),
    name: basename(path),
    icon: iconOf(LIST_FILE.test(path) ? '📄' : '📷'),
    about:
      dirname(path) === host.cwd ? words.setUp.inThisFolder : words.setUp.inFolder(basename(dirname(path))),
  }));
}

function entriesIn(folder: string, isWanted: (entry: Dirent) => boolean): string[] {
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
async function chooseFolder(session: Session): Promise<DeckLabel | undefined> {
  const { host, menus, words } = session;
  const hasPictures = (folder: string): boolean =>
    entriesIn(folder, ({ name }) => PICTURE_FILE.test(name)).length >= MIN_PAIRS;
  const nearby = [host.cwd, ...entriesIn(host.cwd, (entry) => entry.isDirectory())].filter(hasPictures);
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
  { menus, words, host }: Session,
): Promise<DeckLabel | undefined> {
  return menus.ask({
    ...question,
    read(text) {
      if (text.trim() === '') return { refusal: words.setUp.typeAPath };
      const home = host.env.HOME ?? host.env.USERPROFILE ?? '~';
      const paths = pathsMeantBy(text, home, host.platform).map((path) => resolve(host.cwd, path));
      return { value: labelForFile(paths.find(existsSync) ?? paths.at(-1) ?? text) };
    },
  });
}
