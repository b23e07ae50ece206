// Today's lesson: what is due, then new pairs, and then it is done. It loads the scheduler, so this file is
// reached only through `import()`.

import { canDeal } from '../../decks/deal.ts';
import type { Deck, DeckLabel, Pair } from '../../decks/deck.ts';
import { disjointPairs } from '../../decks/matching.ts';
import { learnerDayOf } from '../../game/dates.ts';
import { play } from '../../game/play.ts';
import { idOf, type Player } from '../../game/players.ts';
import { isLesson, type Setup } from '../../game/setup.ts';
import { isInputEnded } from '../../game/stop.ts';
import { boardWith, pairsOn } from '../../game/variants.ts';
import { canBeLearned, whyNotLearned } from '../../history/learning/evidence.ts';
import { setAsideIn } from '../../history/learning/fair-boards.ts';
import { Learner } from '../../history/learning/learner.ts';
import { boardsFor, type Lesson, lessonFor, NEW_PAIRS } from '../../history/learning/lesson.ts';
import { type Progress, progressOf } from '../../history/learning/progress.ts';
import { seated } from '../../history/roster.ts';
import { type Summary, summarise } from '../../history/summary.ts';
import { compact } from '../../text/collections.ts';
import { type Choice, iconOf, type Panel, remark } from '../../ui/menus.ts';
import type { Words } from '../../ui/words/english.ts';
import { createSave } from '../game.ts';
import { EXIT, HOME, type Place } from '../places.ts';
import { readUnfinished } from '../resume.ts';
import { hasScreen, type MenuSession, readAllGames } from '../session.ts';

type LessonSetup = Setup & { readonly deck: Deck };

const PAIRS_NAMED = 5;

export async function learn(wanted: Setup, session: MenuSession): Promise<Place> {
  const { host, notices, preferences, saver } = session;
  const { words } = session.ui;
  const { deck } = wanted;
  if (!canBeLearned(deck)) {
    notices.refuse(words.lesson[whyNotLearned(deck)]);
    return HOME;
  }
  const players = seated(wanted.players.slice(0, 1), preferences.current).map(
    ({ helped: _, ...player }) => player,
  );
  const setup: LessonSetup = { ...wanted, deck, players, category: 'learn' };
  for (const path of findLeftBoards(setup, session)) saver.close(path);
  // The lesson adds its own boards, so that it also works where nothing can be stored.
  const games = await readAllGames(session);
  const learnerNow = (): Learner => new Learner(players[0] as Player, games, host.clock.date());

  const atFirst = learnerNow();
  let lesson = lessonFor(atFirst, deck.pairs);
  let news = isFirstLesson(lesson, setup, games, atFirst) ? setAsideText(deck, words) : undefined;
  for (;;) {
    if (!(await runLesson(lesson, setup, games, session))) return HOME;
    if (hasQuestions(lesson)) session.ui.teacher.celebrate();
    const learner = learnerNow();
    const after = lessonFor(learner, deck.pairs);
    const next = await sayDone(after, progressOf(learner, deck.pairs), news, setup, session);
    if (next !== 'more') return next;
    lesson = { ...after, toMeet: after.unseen.slice(0, NEW_PAIRS) };
    news = undefined;
  }
}

const hasQuestions = ({ toReview, toMeet }: Lesson): boolean => toReview.length + toMeet.length > 0;

/** Whether it is this person's first on the list as it is now, or the rest of that. An edit gives the list a new id. */
function isFirstLesson(
  lesson: Lesson,
  { deck }: LessonSetup,
  games: readonly Summary[],
  { player, today }: Learner,
): boolean {
  return games
    .filter(
      (game) => game.isLesson && game.deck?.id === deck.id && game.seats.map(idOf).includes(idOf(player)),
    )
    .every(({ time }) => hasQuestions(lesson) && learnerDayOf(time) === today);
}

