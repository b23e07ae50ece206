// One summary of a game, with Start selected. Choosing a row changes it.

import { TRANSLATED_DECK } from '../../decks/built-in.ts';
import type { Deck } from '../../decks/deck.ts';
import { mapAnswer } from '../../game/answers.ts';
import { areAllBots, isSolo, type Player } from '../../game/players.ts';
import { roundFor } from '../../game/round.ts';
import { type Category, isFaceUp, isForOne, isLesson, type Setup, withBoard } from '../../game/setup.ts';
import { type BoardSpec, LEVEL_1_BOARD, level2Board, pairsOn, sizesLike } from '../../game/variants.ts';
import { canBeLearned } from '../../history/learning/evidence.ts';
import type { Progress } from '../../history/learning/progress.ts';
import { withHelped, withHelpingHands } from '../../history/roster.ts';
import { recordObstacle } from '../../history/summary.ts';
import { abilitiesOf } from '../../terminal/abilities.ts';
import { compact } from '../../text/collections.ts';
import type { MenuFrontEnd } from '../../ui/menu-front-ends.ts';
import {
  type Choice,
  iconOf,
  languageChoices,
  type Menu,
  type Panel,
  type Question,
  remark,
} from '../../ui/menus.ts';
import type { Words } from '../../ui/words/english.ts';
import { LANGUAGE_CODES, languageWith } from '../../ui/words/languages.ts';
import { deckTitle, shownNames } from '../../ui/words/names.ts';
import { readProgress } from '../lessons/progress.ts';
import { inLanguage, openBoard } from '../lists/open-deck.ts';
import { AS_BEFORE, FOR_REVIEW } from '../lists/opening.ts';
import type { Opened } from '../places.ts';
import { askAbout } from '../questions.ts';
import type { ScreenSession } from '../session.ts';
import { chooseCards, makeCards } from './decks.ts';
import { categoryIcon, deckIcon, gridIcon, playersIcon } from './icons.ts';
import { choosePlayers, hasNames, joinersQuestion, playerChoice, seatEveryone, seatsIn } from './seats.ts';

/** What a row does when it is chosen. Undefined leaves the set-up as it was. */
type Edit = () => Promise<Setup | Opened<BoardSpec> | undefined>;

export async function chooseSetup(
  category: Category,
  first: Setup,
  session: ScreenSession,
): Promise<Setup | undefined> {
  const { menus, words } = session.ui;
  // The last figures stay until the new ones are ready, so that the menu does not jump after each change.
  let people: readonly Progress[] = [];
  for (let setup = first; ; ) {
    const helped = withHelpingHands(setup, session.preferences.current);
    const menu = (): Menu<Edit | 'start'> => ({
      id: 'set-up',
      title: words.categories[category].name,
      panels: [
        ...(people.length > 0 ? [{ kind: 'progress' as const, people }] : []),
        ...remarksOn(helped, words),
      ],
      choices: [
        { value: 'start', name: words.start, icon: iconOf('▶️'), isMain: true },
        ...rowsFor(category, helped, session),
      ],
      typing: hasNames(setup.players) ? undefined : firstNameQuestion(category, setup, session),
    });
    const edit = await menus.choose({
      ...menu(),
      async later() {
        people = (await readProgress(setup, session)) ?? [];
        return menu();
      },
    });
    if (edit === 'start') return setup;
    if (!edit) return undefined;
    const edited = (await edit()) ?? setup;
    setup = 'next' in edited ? withBoard(setup, edited.value) : edited;
    if ('next' in edited && edited.next === 'game' && (!isLesson(setup) || canBeLearned(setup.deck)))
      return setup;
  }
}

/** While nobody is named, typing a name starts to seat the players. */
function firstNameQuestion(category: Category, setup: Setup, session: ScreenSession): Question<Edit> {
  const seats = seatsIn(category, setup);
  const { prompt, letsPasteRunOn, read } = joinersQuestion(
    session.ui.words.players.askWho,
    [],
    seats,
    session.ui.words,
  );
  const seatFrom =
    (typed: readonly Player[]): Edit =>
    async () =>
      withPlayers(setup, await seatEveryone(seats, session, typed));
  return { prompt, letsPasteRunOn, read: (text) => mapAnswer(read(text), seatFrom) };
}

