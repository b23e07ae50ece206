// The tables of Scores on the home screen.
import type { DailyStats } from '../../game/daily.ts';
import { clockText } from '../../game/dates.ts';
import type { PersonalRecord } from '../../game/records.ts';
import type { Stats } from '../../game/stats.ts';
import { shortened } from '../../text/wrap.ts';
import { botSection, peopleSection } from '../stats-report.ts';
import { drawColumns } from '../table.ts';
import type { Words } from '../words/english.ts';
import type { Section } from './pages.ts';
import type { Theme } from './theme.ts';

export function scoreSections(stats: Stats, faults: readonly string[], theme: Theme): Section[] {
  const { words } = theme;
  if (stats.players.length === 0) return [{ lines: [], notes: [words.scores.none, ...faults] }];
  const hasBars = theme.unicode && theme.glyphs.hasBlocks;
  return [
    { lines: peopleSection(stats.players, hasBars, words), notes: [words.scores.columnsExplained] },
    { lines: botSection(stats.players, words) },
    ...stats.daily.map((person) => dailySection(person, words)),
    ...(stats.records.length > 0 ? [recordSection(stats.records, words)] : []),
    ...stats.mostMissed.map((list) => missedSection(list, words)),
    { lines: [], notes: faults },
  ];
}

function dailySection({ name, streak, recent }: DailyStats, words: Words): Section {
  const rows = recent.map(({ day, turns, seconds }) => [day, words.turns(turns), clockText(seconds)]);
  return { lines: [`${words.home.daily}: ${words.home.streak(name, streak)}`, ...drawColumns(rows)] };
}

function recordSection(records: readonly PersonalRecord[], words: Words): Section {
  const { columns, scores } = words;
  const rows = records.map(({ name, board, turns, par, seconds }) => [
    name,
    shortened(board, 34),
    String(turns),
    words.decimal(par),
    seconds === null ? '-' : clockText(seconds),
  ]);
  const heading = [columns.player, columns.board, columns.turns, columns.par, columns.time];
  return {
    lines: [scores.records, ...drawColumns([heading, ...rows], [0, 1])],
    notes: [scores.parExplained],
  };
}

function missedSection({ deck, pairs }: Stats['mostMissed'][number], words: Words): Section {
  const rows = pairs.map(({ front, back, misses }) => [
    shortened(front, 30),
    shortened(back, 30),
    words.times(misses),
  ]);
  return { lines: [words.scores.mostMissed(deck), ...drawColumns(rows, [0, 1])] };
}
