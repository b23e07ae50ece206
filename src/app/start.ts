// From a request to a game. Going back from a question leads to the home screen.

import { builtInDeck } from '../decks/built-in.ts';
import { deckRecipe } from '../decks/deal.ts';
import { MIN_PAIRS, TooManyPairs } from '../decks/deck.ts';
import { DeckFault } from '../decks/fault.ts';
import { dayOf } from '../game/dates.ts';
import { idOf, numberedPlayers, type Player } from '../game/players.ts';
import type { OneOff } from '../game/round.ts';
import {
  type Category,
  isForOne,
  isLesson,
  type Setup,
  type StoredSetup,
  withRecipe,
} from '../game/setup.ts';
import { failure, usageError } from '../game/stop.ts';
import { dailyRecipe, LEVEL_1_RECIPE, type Recipe, recipeOn, symbolsRecipe } from '../game/variants.ts';
import { canBeLearned } from '../history/learning/evidence.ts';
import { withSetup } from '../history/preferences.ts';
import { identified, roundNow, withHelpingHands } from '../history/roster.ts';
import { dailyGames } from '../saves/stored-games.ts';
import { abilitiesOf } from '../terminal/abilities.ts';
import { printable } from '../text/safe.ts';
import { ENGLISH } from '../ui/words/english.ts';
import { openNamedDeck, recipeOrRefuse } from './lists/open-deck.ts';
import { chooseCards } from './menus/decks.ts';
import { ONE_SEAT, seatEveryone, seatsIn } from './menus/seats.ts';
import { chooseSetup } from './menus/set-up.ts';
import { type DeckRequest, type GameRequest, HOME, type LessonRequest, type Place } from './places.ts';
import { askAbout, type Topic } from './questions.ts';
import { resume } from './resume.ts';
import type { Session } from './session.ts';

export async function setUp(request: GameRequest, session: Session): Promise<Place> {
  switch (request.kind) {
    case 'questions':
      return askThenPlay(request.topics, request.setup, session, request.once);
    case 'deck':
      return setUpDeck(request, session);
    case 'menu':
      return setUpFromMenu(request.category, request.setup, session);
    case 'lesson':
      return setUpLesson(request, session);
    case 'same-again':
      return sameAgain(request.past, session);
    case 'daily':
      return setUpDaily(request.players, session);
    case 'resume':
      return resume(request.stored, session);
  }
}

const placeFor = (setup: Setup, once?: OneOff): Place =>
  isLesson(setup) ? { name: 'lesson', setup } : { name: 'game', setup, once };

async function askThenPlay(
  topics: readonly Topic[],
  first: Setup,
  { ui, words }: Session,
  once?: OneOff,
): Promise<Place> {
  // The symbols specification starts with a welcome. The dialogues say theirs as they open.
  const greeting = first.rules === 'symbols' ? words.play.welcome : undefined;
  const setup = await askAbout(topics, first, ui, words, greeting);
  return setup ? placeFor(setup, once) : HOME;
}

async function setUpDeck(request: DeckRequest, session: Session): Promise<Place> {
  const { pairCount, table, topics } = request;
  const recipe = await namedRecipe(request, pairCount, session);
  return recipe ? askThenPlay(topics, { ...table, ...recipe }, session) : HOME;
}

/** A deck that was named on the command line and can't be used ends the run. */
async function namedRecipe(
  { source, answers }: Pick<DeckRequest, 'source' | 'answers'>,
  pairCount: number | undefined,
  session: Session,
): Promise<Recipe | undefined> {
  try {
    const deck = await openNamedDeck(source, answers, session);
    const recipe = deck && deckRecipe(deck, pairCount);
    if (deck) session.ui.introduce?.(deck);
    return recipe && { rules: 'deck', ...recipe };
  } catch (error) {
    if (error instanceof TooManyPairs)
      throw usageError(`--pairs takes ${MIN_PAIRS} to ${error.most} here: ${error.message}`);
    throw error instanceof DeckFault ? failure(error.describe(source, ENGLISH.faults)) : error;
  }
}

async function setUpLesson({ players, deck }: LessonRequest, session: Session): Promise<Place> {
  const table = { players, cheatSheet: false, category: 'learn' } as const;
  if (!deck && session.screen) {
    const last = await lastSetup('learn', session);
    return setUpFromMenu('learn', players.length > 0 ? { ...last, players } : last, session);
  }
  const recipe = !deck
    ? await chooseCards('learn', firstRecipe('learn', session), session)
    : 'source' in deck
      ? await namedRecipe(deck, undefined, session)
      : await pastRecipe({ ...firstRecipe('learn', session), ...table, deck }, session);
  if (!recipe) return HOME;
  if (deck && 'source' in deck && !canBeLearned(recipe.deck))
    throw failure(`${printable(deck.source)}: ${ENGLISH.lesson.needsSides}`);
  const player = players[0] ?? (await askForOne({ ...table, ...recipe }, session));
  return player ? { name: 'lesson', setup: { ...table, ...recipe, players: [player] } } : HOME;
}

