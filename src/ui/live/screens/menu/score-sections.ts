// The tables of Scores on the home screen.

import { faceOf } from '../../../../decks/faces.ts';
import { clockText } from '../../../../game/dates.ts';
import { type DailyStats, dailyStars } from '../../../../history/daily.ts';
import type { ListProgress, Progress } from '../../../../history/learning/progress.ts';
import type { PersonalRecord } from '../../../../history/records.ts';
import type { Stats } from '../../../../history/stats.ts';
import { compact } from '../../../../text/collections.ts';
import { shortened } from '../../../../text/wrap.ts';
import { botSection, peopleSection } from '../../../figures.ts';
import { wrongText } from '../../../sentences.ts';
import { drawColumns } from '../../../table.ts';
import type { Words } from '../../../words/english.ts';
import { listTitle, shownName } from '../../../words/names.ts';
import type { Line } from '../../blocks.ts';
import { faceText, starText } from '../../cards/pictures.ts';
import { ofNamedPeople, progressLines } from '../../progress-lines.ts';
import type { Theme } from '../../theme.ts';

/** A table or a text. Its first line is its heading. */
interface Section {
  readonly lines: readonly string[];
  /** Lines under those, which depend on the window's width. */
  more?(width: number): Line[];
  /** Small print that belongs on the same page. */
  readonly notes?: readonly string[];
}

export function scoreSections(
  stats: Stats,
  learning: readonly ListProgress[],
  faults: readonly string[],
  theme: Theme,
): Section[] {
  const { words } = theme;
  const lists = learning.flatMap((list) => listSections(list, theme));
  if (stats.players.length === 0) {
    const hasLessons = learning.some(({ people }) => people.some(({ lessonDays }) => lessonDays > 0));
    return [{ lines: [], notes: compact([!hasLessons && words.scores.none, ...faults]) }, ...lists];
  }

  return [
    {
      lines: peopleSection(stats.players, theme.glyphs.hasBlocks, words),
      notes: [words.scores.columnsExplained],
    },
    { lines: botSection(stats.players, words) },
    ...stats.daily.map((person) => dailySection(person, theme)),
    ...(stats.records.length > 0 ? [recordSection(stats.records, words)] : []),
    ...lists,
    { lines: [], notes: faults },
  ];
}

function dailySection({ name, streak, recent }: DailyStats, theme: Theme): Section {
  const { words } = theme;
  const rows = recent.map(({ day, turns, seconds }) => [
    day,
    starText(dailyStars(turns), theme),
    words.turns(turns),
    clockText(seconds),
  ]);
  return { lines: [`${words.home.daily}: ${words.home.streak(name, streak)}`, ...drawColumns(rows)] };
}

function recordSection(records: readonly PersonalRecord[], words: Words): Section {
  const { columns, scores } = words;
  const rows = records.map(({ name, board, turns, par, seconds }) => [
    shownName({ name }, words),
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

function listSections(list: ListProgress, theme: Theme): Section[] {
  const { words } = theme;
  const people = ofNamedPeople(list.people);
  if (people.length === 0) return [];
  const side = (face: string): string => shortened(faceText(faceOf(face), theme), 22);
  const hardestSection = ({ player, hardest }: Progress): Section => ({
    lines: [
      words.learning.hardestFor(player.name),
      ...drawColumns(
        hardest.map((pair) => [side(pair.front), side(pair.back), wrongText(pair, words)]),
        [0, 1, 2],
      ),
    ],
  });
  return [
    {
      lines: [listTitle(list.deck, words)],
      more: (width) => progressLines(people, width, theme),
      notes: people.flatMap(({ player, lessonDays }) =>
        lessonDays > 0 ? words.learning.lessonDays(player.name, lessonDays) : [],
      ),
    },
    ...people.filter(({ hardest }) => hardest.length > 0).map(hardestSection),
  ];
}