const withPlayers = (setup: Setup, players?: readonly Player[]): Setup | undefined =>
  players && { ...setup, players };

function remarksOn(setup: Setup, words: Words): Panel[] {
  const obstacle = isSolo(setup) && !isLesson(setup) ? recordObstacle({ setup }) : undefined;
  const texts = [
    obstacle && words.noRecord[obstacle],
    setup.faceUp && !isFaceUp(setup) && words.setUp.faceUpNeedsPeople,
  ];
  return compact(texts).map((text) => remark(text));
}

function rowsFor(category: Category, setup: Setup, session: ScreenSession): Choice<Edit>[] {
  const { deck, players, rules } = setup;
  const { host } = session;
  const { words } = session.ui;
  const isGame = category !== 'learn';
  const on = (board?: BoardSpec): Setup | undefined => board && withBoard(setup, board);
  const helped = shownNames(
    players.filter((player) => player.helped),
    words,
  );
  return compact<Choice<Edit>>([
    {
      name: isForOne(category) ? words.setUp.player : words.setUp.players,
      state: words.list(shownNames(players, words)),
      icon: playersIcon(players, session.preferences.current),
      value: async () => withPlayers(setup, await choosePlayers(players, seatsIn(category, setup), session)),
    },
    category === 'letters' && {
      name: words.setUp.level,
      state: rules === 'level-1' ? '1 (4x4)' : '2',
      icon: iconOf(rules === 'level-1' ? '1' : '2'),
      value: async () => on(await chooseLevel(setup, session.ui)),
    },
    category !== 'letters' &&
      category !== 'symbols' && {
        name: words.setUp.deck,
        state: deck ? deckTitle(deck, words) : words.games.symbols.inLine,
        icon: deck ? deckIcon(deck) : categoryIcon('symbols'),
        value: () => chooseCards(category, setup, session),
      },
    deck?.id === TRANSLATED_DECK &&
      abilitiesOf(host).unicode && {
        name: words.settings.language,
        state: languageWith(deck.language).name,
        icon: iconOf('🌍'),
        value: () => chooseDeckLanguage(deck, pairsOn(setup), session),
      },
    deck?.file && {
      ...(deck.file.isFolder
        ? words.folder.sheet
        : deck.isOwn
          ? words.editor.changeList
          : words.setUp.reading),
      icon: iconOf('🔍'),
      value: () => openBoard(deck, pairsOn(setup), FOR_REVIEW, session),
    },
    isGame &&
      rules !== 'level-1' && {
        name: words.setUp.size,
        state: sizeText(setup, words),
        icon: gridIcon(setup),
        value: async () => on(await chooseSize(setup, session)),
      },
    isGame && cheatSheetRow(setup, session.ui),
    isGame &&
      !areAllBots(players) &&
      !isFaceUp(setup) && {
        name: words.helpingHand,
        state: words.list(helped) || words.setUp.nobodyHelped,
        about: helped.length > 0 ? undefined : words.setUp.handIsFor,
        icon: iconOf('✋'),
        value: () => switchHelpingHand(players, session),
      },
    ['pictures', 'words', 'learn'].includes(category) && session.ui.soundRow(deck),
    (category === 'words' || !isGame) && {
      ...words.editor.makeYourOwn,
      icon: iconOf('📝'),
      value: () => makeCards(setup, session),
    },
  ]);
}

const CHEAT_SHEET_MODES = {
  shown: { picture: '👀', change: { cheatSheet: true, faceUp: undefined } },
  hidden: { picture: '🙈', change: { cheatSheet: false, faceUp: undefined } },
  faceUp: { picture: '🔆', change: { faceUp: true } },
};

