// Choosing the cards: a built-in deck, a recent list, one in this folder, or any path.

import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { builtInDecks, PICTURE_DECKS } from '../decks/built-in.ts';
import { nearestRecipe } from '../decks/deal.ts';
import { type DeckLabel, LIST_FILE } from '../decks/deck.ts';
import { pairsOn } from '../game/changes.ts';
import type { Category } from '../game/setup.ts';
import { type Recipe, symbolsRecipe } from '../game/variants.ts';
import { printable } from '../text/safe.ts';
import type { Choice } from '../ui/menus.ts';
import { abilitiesOf } from '../ui/terminal/abilities.ts';
import { openOrRefuse } from './lists.ts';
import type { Session } from './session.ts';
import { pathsMeantBy } from './typed-path.ts';

const MOST_FILES = 200;

/** The new cards, in about as many pairs as `current` has. */
export async function chooseCards(
  category: Category,
  current: Recipe,
  session: Session,
): Promise<Recipe | undefined> {
  const { menus, words, host } = session;
  const builtIn = builtInDecks(abilitiesOf(host).unicode).filter(
    ({ name }) => category === 'solo' || PICTURE_DECKS.includes(name) === (category === 'pictures'),
  );
  const choices: Choice<DeckLabel | 'symbols' | 'path'>[] = [
    ...(category === 'solo'
      ? [
          {
            value: 'symbols' as const,
            name: words.games.symbols.inLine,
            about: words.categories.symbols.about,
          },
        ]
      : []),
    ...builtIn.map((deck) => ({ value: deck, name: deck.name, about: deck.about })),
    ...(category === 'pictures'
      ? []
      : [...listChoices(session), { value: 'path' as const, ...words.setUp.anotherFile }]),
  ];
  for (;;) {
    const chosen = await menus.choose({ message: words.setUp.whichCards, choices });
    if (!chosen) return undefined;
    if (chosen === 'symbols') return current.rules === 'symbols' ? current : symbolsRecipe(4, 4);
    const label = chosen === 'path' ? await askPath(session) : chosen;
    const deck = label && (await openOrRefuse(label, 'if-unsure', session));
    if (deck) return { rules: 'deck', ...nearestRecipe(deck, pairsOn(current)) };
  }
}

const labelForFile = (path: string): DeckLabel => ({ name: printable(basename(path)), file: { path } });

function listChoices({ host, preferences, words }: Session): Choice<DeckLabel>[] {
  const recent = preferences.current.lists.map(({ path }) => path).filter(existsSync);
  return [...new Set([...recent, ...listsIn(host.cwd)])].map((path) => ({
    value: labelForFile(path),
    name: basename(path),
    about:
      dirname(path) === host.cwd ? words.setUp.inThisFolder : words.setUp.inFolder(basename(dirname(path))),
  }));
}

function listsIn(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter(
      (name) =>
        LIST_FILE.test(name) &&
        !/^(\.|~\$|readme\.|package(-lock)?\.json|tsconfig\.json|preferences\.json)/i.test(name),
    );
    return names.slice(0, MOST_FILES).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

function askPath({ menus, words, host }: Session): Promise<DeckLabel | undefined> {
  return menus.ask({
    prompt: words.setUp.theFile,
    hint: words.setUp.fileHint,
    read(text) {
      if (text.trim() === '') return { refusal: words.setUp.typeAPath };
      const home = host.env.HOME ?? host.env.USERPROFILE ?? '~';
      const paths = pathsMeantBy(text, home, host.platform).map((path) => resolve(host.cwd, path));
      return { value: labelForFile(paths.find(existsSync) ?? paths.at(-1) ?? text) };
    },
  });
}
