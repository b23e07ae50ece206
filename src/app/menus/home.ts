// The home screen: the letters game's first question, and a list of everything else.

import { existsSync } from 'node:fs';
import { isDeckName } from '../../decks/built-in.ts';
import { type DeckLabel, SLOW_LIST_BYTES } from '../../decks/deck.ts';
import type { Answer } from '../../game/answers.ts';
import { dayAndTime, dayOf, minutesToMidnight } from '../../game/dates.ts';
import { idOf, isSolo } from '../../game/players.ts';
import { type Category, categoryOf, isLesson, type StoredSetup } from '../../game/setup.ts';
import { LEVEL_1_BOARD } from '../../game/variants.ts';
import { type DailyStats, dailyStats } from '../../history/daily.ts';
import { FEWEST_LEFT } from '../../history/learning/evidence.ts';
import type { ListProgress, Progress } from '../../history/learning/progress.ts';
import { avatarsOf, personOf, roundNow } from '../../history/roster.ts';
import { oldestFirst, type Summary } from '../../history/summary.ts';
import { finishedAmong } from '../../saves/archive.ts';
import { readDailyGames, type StoredGame } from '../../saves/stored-games.ts';
import { compact } from '../../text/collections.ts';
import { widthOf } from '../../text/width.ts';
import { shortened } from '../../text/wrap.ts';
import { type Choice, type Icon, iconOf, type Menu, remark } from '../../ui/menus.ts';
import type { Words } from '../../ui/words/english.ts';
import { deckTitle, listTitle, shownName, shownNames, withReadingsNamed } from '../../ui/words/names.ts';
import { readLearning } from '../lessons/progress.ts';
import { EXIT, HOME, type Place } from '../places.ts';
import { nameQuestion } from '../questions.ts';
import { readUnfinished } from '../resume.ts';
import type { MenuSession } from '../session.ts';
import { categoryIcon, labelIcon } from './icons.ts';

const GAMES_LISTED = 50;
const TILES = ['letters', 'symbols', 'pictures', 'words', 'learn'] as const;

type Entry = Choice<Place | 'continue'>;

export async function home(session: MenuSession): Promise<Place> {
  const { archive } = session;
  const { menus, words } = session.ui;
  const question = nameQuestion(
    { ...LEVEL_1_BOARD, players: [], cheatSheet: true, topicToAskAgain: 'level' },
    session,
  );
  const read = (text: string): Answer<Place> => {
    const answer = question.read(text);
    if ('refusal' in answer) return answer;
    const { setup, followUp } = answer.value;
    return { value: { kind: 'questions', setup, topics: compact([followUp, 'level']) } };
  };
  const entriesWith = entriesFor(session);
  const menuWith = (games: readonly Summary[], due?: Entry): Menu<Entry['value']> => {
    const [longest] = dailyStats(oldestFirst(games), dayOf(session.host.clock.date()));
    const streak = longest?.streak ? longest : undefined;
    return {
      id: 'home',
      kind: 'home',
      title: words.home.invitation,
      panels: streak && [
        remark(words.labelled(words.home.daily, words.home.streak(streak.name, streak.streak))),
      ],
      choices: entriesWith(streak, due),
      startsOnLine: true,
      typing: { prompt: question.prompt, read, letsPasteRunOn: true },
    };
  };
  const chosen = await menus.choose({
    ...menuWith(archive.finishedSoFar()),
    async later() {
      const games = await archive.all();
      return menuWith(finishedAmong(games), await findDueLesson(games, session));
    },
  });
  return chosen === 'continue' ? chooseUnfinished(session) : (chosen ?? HOME);
}

/** The entries are listed twice, before and after the stored games are read. What both lists share is worked out here. */
function entriesFor(session: MenuSession): (longestStreak?: DailyStats, due?: Entry) => Entry[] {
  const { preferences } = session;
  const { words } = session.ui;
  const [latest, earlier] = readUnfinished(session, 2);
  const setups = preferences.current.setups.filter((setup) => !isLesson(setup));
  const past = setups.find((setup) => !isSolo(setup)) ?? setups[0];
  const done = readDailyFinishers(session);
  return (longestStreak, due) =>
    compact<Entry>([
      due,
      latest && {
        row: 'waiting',
        name: words.home.continue,
        about: earlier ? words.home.andMore(unfinishedText(latest, words)) : unfinishedText(latest, words),
        icon: iconOf('⏩'),
        value: earlier ? 'continue' : { kind: 'resume', stored: latest },
      },
      past && {
        row: 'waiting',
        name: words.home.sameAgain,
        about: pastText(past, words),
        icon: iconOf('🔁'),
        value: { kind: 'same-again', past },
      },
      ...TILES.map((category) => categoryEntry(category, 'tiles', words)),
      categoryEntry('solo', 'small', words),
      {
        ...smallEntry(words.home.daily, '📅', { kind: 'daily', players: [] }),
        about: dailyText(done, longestStreak, session),
      },
      smallEntry(words.home.scores, '🏆', { kind: 'scores' }),
      smallEntry(words.settings.title, '🔧', { kind: 'settings' }),
      smallEntry(words.quit, '👋', EXIT),
    ]);
}

function categoryEntry(category: Category, row: Entry['row'], words: Words): Entry {
  return {
    ...words.categories[category],
    row,
    icon: categoryIcon(category),
    value: { kind: 'set-up', category },
  };
}

