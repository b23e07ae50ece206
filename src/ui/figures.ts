// The tables of `stats` and of the review. Scripts rely on their text staying as it is.

import { BOT_LEVELS } from '../bots/bot.ts';
import { range } from '../core/grid.ts';
import type { Review } from '../core/review.ts';
import type { RoundInfo } from '../game/round-info.ts';
import type { Result } from '../history/result.ts';
import type { PersonStats, Stats, WinRecord } from '../history/stats.ts';
import { drawColumns } from './table.ts';
import { ENGLISH, type Words } from './words/english.ts';
import { shownName } from './words/names.ts';

/** How a row of figures starts. */
type LabelOf = (name: string) => string;
const bareName: LabelOf = (name) => name;

/** Each is a heading and its lines. With no games there are none. */
export function statsSections({ players, bestSolo, soloLeftOut }: Stats, unicode: boolean): string[][] {
  if (players.length === 0) return [];
  const sections = [
    peopleSection(players, unicode, ENGLISH, bareName),
    botSection(players, ENGLISH, bareName),
    soloSection(bestSolo, soloLeftOut),
  ];
  return sections.filter((lines) => lines.length > 0);
}

export function peopleSection(
  people: readonly PersonStats[],
  unicode: boolean,
  words: Words,
  labelOf: LabelOf,
): string[] {
  const { columns } = words;
  const rows = people.map((person) => [
    labelOf(shownName(person, words)),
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

export function botSection(people: readonly PersonStats[], words: Words, labelOf: LabelOf): string[] {
  const record = ({ wins, ties, losses }: WinRecord): string =>
    wins + ties + losses ? `${wins}-${ties}-${losses}` : '-';
  const rows = people
    .map(({ name, againstBots }) => [
      labelOf(shownName({ name }, words)),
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

export type ReviewColumn = 'pairs' | 'turns' | 'longestRun' | 'recall' | 'lucky' | 'wins';

/** A row of headings, and then a row of figures for each of these seats. A solo game has no wins. */
export function reviewRows(
  { reviews, wins }: Result,
  seats: readonly number[],
  words: Words,
  without: readonly ReviewColumn[] = [],
): string[][] {
  const all: ReviewColumn[] = ['pairs', 'turns', 'longestRun', 'recall', 'lucky', 'wins'];
  const columns = all.filter(
    (column) => !without.includes(column) && (column !== 'wins' || reviews.length > 1),
  );
  const figuresOf = (seat: number): string[] => {
    const review = reviews[seat] as Review;
    const figures = { ...review, recall: recallText(review), wins: wins[seat] };
    return columns.map((column) => String(figures[column]));
  };
  return [columns.map((column) => words.columns[column]), ...seats.map(figuresOf)];
}

/** The plain dialogue's review, with the players in turn order. */
export function reviewTable({ players }: RoundInfo, result: Result): string[] {
  const names = [ENGLISH.columns.player, ...players.map(({ name }) => name)];
  return drawColumns(
    reviewRows(result, range(players.length), ENGLISH).map((figures, row) => [names[row] ?? '', ...figures]),
  );
}

function recallText({ chances, chancesTaken }: Pick<Review, 'chances' | 'chancesTaken'>): string {
  return chances === 0 ? '-' : `${Math.round((100 * chancesTaken) / chances)}% (${chancesTaken}/${chances})`;
}

export function parText({ reviews: [solo], par }: Result, words: Words = ENGLISH): string | undefined {
  if (!solo || par === undefined) return undefined;
  return words.solo.turnsAndPar(solo.turns, words.decimal(par));
}
