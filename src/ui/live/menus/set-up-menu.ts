// One summary of a game, with Start selected. Choosing a row changes it.

import { PICTURE_DECKS } from '../../../decks/built-in.ts';
import { nearestRecipe } from '../../../decks/deal.ts';
import type { DeckFile } from '../../../decks/deck.ts';
import { pairsOn } from '../../../game/changes.ts';
import { areAllBots, helpedNames, type Player } from '../../../game/players.ts';
import type { Category } from '../../../game/preferences.ts';
import { askAbout } from '../../../game/questions.ts';
import { isSolo, whySetupHasNoRecord } from '../../../game/records.ts';
import type { Setup } from '../../../game/setup.ts';
import {
  LEVEL_1_RECIPE,
  level2Recipe,
  type Recipe,
  sizesLike,
  symbolsRecipe,
  VARIANTS,
} from '../../../game/variants.ts';
import { listed } from '../../../text/phrases.ts';
import { listPreview, sizeText } from '../../sentences.ts';
import { noRecordText } from '../../solo-sentences.ts';
import { wrapped } from '../blocks.ts';
import { type Choice, choose } from './choose.ts';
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
  withHelpingHands(players: readonly Player[]): Player[];
  rememberHands(players: readonly Player[]): void;
}

/** What a row does when it is chosen. Undefined leaves the set-up as it was. */
type Edit = () => Promise<Partial<Setup> | undefined>;

export function seatsIn(category: Category, recipe: Recipe): Seats {
  return category === 'solo' ? { min: 1, max: 1 } : VARIANTS[recipe.rules].seats;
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
    ...(setup.recipe.rules === 'deck' ? listPreview(setup.recipe) : []),
    ...(why ? [noRecordText(why)] : []),
  ];
  return lines.length > 0 ? [...lines, ''] : [];
}

function rowsFor(pages: Pages, category: Category, setup: Setup, sources: SetupSources): Choice<Edit>[] {
  const { recipe, players, cheatSheet } = setup;
  const file = 'deck' in recipe ? recipe.deck.file : undefined;
  const withRecipe = (chosen?: Recipe): Partial<Setup> | undefined => chosen && { recipe: chosen };
  const rows: (Choice<Edit> | false)[] = [
    {
      name: category === 'solo' ? 'Player' : 'Players',
      about: listed(players.map(({ name }) => name)),
      async value() {
        const chosen = await choosePlayers(pages, await sources.people(), seatsIn(category, recipe));
        return chosen && { players: sources.withHelpingHands(chosen) };
      },
    },
    category === 'letters' && {
      name: 'Level',
      about: recipe.rules === 'level-1' ? '1 (4x4)' : '2',
      value: async () => withRecipe(await chooseLevel(pages, recipe)),
    },
    category !== 'letters' &&
      category !== 'symbols' && {
        name: 'Deck',
        about: 'deck' in recipe ? recipe.deck.name : 'symbols',
        value: async () => withRecipe(await chooseCards(pages, category, recipe, sources.lists)),
      },
    file !== undefined &&
      isAnswered(file) && {
        name: 'Reading',
        about: 'answer the questions about this file again',
        async value() {
          const deck = await sources.lists.open(file.path, true);
          return deck && { recipe: { rules: 'deck', ...nearestRecipe(deck, pairsOn(recipe)) } };
        },
      },
    recipe.rules !== 'level-1' && {
      name: 'Size',
      about: sizeText(recipe),
      value: async () => withRecipe(await chooseSize(pages, setup)),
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

function chooseLevel(pages: Pages, recipe: Recipe): Promise<Recipe | undefined> {
  const level2 = recipe.rules === 'level-2' ? recipe : level2Recipe(4);
  const choices = [
    { value: LEVEL_1_RECIPE, name: 'Level 1', about: '4x4, with each letter on two cards or four' },
    { value: level2, name: 'Level 2', about: '2x2 to 7x7, and two letters may have no mate' },
  ];
  return choose(pages, {
    message: 'Which level?',
    choices,
    selected: recipe.rules === 'level-2' ? level2 : LEVEL_1_RECIPE,
  });
}

async function chooseCards(
  pages: Pages,
  category: Category,
  recipe: Recipe,
  lists: ListSources,
): Promise<Recipe | undefined> {
  const isOffered = (id: string): boolean =>
    category === 'solo' || PICTURE_DECKS.includes(id) === (category === 'pictures');
  const symbols = {
    value: recipe.rules === 'symbols' ? recipe : symbolsRecipe(4, 4),
    name: 'symbols',
    about: 'any rectangle',
  };
  const chosen = await chooseDeck(
    pages,
    isOffered,
    category === 'solo' ? [symbols] : [],
    category === 'pictures' ? undefined : lists,
  );
  return chosen && 'pairs' in chosen ? { rules: 'deck', ...nearestRecipe(chosen, pairsOn(recipe)) } : chosen;
}

async function chooseSize(pages: Pages, setup: Setup): Promise<Recipe | undefined> {
  const sizes = sizesLike(setup.recipe);
  const other =
    setup.recipe.rules === 'symbols' ? [{ value: 'other' as const, name: 'Another rectangle' }] : [];
  for (;;) {
    const chosen = await choose<Recipe | 'other'>(pages, {
      message: 'How many cards?',
      choices: [...sizes.map((value) => ({ value, name: sizeText(value) })), ...other],
      selected: sizes.find((recipe) => pairsOn(recipe) >= pairsOn(setup.recipe)),
    });
    if (chosen !== 'other') return chosen;
    const asked = await askAbout(['columns'], setup, {
      ask: async (question) => (await askText(pages, question))?.value,
    });
    if (asked) return asked.recipe;
  }
}
