// What each entry of the home screen does.
import { existsSync } from 'node:fs';
import { dayOf } from '../game/dates.ts';
import { CATEGORIES, type Category, type PastSetup } from '../game/preferences.ts';
import { askAbout, nameQuestion } from '../game/questions.ts';
import { Stop } from '../game/stop.ts';
import { dailyGames, type StoredGame, unfinishedGames } from '../saves/stored-games.ts';
import { counted, listed } from '../text/phrases.ts';
import type { Choice } from '../ui/live/menus/choose.ts';
import { CATEGORY_NAMES } from '../ui/live/menus/entries.ts';
import { askAtHome } from '../ui/live/menus/home.ts';
import { gameText, unfinishedText } from '../ui/sentences.ts';
import { lettersRequest } from './options.ts';
import type { Live, Run, Start } from './run.ts';

const GAMES_LISTED = 50;
const WELCOME = [
  'Welcome to Memory. Turn up two cards, and keep them if they match.',
  'With a screen reader, press Ctrl-C and start again with --spoken.',
];

/** Undefined comes back to the home screen. */
type Action = () => Promise<Start | undefined>;

export async function chooseAtHome(run: Run, live: Live): Promise<Start | undefined> {
  const question = nameQuestion(lettersRequest({}).setup);
  const answer = await askAtHome(live.ui.pages, WELCOME, question, entriesFor(run, live));
  if (!answer) return undefined;
  live.ui.pages.notices = [];
  if ('entry' in answer) return answer.entry();
  live.ui.keepAnswer(question, answer.text);
  const setup = await askAbout(['names', 'level'], answer.value.setup, live.ui);
  return setup && { setup };
}

function entriesFor(run: Run, live: Live): Choice<Action>[] {
  const [latest, earlier] = unfinished(run, 2);
  const [last] = live.preferences.current.setups;
  const setUp = (category: Category): Choice<Action> => ({
    ...CATEGORY_NAMES[category],
    value: async () => (await import('./set-up.ts')).setUp(category, run, live),
  });
  const entries: (Choice<Action> | undefined)[] = [
    latest && {
      name: 'Continue',
      about: unfinishedText(latest) + (earlier ? ', and more' : ''),
      value: async () => (earlier ? chooseGame(run, live) : resume(latest, run)),
    },
    last && {
      name: 'Same again',
      about: pastText(last),
      value: async () => (await import('./set-up.ts')).sameAgain(last, run, live),
    },
    ...CATEGORIES.map(setUp),
    {
      name: 'Daily board',
      about: dailyText(run),
      value: async () => (await import('./daily.ts')).dailyStart([], run),
    },
    { name: 'Scores', value: () => showScores(run, live) },
    { name: 'Quit', value: () => Promise.reject(new Stop('quit')) },
  ];
  return entries.filter((entry) => entry !== undefined);
}

function dailyText({ store, host }: Run): string {
  const done = dailyGames(store, dayOf(host.clock.date()), ['finished']).filter(
    ({ round }) => !round.practice,
  );
  const names = done.flatMap(({ round }) => round.players.map(({ name }) => name)).reverse();
  return names.length > 0
    ? `today's is done by ${listed(names)}`
    : "the same for everyone; today's is not done yet";
}

function pastText(past: PastSetup): string {
  const { shape, count, deck } = past;
  if (deck?.file && !existsSync(deck.file.path)) return `${deck.name}, but its file has gone`;
  return `${gameText(past)}, ${count ? counted(count, 'pair') : `${shape.columns}x${shape.rows}`}`;
}

/** Faults are left for `resume`, `stats` and Scores to report. */
function unfinished({ store }: Run, most: number): StoredGame[] {
  const games: StoredGame[] = [];
  try {
    for (const game of unfinishedGames(store, () => {})) if (games.push(game) === most) break;
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
  }
  return games;
}

async function resume(stored: StoredGame, run: Run): Promise<Start | undefined> {
  try {
    return await (await import('./resume.ts')).resumeStart(stored, run);
  } catch (error) {
    if (!(error instanceof Stop) || error.reason !== 'failure') throw error;
    run.live?.ui.pages.notices.push({ text: error.message, isFault: true });
    return undefined;
  }
}

async function chooseGame(run: Run, live: Live): Promise<Start | undefined> {
  const { chooseUnfinished } = await import('../ui/live/menus/continue-menu.ts');
  for (let games = unfinished(run, GAMES_LISTED); games.length > 0; games = unfinished(run, GAMES_LISTED)) {
    const chosen = await chooseUnfinished(live.ui.pages, games, dayOf(run.host.clock.date()));
    if (!chosen) break;
    if ('resume' in chosen) return resume(chosen.resume, run);
    run.saver.discard(chosen.discard.path);
  }
  return undefined;
}

async function showScores(run: Run, live: Live): Promise<undefined> {
  const page = await import('../ui/live/menus/scores-page.ts');
  const history = await run.history();
  await page.showScores(live.ui.pages, await history.readable(), [...history.faults], run.host.clock.date());
}