function setAsideText(deck: Deck, { lesson, faults }: Words): string | undefined {
  const names = [...setAsideIn(deck.pairs)].map(({ front, back }) => `${front} (${back})`);
  if (names.length === 0) return undefined;
  return lesson.setAside(faults.andMore(names.slice(0, PAIRS_NAMED), names.length - PAIRS_NAMED));
}

/** The files of this lesson's boards that were left. Their answers stand, and the rest is planned afresh. */
function findLeftBoards({ deck, players }: LessonSetup, session: MenuSession): string[] {
  if (!session.saver.isStoring) return [];
  const isSameDeck = (other?: DeckLabel): boolean =>
    deck.file
      ? other?.file?.path === deck.file.path
      : other?.id === deck.id && other?.language === deck.language;
  return readUnfinished(session)
    .filter(({ round: { setup } }) => isLesson(setup) && isSameDeck(setup.deck))
    .filter(({ round }) => round.players.map(idOf).join() === players.map(idOf).join())
    .map(({ path }) => path);
}

/** Plays the lesson's boards, and adds each to `games`. False, if the learner leaves before the end. */
async function runLesson(
  lesson: Lesson,
  setup: LessonSetup,
  games: Summary[],
  session: MenuSession,
): Promise<boolean> {
  const { ui, saver, clock } = session;
  const teacher = ui.teacher;
  const save = createSave(setup, session);
  const ask = async (pairs: readonly Pair[], later: number): Promise<boolean> => {
    for (const board of boardsFor(pairs, lesson, setup, later)) {
      saver.begin();
      const { round, game, exit } = await play(board.round, { ...board, ui: teacher, save, clock });
      if (exit) return false;
      games.push(summarise(round, game, clock.date()));
    }
    return true;
  };
  const { toReview, toMeet } = lesson;
  if (!(await ask(toReview, toMeet.length))) return false;
  return toMeet.length === 0 || ((await teacher.meet(toMeet, setup.deck)) && ask(toMeet, 0));
}

async function sayDone(
  { done, daysToNext, seenToday, unseen }: Lesson,
  progress: Progress,
  news: string | undefined,
  setup: LessonSetup,
  session: MenuSession,
): Promise<Place | 'more'> {
  const { notices, preferences } = session;
  const { menus, words } = session.ui;
  const { lesson } = words;
  const said = compact([
    lesson.today(done.met, done.reviewed, done.known),
    done.slipped > 0 && lesson.slippedBack(done.slipped),
    news,
    lesson.comeBack(daysToNext),
  ]);
  notices.keepResult([`${lesson.done}. ${said.join(' ')}`]);
  const todays = disjointPairs(seenToday, seenToday.length, setup.deck.pairs);
  const game: Place | false = canDeal(todays) && {
    kind: 'game',
    setup: { ...setup, category: 'words', faceUp: undefined, cheatSheet: preferences.current.cheatSheet },
    overrides: { selection: boardWith({ ...setup.deck, pairs: todays }, pairsOn(setup)) },
  };
  const choices = compact<Choice<Place | 'more'>>([
    { value: HOME, name: words.menu.home, icon: iconOf('🏠') },
    unseen.length > 0 && {
      value: 'more',
      name: lesson.more(Math.min(NEW_PAIRS, unseen.length)),
      icon: iconOf('🌱'),
    },
    game && { value: game, ...lesson.playThem, icon: iconOf('🃏') },
    { value: EXIT, name: words.quit, icon: iconOf('👋') },
  ]);
  const panels: Panel[] = [...said.map((text) => remark(text)), { kind: 'progress', people: [progress] }];
  try {
    return (
      (await menus.choose({ title: lesson.done, panels, choices, helpTopic: 'lesson' })) ??
      (hasScreen(session) ? HOME : EXIT)
    );
  } catch (error) {
    // The lesson is over, so a script's input may end here.
    if (isInputEnded(error)) return EXIT;
    throw error;
  }
}