function smallEntry(name: string, emoji: string, value: Place): Entry {
  return { row: 'small', name, icon: iconOf(emoji), value };
}

/** The lesson on the latest list that has pairs due, for the person who has the most. Games alone bring no homework. */
async function findDueLesson(
  games: readonly Summary[],
  { ui, host }: MenuSession,
): Promise<Entry | undefined> {
  const { words } = ui;
  // A slow list is not opened in the background, because reading it would hold up the keys.
  const lists = await readLearning(withReadingsNamed(games, words), host, SLOW_LIST_BYTES);
  const waitingIn = ({ people, pupils }: ListProgress): Progress[] =>
    people.filter(({ player, due, pairs }) => pupils.has(idOf(player)) && due > 0 && pairs >= FEWEST_LEFT);
  const isAtHand = ({ file, id }: DeckLabel): boolean => (file ? existsSync(file.path) : isDeckName(id));
  const list = lists.find((each) => waitingIn(each).length > 0 && isAtHand(each.deck));
  const person = list && waitingIn(list).sort((a, b) => b.due - a.due)[0];
  if (!list || !person) return undefined;
  const { id, name } = person.player;
  return {
    row: 'waiting',
    name: words.lesson.todays,
    about: words.learning.dueIn(shownName(person.player, words), person.due, listTitle(list.deck, words)),
    icon: iconOf('🎓'),
    value: { kind: 'lesson-set-up', players: [{ id, name }], deck: list.deck },
  };
}

function readDailyFinishers({ store, host, preferences }: MenuSession): string[] {
  const names = readDailyGames(store, dayOf(host.clock.date()), ['finished'])
    .filter(({ round }) => !round.practice)
    .flatMap((game) => roundNow(game, preferences.current).players)
    .filter((player) => !personOf(player, preferences.current)?.isRemoved)
    .map(({ name }) => name);
  return [...new Set(names)].reverse();
}

function dailyText(
  done: readonly string[],
  longest: DailyStats | undefined,
  { ui, host }: MenuSession,
): string {
  const { words } = ui;
  const now = host.clock.date();
  const streak = longest && words.home.streak(longest.name, longest.streak);
  if (done.length === 0) return streak ? `${streak}; ${words.home.notDoneYet}` : words.home.dailyWaiting;
  const who = streak && done.length === 1 && done[0] === longest?.name ? streak : words.home.dailyDone(done);
  return `${who}; ${words.home.nextBoard(Math.ceil(minutesToMidnight(now) / 60))}`;
}

/** Such as `Mia and Dad, animals`. */
function gameText({ players, rules, deck }: StoredSetup, words: Words): string {
  const names = shownNames(players, words);
  const table =
    widthOf(words.list(names)) <= 26
      ? words.list(names)
      : words.home.andOthers(names[0] ?? '', names.length - 1);
  return `${table}, ${deck ? shortened(deckTitle(deck, words), 30) : words.games[rules].inLine}`;
}

function pastText(past: StoredSetup, words: Words): string {
  const { shape, count, deck } = past;
  if (deck?.file && !existsSync(deck.file.path)) return words.home.fileGone(deck.name);
  return `${gameText(past, words)}, ${count ? words.pairs(count) : `${shape.columns}x${shape.rows}`}`;
}

function unfinishedTitle({ round }: StoredGame, words: Words): string {
  return gameText({ ...round.setup, players: round.players }, words);
}

function whatIsLeft({ round, game }: StoredGame, words: Words): string {
  if (isLesson(round.setup)) return words.lesson.inLine;
  const taken = game.view().scores.reduce((sum, score) => sum + score);
  return words.home.pairsLeft(round.deal.cards.length / 2 - taken);
}

function unfinishedText(stored: StoredGame, words: Words): string {
  return `${unfinishedTitle(stored, words)}, ${whatIsLeft(stored, words)}`;
}

function unfinishedIcon(
  { round: { setup, players } }: StoredGame,
  { host, ui, preferences }: MenuSession,
): Icon {
  const cards = setup.deck ? labelIcon(setup.deck, host, ui.words) : categoryIcon(categoryOf(setup));
  return { ...cards, beside: avatarsOf(players, preferences.current) };
}

async function chooseUnfinished(session: MenuSession): Promise<Place> {
  const { host, saver } = session;
  const { menus, words } = session.ui;
  for (;;) {
    const choices = readUnfinished(session, GAMES_LISTED).map((value) => ({
      value,
      name: unfinishedTitle(value, words),
      about: `${whatIsLeft(value, words)}, ${dayAndTime(value.time)}`,
      icon: unfinishedIcon(value, session),
    }));
    if (choices.length === 0) return HOME;
    // Discarding today's first daily attempt would give a second one, with the cards known.
    const today = dayOf(host.clock.date());
    const discardable = choices.filter(({ value: { round } }) => round.setup.day !== today || round.practice);
    const discardOne =
      discardable.length > 0
        ? [{ value: 'discard' as const, name: words.home.discardOne, icon: iconOf('🚮') }]
        : [];
    const chosen = await menus.choose<StoredGame | 'discard'>({
      id: 'unfinished',
      title: words.home.whichGame,
      choices: [...choices, ...discardOne],
    });
    if (chosen !== 'discard') return chosen ? { kind: 'resume', stored: chosen } : HOME;

    const game = await menus.choose({ title: words.home.discardWhich, choices: discardable });
    if (game && (await menus.confirm(words.home.discardForGood, [unfinishedText(game, words)])))
      saver.discard(game.path);
  }
}
