// One summary of a game, with Start selected. Choosing a row changes it.

import { TRANSLATED_DECK } from '../decks/built-in.ts';
import type { Deck } from '../decks/deck.ts';
import { areAllBots, isSolo, type Player } from '../game/players.ts';
import { roundFor } from '../game/round.ts';
import { type Category, isFaceUp, type Setup, withRecipe } from '../game/setup.ts';
import { LEVEL_1_RECIPE, level2Recipe, pairsOn, type Recipe, recipeOn, sizesLike } from '../game/variants.ts';
import type { Progress } from '../history/learning/learner.ts';
import { withHelped, withHelpingHands } from '../history/roster.ts';
import { recordObstacle } from '../history/summary.ts';
import { wrapped } from '../ui/live/blocks.ts';
import type { Pages } from '../ui/live/pages.ts';
import { progressLines } from '../ui/live/progress-lines.ts';
import type { Choice } from '../ui/menus.ts';
import type { Words } from '../ui/words/english.ts';
import { LANGUAGE_CODES, languageChoices, languageWith } from '../ui/words/languages.ts';
import { deckTitle, shownName, shownNames } from '../ui/words/names.ts';
import { chooseCards } from './deck-menu.ts';
import { inLanguage, openOrRefuse, progressFor } from './lists.ts';
import { askAbout } from './questions.ts';
import { choosePlayers, seatsIn } from './seats-menu.ts';
import type { Session } from './session.ts';
import { withoutWaiting } from './waiting.ts';

/** What a row does when it is chosen. Undefined leaves the set-up as it was. */
type Edit = () => Promise<Partial<Setup> | undefined>;

export async function chooseSetup(
  category: Category,
  first: Setup,
  session: Session,
  pages: Pages,
): Promise<Setup | undefined> {
  const { words } = session;

  // The last figures stay until the new ones are ready, so that the menu does not jump after each change.
  let progress: readonly Progress[] = [];
  for (let setup = first; ; ) {
    const choices: Choice<Edit | 'start'>[] = [
      { value: 'start', name: words.start },
      ...rowsFor(category, setup, session, pages),
    ];
    const later = async (): Promise<readonly Progress[]> => (await progressFor(setup, session)) ?? [];
    const edit = await withoutWaiting(session, { first: progress, later }, (current) =>
      pages.choose({ message: words.categories[category].name, choices }, ({ width }) => {
        progress = current();
        const lines = [
          ...progressLines(progress, width, pages.theme),
          ...remarksOn(withHelpingHands(setup, session.preferences.current), session).flatMap((text) =>
            wrapped(text, {}, width),
          ),
        ];
        return lines.length > 0 ? [...lines, []] : [];
      }),
    );
    if (edit === 'start') return setup;
    if (!edit) return undefined;
    setup = { ...setup, ...(await edit()) };
  }
}

function remarksOn(setup: Setup, { words }: Session): string[] {
  const obstacle = isSolo(setup) ? recordObstacle({ setup }) : undefined;
  return [
    ...(obstacle ? [words.noRecord[obstacle]] : []),
    ...(setup.faceUp && !isFaceUp(setup) ? [words.setUp.faceUpNeedsPeople] : []),
  ];
}

function cheatSheetRow(setup: Setup, { menus, words: { setUp } }: Session): Choice<Edit> {
  const ways = {
    shown: { cheatSheet: true, faceUp: undefined },
    hidden: { cheatSheet: false, faceUp: undefined },
    faceUp: { faceUp: true },
  };
  const current = isFaceUp(setup) ? 'faceUp' : setup.cheatSheet ? 'shown' : 'hidden';
  const choices = (['shown', 'hidden', 'faceUp'] as const).map((way) => ({
    ...setUp.sheet[way],
    value: ways[way],
  }));
  return {
    name: setUp.cheatSheet,
    about: setUp.sheetIs[current],
    value: () =>
      menus.choose<Partial<Setup>>({ message: setUp.cheatSheet, choices, selected: ways[current] }),
  };
}

