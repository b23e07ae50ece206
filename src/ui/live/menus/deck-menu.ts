// Picks a built-in deck, or a list of one's own: a recent one, one in this folder, or any path.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { typedPath } from '../../../app/typed-path.ts';
import { builtInDecks } from '../../../decks/built-in.ts';
import { type Deck, type DeckFile, LIST_FILE } from '../../../decks/deck.ts';
import type { Host } from '../../terminal/host.ts';
import { type Choice, choose } from './choose.ts';
import type { Pages } from './pages.ts';
import { askText } from './question.ts';

const MOST_FILES = 200;

export interface ListSources {
  readonly host: Host;
  readonly recent: () => readonly DeckFile[];
  /** Undefined, if the file can't be used or the players go back. It gives the reason itself. */
  readonly open: (path: string, afresh: boolean) => Promise<Deck | undefined>;
}

/** `others` come first, and are handed back as they are. Without `lists`, there are only built-in decks. */
export async function chooseDeck<Other>(
  pages: Pages,
  offered: (id: string) => boolean,
  others: readonly Choice<Other>[],
  lists?: ListSources,
): Promise<Deck | Other | undefined> {
  type Pick = { choice: Deck | Other } | { path?: string };
  const builtIn = builtInDecks(pages.theme.unicode).filter(({ name }) => offered(name));
  for (;;) {
    const picked = await choose<Pick>(pages, {
      message: 'Which cards?',
      choices: [
        ...others.map((other) => ({ ...other, value: { choice: other.value } })),
        ...builtIn.map((deck) => ({ value: { choice: deck }, name: deck.name, about: deck.about })),
        ...(lists
          ? [
              ...listChoices(lists),
              { value: {}, name: 'Another file', about: 'type its path, or drag it in' },
            ]
          : []),
      ],
    });
    if (!picked || 'choice' in picked) return picked?.choice;
    const path = picked.path ?? (lists && (await askPath(pages, lists.host)));
    const deck = path && (await lists?.open(path, false));
    if (deck) return deck;
  }
}

function listChoices({ host, recent }: ListSources): Choice<{ path: string }>[] {
  const paths = new Set([
    ...recent()
      .map(({ path }) => path)
      .filter(existsSync),
    ...listsIn(host.cwd),
  ]);
  return [...paths].map((path) => ({
    value: { path },
    name: basename(path),
    about: dirname(path) === host.cwd ? 'in this folder' : `in ${basename(dirname(path))}`,
  }));
}

function listsIn(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter((name) => LIST_FILE.test(name) && !/^(\.|readme\.)/i.test(name));
    return names.slice(0, MOST_FILES).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

async function askPath(pages: Pages, { cwd, env, platform }: Host): Promise<string | undefined> {
  const answered = await askText(pages, {
    prompt: 'The file:',
    hint: 'A text file with a pair on each line, such as dog = perro, or a spreadsheet saved as CSV.',
    read(text) {
      if (text.trim() === '') return { refusal: 'Type a path, or press Esc to go back' };
      const asTyped = resolve(cwd, text.trim());
      return {
        value: existsSync(asTyped)
          ? asTyped
          : resolve(cwd, typedPath(text, env.HOME ?? env.USERPROFILE ?? '~', platform)),
      };
    },
  });
  return answered?.value;
}