async function askForOne(setup: Setup, session: Session): Promise<Player | undefined> {
  return session.screen
    ? (await seatEveryone(ONE_SEAT, session))?.[0]
    : (await askAbout(['name'], setup, session.ui, session.words))?.players[0];
}

async function setUpFromMenu(category: Category, given: Setup | undefined, session: Session): Promise<Place> {
  const { preferences, screen } = session;
  const first = {
    ...(given ?? (await lastSetup(category, session))),
    category,
    asks: undefined,
    passes: undefined,
  };
  if (!screen) return setUpByEar(category, first, session);

  const setup = await chooseSetup(category, first, session);
  if (!setup) return HOME;
  const isForAllGames = setup.cheatSheet !== first.cheatSheet && category !== 'solo' && !setup.faceUp;
  const changed = isForAllGames ? { cheatSheet: setup.cheatSheet } : {};
  preferences.remember((old) => ({ ...withSetup(old, setup), ...changed }));
  return placeFor(setup);
}

/** A few questions are quicker to hear than a summary whose rows each open a menu. */
async function setUpByEar(category: Category, first: Setup, session: Session): Promise<Place> {
  const setup = { ...first, players: [] };
  if (category === 'letters') return askThenPlay(['names', 'level'], { ...setup, asks: 'level' }, session);
  if (category === 'symbols')
    return askThenPlay(['columns', 'count-or-names'], { ...setup, asks: 'columns' }, session);
  const recipe = await chooseCards(category, setup, session);
  if (recipe?.deck) session.ui.introduce?.(recipe.deck);
  return recipe
    ? askThenPlay([isForOne(category) ? 'name' : 'count-or-names'], withRecipe(setup, recipe), session)
    : HOME;
}

async function sameAgain(past: StoredSetup, session: Session): Promise<Place> {
  const recipe = await pastRecipe(past, session);
  if (!recipe) return HOME;
  return { name: 'game', setup: withHelpingHands(withRecipe(past, recipe), session.preferences.current) };
}

async function lastSetup(category: Category, session: Session): Promise<Setup> {
  const { setups, cheatSheet } = session.preferences.current;
  const past = setups.find((setup) => setup.category === category);
  const recipe = (past && (await pastRecipe(past, session))) ?? firstRecipe(category, session);
  // A solo game starts without a cheat sheet, so that it can set a record.
  return {
    ...recipe,
    players: lastPlayers(category, recipe, setups),
    cheatSheet: cheatSheet && !isForOne(category),
    faceUp: past?.faceUp,
  };
}

/** Undefined, if its deck can no longer be opened. */
async function pastRecipe(
  { rules, shape, deck, count = 0 }: StoredSetup,
  session: Session,
): Promise<Recipe | undefined> {
  return rules === 'deck' ? recipeOrRefuse(deck, count, 'if-unsure', session) : { rules, shape };
}

function firstRecipe(category: Category, { host }: Session): Recipe {
  if (category === 'letters') return LEVEL_1_RECIPE;
  if (category === 'symbols') return symbolsRecipe(4, 4);
  const deck = builtInDeck(
    category === 'words' || category === 'learn' ? 'times-tables' : 'animals',
    abilitiesOf(host).unicode,
    ENGLISH.pictures,
  );
  return recipeOn(deck, category === 'pictures' ? 6 : 8);
}

/** The last table that this game can seat. Solo games have a last player of their own. */
function lastPlayers(category: Category, recipe: Recipe, setups: readonly StoredSetup[]): readonly Player[] {
  const { min, max } = seatsIn(category, recipe);
  const seatable = setups.filter(({ players }) => players.length >= min && players.length <= max);
  if (!isForOne(category))
    return seatable.find((past) => !isForOne(past.category))?.players ?? numberedPlayers(2);
  const person = [...seatable, ...setups].flatMap(({ players }) => players).find(({ bot }) => !bot);
  return person ? [person] : numberedPlayers(1);
}

/** A first attempt that was left is resumed. Once it is finished, the rest of the day is practice. */
async function setUpDaily(given: readonly Player[], session: Session): Promise<Place> {
  const { host, store } = session;
  const today = (): string => dayOf(host.clock.date());
  const setupFor = (players: readonly Player[]): Setup => ({
    ...dailyRecipe(today()),
    players,
    cheatSheet: false,
  });
  const player = given[0] ?? (await askForOne(setupFor([]), session));
  if (!player) return HOME;

  const attempts = dailyGames(store, today())
    .map((game) => ({ ...game, round: roundNow(game, session.preferences.current) }))
    .filter(({ round }) =>
      round.players.map(idOf).includes(idOf(identified(player, session.preferences.current))),
    );
  const begun = attempts.find(({ game }) => !game.view().over);
  return { name: 'game', setup: setupFor([player]), once: { isFirstAttempt: attempts.length === 0 }, begun };
}
