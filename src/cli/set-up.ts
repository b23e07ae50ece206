// Fills the set-up summary in from last time, and remembers what the players make of it.
import { builtInDeck } from '../decks/built-in.ts';
import { nearestRecipe } from '../decks/deal.ts';
import type { Deck, DeckFile, DeckLabel } from '../decks/deck.ts';
import { nameKey, numberedPlayers, type Player } from '../game/players.ts';
import {
  type Category,
  categoryOf,
  type PastSetup,
  withHelped,
  withHelpingHands,
  withSetup,
} from '../game/preferences.ts';
import type { Setup } from '../game/setup.ts';
import { inOrder } from '../game/summary.ts';
import { LEVEL_1_RECIPE, type Recipe, symbolsRecipe } from '../game/variants.ts';
import { chooseSetup, seatsIn } from '../ui/live/menus/set-up-menu.ts';
import type { Live, Run, Start } from './run.ts';

export async function setUp(category: Category, run: Run, live: Live): Promise<Start | undefined> {
  const { setups, cheatSheet } = live.preferences.current;
  const past = setups.find((setup) => setup.category === category);
  const recipe = (past && (await boardOf(past, run, live))) ?? firstBoard(category, live);
  return changeSetup(
    { recipe, players: lastPlayers(category, recipe, setups), cheatSheet },
    category,
    run,
    live,
  );
}

export async function changeSetup(
  old: Setup,
  entry: Category | undefined,
  run: Run,
  live: Live,
): Promise<Start | undefined> {
  const category = entry ?? categoryOf(old.recipe);
  const { preferences, ui } = live;
  const setup = await chooseSetup(
    ui.pages,
    category,
    { ...old, askedEachGame: undefined, players: withHelpingHands(old.players, preferences.current) },
    {
      withHelpingHands: (players) => withHelpingHands(players, preferences.current),
      rememberHands: (players) => preferences.change((before) => withHelped(before, players)),
      people: () => knownPeople(run, live),
      lists: {
        host: run.host,
        recent: () => preferences.current.lists,
        open: (path, afresh) => openList({ path }, afresh, run, live),
      },
    },
  );
  ui.pages.notices = [];
  if (!setup) return undefined;
  const changed = setup.cheatSheet === old.cheatSheet ? {} : { cheatSheet: setup.cheatSheet };
  preferences.change((before) => ({ ...withSetup(before, setup, category), ...changed }));
  return { setup, category };
}

export async function sameAgain(past: PastSetup, run: Run, live: Live): Promise<Start | undefined> {
  const { players, cheatSheet, keepOrder, category } = past;
  const recipe = await boardOf(past, run, live);
  return (
    recipe && {
      setup: { recipe, players: withHelpingHands(players, live.preferences.current), cheatSheet, keepOrder },
      category,
    }
  );
}

async function boardOf(
  { rules, shape, deck: label, count = 0 }: PastSetup,
  run: Run,
  live: Live,
): Promise<Recipe | undefined> {
  if (rules !== 'deck') return { rules, shape };
  const deck = label && (await reopen(label, run, live));
  return deck && { rules, ...nearestRecipe(deck, count) };
}

async function reopen({ id, name, file }: DeckLabel, run: Run, live: Live): Promise<Deck | undefined> {
  if (file) return openList(file, false, run, live);
  const deck = builtInDeck(id, live.ui.pages.theme.unicode);
  if (!deck) live.ui.pages.notices = [{ text: `It is not known where the file ${name} is.`, isFault: true }];
  return deck;
}

/** A list that has been read before keeps its answers, unless it is to be read `afresh`. */
async function openList(file: DeckFile, afresh: boolean, run: Run, live: Live): Promise<Deck | undefined> {
  const known = afresh ? undefined : live.preferences.current.lists.find(({ path }) => path === file.path);
  return (await import('./lists.ts')).openFromMenu(known ?? file, { thorough: !known }, run, live);
}

function firstBoard(category: Category, { ui }: Live): Recipe {
  if (category === 'letters') return LEVEL_1_RECIPE;
  if (category === 'symbols') return symbolsRecipe(4, 4);
  const [name, pairs] = (
    { pictures: ['animals', 6], words: ['times-tables', 8], solo: ['animals', 8] } as const
  )[category];
  const deck = builtInDeck(name, ui.pages.theme.unicode) as Deck;
  return { rules: 'deck', ...nearestRecipe(deck, pairs) };
}

/** The last table that this game can seat. Solo games have a last player of their own. */
function lastPlayers(category: Category, recipe: Recipe, setups: readonly PastSetup[]): readonly Player[] {
  const { min, max } = seatsIn(category, recipe);
  const seatable = setups.filter(({ players }) => players.length >= min && players.length <= max);
  if (category !== 'solo')
    return seatable.find((past) => past.category !== 'solo')?.players ?? numberedPlayers(2);
  const person = [...seatable, ...setups].flatMap(({ players }) => players).find(({ bot }) => !bot);
  return person ? [person] : numberedPlayers(1);
}

export async function knownPeople(run: Run, { preferences }: Live): Promise<string[]> {
  const earlier = inOrder(await (await run.history()).readable())
    .toReversed()
    .flatMap(({ seats }) => seats);
  const people = [...preferences.current.setups.flatMap(({ players }) => players), ...earlier];
  const byKey = new Map<string, string>();
  for (const name of new Set(
    people.flatMap(({ name, bot }) => (bot || /^Player \d$/.test(name) ? [] : name)),
  )) {
    if (!byKey.has(nameKey(name))) byKey.set(nameKey(name), name);
  }
  return [...byKey.values()];
}
