// Scores on the home screen, and the `stats` command.

import { dayOf } from '../../game/dates.ts';
import { nameKey } from '../../game/players.ts';
import { progressJson } from '../../history/learning/progress.ts';
import { type Stats, statsOf } from '../../history/stats.ts';
import { boardName, type Summary } from '../../history/summary.ts';
import { Archive, finishedAmong } from '../../saves/archive.ts';
import { PreferencesFile } from '../../saves/preferences-file.ts';
import type { Warn } from '../../saves/stored-games.ts';
import { abilitiesOf } from '../../terminal/abilities.ts';
import { complain, type Host } from '../../terminal/host.ts';
import { printable } from '../../text/safe.ts';
import { statsSections } from '../../ui/figures.ts';
import { SPOKEN } from '../../ui/spoken/spoken-words.ts';
import { statsSentences } from '../../ui/spoken/stats-sentences.ts';
import { boardTitle, withReadingsNamed } from '../../ui/words/names.ts';
import { readLearning } from '../lessons/progress.ts';
import { HOME, type Place } from '../places.ts';
import {
  backChoices,
  commandFor,
  hasScreen,
  type MenuSession,
  readAllGames,
  storeFaultText,
  storeOf,
} from '../session.ts';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

export async function scores(session: MenuSession): Promise<Place> {
  const { host, archive } = session;
  const { menus, words } = session.ui;
  const now = host.clock.date();
  const games = withReadingsNamed(await readAllGames(session), words);
  const learning = await readLearning(games, host);
  const all = finishedAmong(games);
  const statsAmong = (some: readonly Summary[]): Stats =>
    statsOf(some, dayOf(now), (game) => boardTitle(game, words));
  const allTime = statsAmong(all);
  const recent = all.filter(({ time }) => now.getTime() - time.getTime() < WEEK_MS);
  const week = statsAmong(recent);
  // A streak may be longer than the week that is shown.
  for (const person of week.daily)
    person.streak = allTime.daily.find(({ name }) => nameKey(name) === nameKey(person.name))?.streak ?? 0;

  const faults = [...archive.faults.values()].map((fault) => printable(storeFaultText(fault, words)));
  // By ear the period can't be changed, so there it is all time.
  for (let isWeek = hasScreen(session) && recent.length > 0; ; isWeek = !isWeek) {
    const otherPeriod = { value: true, name: isWeek ? words.scores.showAllTime : words.scores.showLastWeek };
    const chosen = await menus.choose<boolean | undefined>({
      title: isWeek ? words.scores.lastWeek : words.scores.allTime,
      panels: [{ kind: 'scores', stats: isWeek ? week : allTime, learning, faults }],
      choices: hasScreen(session) ? [otherPeriod] : backChoices(session),
    });
    if (!chosen) return HOME;
  }
}

export async function printStats(form: 'json' | 'spoken' | 'plain', host: Host): Promise<void> {
  const warn: Warn = (fault) => complain(host, storeFaultText(fault));
  const preferences = new PreferencesFile(storeOf(host), warn);
  const archive = new Archive(storeOf(host), host.ending, () => preferences.current);
  const games = await archive.allOrFail();
  for (const fault of archive.faults.values()) warn(fault);
  const text = await { json: jsonStats, spoken: spokenStats, plain: plainStats }[form](games, host);
  host.stdout.write(`${text}\n`);

  // Scripts read stdout, so only a person at a terminal is told.
  const isRead = form === 'plain' && host.stdout.isTTY && host.stderr.isTTY;
  if (isRead && games.some(({ isLesson }) => isLesson))
    complain(host, 'progress in lessons is under Scores on the home screen, and in stats --spoken');
}

/** In the table and the JSON each edit of a list is a deck of its own, as scripts expect. */
function statsForScripts(games: readonly Summary[], host: Host): Stats {
  return statsOf(finishedAmong(games), dayOf(host.clock.date()), boardName);
}

async function jsonStats(games: readonly Summary[], host: Host): Promise<string> {
  const learning = (await readLearning(games, host)).map(progressJson);
  return JSON.stringify({ ...statsForScripts(games, host), learning }, null, 2);
}

async function spokenStats(stored: readonly Summary[], host: Host): Promise<string> {
  const games = withReadingsNamed(stored, SPOKEN);
  const stats = statsOf(finishedAmong(games), dayOf(host.clock.date()), (game) => boardTitle(game, SPOKEN));
  const sentences = statsSentences(stats, await readLearning(games, host));
  return sentences.length > 0 ? sentences.join('\n') : noGamesYet(commandFor(host, 'spoken'));
}

function plainStats(games: readonly Summary[], host: Host): string {
  const stats = statsForScripts(games, host);
  if (stats.players.length === 0) return noGamesYet(commandFor(host, 'plain'));
  const { unicode, fullFont } = abilitiesOf(host);
  return statsSections(stats, unicode && fullFont)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

const noGamesYet = (command: string): string => `No finished games yet. To start one, run: ${command}`;
