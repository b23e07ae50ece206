import { BOT_LEVELS } from '../bots/levels.ts';
import { clockText } from '../game/dates.ts';
import type { PersonStats, Stats, Tally } from '../game/stats.ts';
import { counted } from '../text/phrases.ts';
import { shortened } from '../text/wrap.ts';
import { recallText } from './review-table.ts';
import { drawColumns } from './table.ts';

const COLUMNS_EXPLAINED = [
  'Wins are games won alone, and ties are shared. Recall: pairs taken, of those already seen. ' +
    'Lately: recall in each of the last ten games. Par: the turns that a perfect memory needs.',
];

/** Each is a heading and its lines. With no games there are none. */
export function statsSections({ players, bestSolo, soloLeftOut }: Stats, unicode: boolean): string[][] {
  if (players.length === 0) return [];
  const sections = [peopleSection(players, unicode), botSection(players), soloSection(bestSolo, soloLeftOut)];
  return sections.filter((lines) => lines.length > 0);
}

function peopleSection(people: readonly PersonStats[], unicode: boolean): string[] {
  const rows = people.map((person) => [
    person.name,
    ...[person.games, person.wins, person.ties, person.pairs].map(String),
    recallText(person),
    sparkline(person.recentRecall, unicode),
  ]);
  return drawColumns([['Player', 'Games', 'Wins', 'Ties', 'Pairs', 'Recall', 'Lately'], ...rows]);
}

function sparkline(shares: readonly number[], unicode: boolean): string {
  const bars = unicode ? '▁▂▃▄▅▆▇█' : '_.:=*#';
  return shares.map((share) => bars[Math.round(share * (bars.length - 1))]).join('') || '-';
}

function botSection(people: readonly PersonStats[]): string[] {
  const record = ({ wins, ties, losses }: Tally): string =>
    wins + ties + losses ? `${wins}-${ties}-${losses}` : '-';
  const rows = people
    .map(({ name, againstBots }) => [name, ...BOT_LEVELS.map((level) => record(againstBots[level]))])
    .filter((row) => row.slice(1).some((text) => text !== '-'));
  if (rows.length === 0) return [];
  return ['Against bots (wins-ties-losses)', ...drawColumns([['Player', ...BOT_LEVELS], ...rows])];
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

export function scoreSections(
  stats: Stats,
  faults: readonly string[],
  { unicode }: { unicode: boolean },
): { lines: string[]; notes?: string[] }[] {
  const [people, ...others] = [...statsSections(stats, unicode), ...furtherSections(stats)];
  if (!people) return [{ lines: [], notes: ['No finished games in this time.', ...faults] }];
  return [
    { lines: people, notes: COLUMNS_EXPLAINED },
    ...others.map((lines) => ({ lines })),
    { lines: [], notes: [...faults] },
  ];
}

/** What Scores shows besides. Scripts rely on the text of `stats` staying as it is. */
function furtherSections({ daily, records, mostMissed }: Stats): string[][] {
  const streaks = daily.map(({ name, streak, recent }) => [
    `Daily board: ${name}, ${counted(streak, 'day')} in a row`,
    ...drawColumns(
      recent.map(({ day, turns, seconds }) => [day, counted(turns, 'turn'), clockText(seconds)]),
    ),
  ]);
  const rows = records.map(({ name, board, turns, seconds }) => [
    name,
    shortened(board, 40),
    String(turns),
    seconds === null ? '-' : clockText(seconds),
  ]);
  const bests =
    rows.length > 0
      ? [['Personal records', ...drawColumns([['Player', 'Board', 'Turns', 'Time'], ...rows], [0, 1])]]
      : [];
  const missed = mostMissed.map(({ deck, pairs }) => [
    `Most missed in ${deck}`,
    ...drawColumns(
      pairs.map(({ front, back, misses }) => [
        shortened(front, 30),
        shortened(back, 30),
        counted(misses, 'time'),
      ]),
      [0, 1],
    ),
  ]);
  return [...streaks, ...bests, ...missed];
}