function cheatSheetRow(setup: Setup, { menus, words }: MenuFrontEnd): Choice<Edit> {
  const { setUp } = words;
  const current = isFaceUp(setup) ? 'faceUp' : setup.cheatSheet ? 'shown' : 'hidden';
  const choices = (['shown', 'hidden', 'faceUp'] as const).map((value) => ({
    ...setUp.sheet[value],
    icon: iconOf(CHEAT_SHEET_MODES[value].picture),
    value,
  }));
  return {
    name: setUp.cheatSheet,
    state: setUp.sheetIs[current],
    icon: iconOf(CHEAT_SHEET_MODES[current].picture),
    async value() {
      const way = await menus.choose<keyof typeof CHEAT_SHEET_MODES>({
        title: setUp.cheatSheet,
        choices,
        initialValue: current,
      });
      return way && { ...setup, ...CHEAT_SHEET_MODES[way].change };
    },
  };
}

async function chooseDeckLanguage(
  deck: Deck,
  pairs: number,
  session: ScreenSession,
): Promise<Opened<BoardSpec> | undefined> {
  const choices = languageChoices();
  const title = session.ui.words.setUp.whichLanguage;
  const language = await session.ui.menus.choose({
    title,
    choices,
    initialValue: LANGUAGE_CODES.find((code) => code === deck.language),
  });
  return openBoard(language && inLanguage(deck, language), pairs, AS_BEFORE, session);
}

function sizeText(board: BoardSpec, words: Words): string {
  // Level 2's cards may not all be in pairs.
  const cards = board.rules === 'level-2' ? words.cards(2 * pairsOn(board)) : words.pairs(pairsOn(board));
  return `${cards} (${board.shape.columns}x${board.shape.rows})`;
}

function chooseLevel(board: BoardSpec, { menus, words }: MenuFrontEnd): Promise<BoardSpec | undefined> {
  const isLevel2 = board.rules === 'level-2';
  return menus.choose({
    title: words.setUp.whichLevel,
    choices: [
      { value: LEVEL_1_BOARD, ...words.setUp.level1, icon: iconOf('1') },
      { value: isLevel2 ? board : level2Board(4), ...words.setUp.level2, icon: iconOf('2') },
    ],
    initialValue: isLevel2 ? board : LEVEL_1_BOARD,
  });
}

async function chooseSize(setup: Setup, session: ScreenSession): Promise<BoardSpec | undefined> {
  const { ui } = session;
  const { menus, words } = ui;
  const losesPictures = (board: BoardSpec): boolean | undefined =>
    board.deck && ui.wouldLosePictures(roundFor({ ...withBoard(setup, board), seed: '' }, 1));
  const sizes = sizesLike(setup);
  const choices = compact<Choice<BoardSpec | 'other'>>([
    ...sizes.map((value) => ({
      value,
      name: sizeText(value, words),
      about: losesPictures(value) ? words.setUp.needsLargerWindow : undefined,
      icon: gridIcon(value),
    })),
    setup.rules === 'symbols' && { value: 'other', name: words.setUp.anotherRectangle, icon: iconOf('📝') },
  ]);
  const initialValue = sizes.find((board) => pairsOn(board) >= pairsOn(setup));
  for (;;) {
    const chosen = await menus.choose({ id: 'size', title: words.setUp.howManyCards, choices, initialValue });
    if (chosen !== 'other') return chosen;
    const asked = await askAbout(['columns'], setup, session);
    if (asked) return asked;
  }
}

/** Choosing a name gives that person the helping hand, or takes it away. One person alone needs no menu. */
async function switchHelpingHand(players: readonly Player[], session: ScreenSession): Promise<undefined> {
  const { preferences } = session;
  const { menus, words } = session.ui;
  const people = players.filter(({ bot }) => !bot);
  const choices = people.map((player) => ({
    ...playerChoice(player, session),
    state: player.helped ? words.settings.on : words.settings.off,
  }));
  const chosen =
    people.length === 1
      ? people[0]
      : await menus.choose({
          title: words.setUp.whoIsHelped,
          panels: [remark(words.setUp.aboutHelpingHand)],
          choices,
        });
  if (chosen) preferences.change((old) => withHelped(old, chosen, !chosen.helped));
}