function rowsFor(category: Category, setup: Setup, session: Session, pages: Pages): Choice<Edit>[] {
  const [recipe, players] = [setup, withHelpingHands(setup, session.preferences.current).players];
  const { words } = session;
  const { deck } = setup;
  const on = (chosen?: Recipe): Partial<Setup> | undefined => chosen && withRecipe(setup, chosen);
  const rows: (Choice<Edit> | false)[] = [
    {
      name: category === 'solo' ? words.setUp.player : words.setUp.players,
      about: words.list(shownNames(players, words)),
      async value() {
        const chosen = await choosePlayers(players, seatsIn(category, recipe), session, pages);
        return chosen && { players: chosen };
      },
    },
    category === 'letters' && {
      name: words.setUp.level,
      about: recipe.rules === 'level-1' ? '1 (4x4)' : '2',
      value: async () => on(await chooseLevel(recipe, session)),
    },
    category !== 'letters' &&
      category !== 'symbols' && {
        name: words.setUp.deck,
        about: deck ? deckTitle(deck, words) : words.games.symbols.inLine,
        value: async () => on(await chooseCards(category, recipe, session)),
      },
    deck?.id === TRANSLATED_DECK &&
      pages.theme.unicode && {
        name: words.settings.language,
        about: languageWith(deck.language).name,
        value: async () => on(await chooseDeckLanguage(deck, pairsOn(recipe), session)),
      },
    deck?.report !== undefined && {
      ...words.setUp.reading,
      async value() {
        const reread = await openOrRefuse(deck, 'always', session);
        return reread && on(recipeOn(reread, pairsOn(recipe)));
      },
    },
    recipe.rules !== 'level-1' && {
      name: words.setUp.size,
      about: sizeText(recipe, words),
      value: async () => on(await chooseSize(setup, session)),
    },
    cheatSheetRow(setup, session),
    !areAllBots(players) &&
      !isFaceUp(setup) && {
        name: words.helpingHand,
        about:
          words.list(
            shownNames(
              players.filter(({ helped }) => helped),
              words,
            ),
          ) || words.setUp.nobodyHelped,
        value: () => switchHelpingHand(players, session),
      },
  ];
  return rows.filter((row) => row !== false);
}

async function chooseDeckLanguage(deck: Deck, pairs: number, session: Session): Promise<Recipe | undefined> {
  const language = await session.menus.choose({
    message: session.words.setUp.whichLanguage,
    choices: languageChoices(),
    selected: LANGUAGE_CODES.find((code) => code === deck.language),
  });
  const translated = language && (await openOrRefuse(inLanguage(deck, language), 'never', session));
  return translated && recipeOn(translated, pairs);
}

function sizeText(recipe: Recipe, words: Words): string {
  // Level 2's cards may not all be in pairs.
  const cards = recipe.rules === 'level-2' ? words.cards(2 * pairsOn(recipe)) : words.pairs(pairsOn(recipe));
  return `${cards} (${recipe.shape.columns}x${recipe.shape.rows})`;
}

function chooseLevel(recipe: Recipe, { menus, words }: Session): Promise<Recipe | undefined> {
  const level2 = recipe.rules === 'level-2' ? recipe : level2Recipe(4);
  return menus.choose({
    message: words.setUp.whichLevel,
    choices: [
      { value: LEVEL_1_RECIPE, ...words.setUp.level1 },
      { value: level2, ...words.setUp.level2 },
    ],
    selected: recipe.rules === 'level-2' ? level2 : LEVEL_1_RECIPE,
  });
}

async function chooseSize(setup: Setup, { menus, words, live }: Session): Promise<Recipe | undefined> {
  const aboutSize = (recipe: Recipe): string | undefined =>
    live?.wouldLosePictures(roundFor({ ...withRecipe(setup, recipe), seed: '' }, 1))
      ? words.setUp.needsLargerWindow
      : undefined;
  const sizes = sizesLike(setup);
  const other =
    setup.rules === 'symbols' ? [{ value: 'other' as const, name: words.setUp.anotherRectangle }] : [];
  for (;;) {
    const chosen = await menus.choose<Recipe | 'other'>({
      message: words.setUp.howManyCards,
      choices: [
        ...sizes.map((value) => ({
          value,
          name: sizeText(value, words),
          about: 'deck' in value ? aboutSize(value) : undefined,
        })),
        ...other,
      ],
      selected: sizes.find((recipe) => pairsOn(recipe) >= pairsOn(setup)),
    });
    if (chosen !== 'other') return chosen;
    const asked = await askAbout(['columns'], setup, menus, words.questions);
    if (asked) return asked;
  }
}

/** Choosing a name gives that person the helping hand, or takes it away. One person alone needs no menu. */
async function switchHelpingHand(
  players: readonly Player[],
  { menus, words, preferences }: Session,
): Promise<Partial<Setup> | undefined> {
  const people = players.filter(({ bot }) => !bot);
  const chosen =
    people.length === 1
      ? people[0]
      : await menus.choose({
          message: words.setUp.whoIsHelped,
          remarks: [words.setUp.aboutHelpingHand],
          choices: people.map((value) => ({
            value,
            name: shownName(value, words),
            about: value.helped ? words.setUp.isHelped : undefined,
          })),
        });
  if (chosen) preferences.change((old) => withHelped(old, chosen, !chosen.helped));
  return undefined;
}
