// One summary of a game, with Start selected. Choosing a row changes it.

import { PICTURE_DECKS } from '../../../decks/built-in.ts';
import { nearestBoard } from '../../../decks/deal.ts';
import type { DeckFile } from '../../../decks/faces.ts';
import { pairsOn } from '../../../game/changes.ts';
import { areAllBots, helpedNames, type Player } from '../../../game/players.ts';
import type { Category } from '../../../game/preferences.ts';
import { askAbout } from '../../../game/questions.ts';
import { isSolo, whySetupHasNoRecord } from '../../../game/records.ts';
import type { Setup } from '../../../game/setup.ts';
import {
  type Board,
  LEVEL_1_BOARD,
  level2Board,
  sizesLike,
  symbolsBoard,
  VARIANTS,
} from '../../../game/variants.ts';
import { listed } from '../../../text/phrases.ts';
import { noRecordText } from '../../solo-words.ts';
import { listPreview, sizeText } from '../../words.ts';
import { wrapped } from '../blocks.ts';
import type { Choice } from './choice.ts';
import { choose } from './choose.ts';
import { chooseDeck, type ListSources } from './deck-menu.ts';
import { CATEGORY_NAMES } from './entries.ts';
import { chooseHelped } from './hand-menu.ts';
import type { Pages } from './pages.ts';
import { choosePlayers, type Seats } from './players-menu.ts';
import { askText } from './question.ts';

export interface SetupSources {
  readonly lists: ListSources;
  /** Those who have played here, latest first. */
  people(): Promise<string[]>;
  withTheirHands(players: readonly Player[]): Player[];
  rememberHands(players: readonly Player[]): void;
}

/** What a row does when it is chosen. Undefined leaves the set-up as it was. */
type Edit = () => Promise<Partial<Setup> | undefined>;

export function seatsIn(category: Category, board: Board): Seats {
  return category === 'solo' ? { min: 1, max: 1 } : VARIANTS[board.rules].seats;
}

export async function chooseSetup(
  pages: Pages,
  category: Category,
  first: Setup,
  sources: SetupSources,
): Promise<Setup | undefined> {
  let setup = first;
  for (;;) {
    const edit = await choose<Edit | 'start'>(pages, {
      message: CATEGORY_NAMES[category].name,
      above: ({ width }) => remarksOn(setup).flatMap((text) => wrapped(text, {}, width)),
      choices: [{ value: 'start', name: 'Start' }, ...rowsFor(pages, category, setup, sources)],
    });
    if (edit === 'start') return setup;
    if (!edit) return undefined;
    setup = { ...setup, ...(await edit()) };
  }
}

function remarksOn(setup: Setup): string[] {
  const why = isSolo(setup) ? whySetupHasNoRecord(setup) : undefined;
  const lines = [
    ...(setup.board.rules === 'deck' ? listPreview(setup.board) : []),
    ...(why ? [noRecordText(why)] : []),
  ];
  return lines.length > 0 ? [...lines, ''] : [];
}

function rowsFor(pages: Pages, category: Category, setup: Setup, sources: SetupSources): Choice<Edit>[] {
  const { board, players, cheatSheet } = setup;
  const file = 'deck' in board ? board.deck.file : undefined;
  const withBoard = (chosen?: Board): Partial<Setup> | undefined => chosen && { board: chosen };
  const rows: (Choice<Edit> | false)[] = [
    {
      name: category === 'solo' ? 'Player' : 'Players',
      about: listed(players.map(({ name }) => name)),
      async value() {
        const chosen = await choosePlayers(pages, await sources.people(), seatsIn(category, board));
        return chosen && { players: sources.withTheirHands(chosen) };
      },
    },
    category === 'letters' && {
      name: 'Level',
      about: board.rules === 'level-1' ? '1 (4x4)' : '2',
      value: async () => withBoard(await chooseLevel(pages, board)),
    },
    category !== 'letters' &&
      category !== 'symbols' && {
        name: 'Deck',
        about: 'deck' in board ? board.deck.name : 'symbols',
        value: async () => withBoard(await chooseCards(pages, category, board, sources.lists)),
      },
    file !== undefined &&
      isAnswered(file) && {
        name: 'Reading',
        about: 'answer the questions about this file again',
        async value() {
          const deck = await sources.lists.open(file.path, true);
          return deck && { board: { rules: 'deck', ...nearestBoard(deck, pairsOn(board)) } };
        },
      },
    board.rules !== 'level-1' && {
      name: 'Size',
      about: sizeText(board),
      value: async () => withBoard(await chooseSize(pages, setup)),
    },
    {
      name: 'Cheat sheet',
      about: cheatSheet ? 'shown: all the cards, before the game' : 'hidden',
      value: async () => ({ cheatSheet: !cheatSheet }),
    },
    !areAllBots(players) && {
      name: 'Helping hand',
      about: listed(helpedNames(players)) || 'nobody (it lets a small child keep up)',
      async value() {
        const chosen = await chooseHelped(pages, players);
        if (chosen) sources.rememberHands(chosen);
        return chosen && { players: chosen };
      },
    },
  ];
  return rows.filter((row) => row !== false);
}

function isAnswered({ path: _, ...answers }: DeckFile): boolean {
  return Object.values(answers).some((answer) => answer !== undefined);
}

function chooseLevel(pages: Pages, board: Board): Promise<Board | undefined> {
  const level2 = board.rules === 'level-2' ? board : level2Board(4);
  const choices = [
    { value: LEVEL_1_BOARD, name: 'Level 1', about: '4x4, with each letter on two cards or four' },
    { value: level2, name: 'Level 2', about: '2x2 to 7x7, and two letters may have no mate' },
  ];
  return choose(pages, {
    message: 'Which level?',
    choices,
    selected: board.rules === 'level-2' ? level2 : LEVEL_1_BOARD,
  });
}

async function chooseCards(
  pages: Pages,
  category: Category,
  board: Board,
  lists: ListSources,
): Promise<Board | undefined> {
  const isOffered = (id: string): boolean =>
    category === 'solo' || PICTURE_DECKS.includes(id) === (category === 'pictures');
  const symbols = {
    value: board.rules === 'symbols' ? board : symbolsBoard(4, 4),
    name: 'symbols',
    about: 'any rectangle',
  };
  const chosen = await chooseDeck(
    pages,
    isOffered,
    category === 'solo' ? [symbols] : [],
    category === 'pictures' ? undefined : lists,
  );
  return chosen && 'pairs' in chosen ? { rules: 'deck', ...nearestBoard(chosen, pairsOn(board)) } : chosen;
}

async function chooseSize(pages: Pages, setup: Setup): Promise<Board | undefined> {
  const sizes = sizesLike(setup.board);
  const other =
    setup.board.rules === 'symbols' ? [{ value: 'other' as const, name: 'Another rectangle' }] : [];
  for (;;) {
    const chosen = await choose<Board | 'other'>(pages, {
      message: 'How many cards?',
      choices: [...sizes.map((value) => ({ value, name: sizeText(value) })), ...other],
      selected: sizes.find((board) => pairsOn(board) >= pairsOn(setup.board)),
    });
    if (chosen !== 'other') return chosen;
    const asked = await askAbout(['columns'], setup, {
      ask: async (question) => (await askText(pages, question))?.value,
    });
    if (asked) return asked.board;
  }
}
