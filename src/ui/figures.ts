// The tables of `stats`. Scripts rely on their text staying as it is.

import { BOT_LEVELS } from '../bots/bot.ts';
import type { PersonStats, Stats, WinRecord } from '../history/stats.ts';
import { recallText } from './review-table.ts';
import { drawColumns } from './table.ts';
import { ENGLISH, type Words } from './words/english.ts';
import { shownName } from './words/names.ts';

/** Each is a heading and its lines. With no games there are none. */
export function statsSections({ players, bestSolo, soloLeftOut }: Stats, unicode: boolean): string[][] {
  if (players.length === 0) return [];
  const sections = [
    peopleSection(players, unicode, ENGLISH),
    botSection(players, ENGLISH),
    soloSection(bestSolo, soloLeftOut),
  ];
  return sections.filter((lines) => lines.length > 0);
}

export function peopleSection(people: readonly PersonStats[], unicode: boolean, words: Words): string[] {
  const { columns } = words;
  const rows = people.map((person) => [
    shownName(person, words),
    ...[person.games, person.wins, person.ties, person.pairs].map(String),
    recallText(person),
    sparkline(person.recentRecall, unicode),
  ]);
  return drawColumns([
    [
      columns.player,
      columns.games,
      columns.wins,
      columns.ties,
      columns.pairs,
      columns.recall,
      columns.lately,
    ],
    ...rows,
  ]);
}

function sparkline(shares: readonly number[], unicode: boolean): string {
  const bars = unicode ? '▁▂▃▄▅▆▇█' : '_.:=*#';
  return shares.map((share) => bars[Math.round(share * (bars.length - 1))]).join('') || '-';
}

export function botSection(people: readonly PersonStats[], words: Words): string[] {
  const record = ({ wins, ties, losses }: WinRecord): string =>
    wins + ties + losses ? `${wins}-${ties}-${losses}` : '-';
  const rows = people
    .map(({ name, againstBots }) => [
      shownName({ name }, words),
      ...BOT_LEVELS.map((level) => record(againstBots[level])),
    ])
    .filter((row) => row.slice(1).some((text) => text !== '-'));
  if (rows.length === 0) return [];
  const levels = BOT_LEVELS.map((level) => words.bots[level].level);
  return [words.scores.againstBots, ...drawColumns([[words.columns.player, ...levels], ...rows])];
}

function soloSection(best: Stats['bestSolo'], leftOut: number): string[] {
  if (best.length === 0 && leftOut === 0) return [];
  const rows = best.map(({ board, name, turns, par }) => [board, name, String(turns), par.toFixed(1)]);
  return [
    'Best solo games',
    ...(rows.length > 0 ? drawColumns([['Board', 'Player', 'Turns', 'Par'], ...rows]) : ['None yet.']),
    `Games with a cheat sheet, --deal or --seed are left out (${leftOut} so far).`,
  ];
}
