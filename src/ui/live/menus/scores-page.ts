import { dayOf } from '../../../game/dates.ts';
import { statsOf } from '../../../game/stats.ts';
import type { Summary } from '../../../game/summary.ts';
import { wrap } from '../../../text/wrap.ts';
import { COLUMNS_EXPLAINED, furtherSections, statsSections } from '../../stats-report.ts';
import type { Size } from '../../terminal/cells.ts';
import type { Line } from '../blocks.ts';
import { type Choice, choose } from './choose.ts';
import type { Pages } from './pages.ts';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
/** The title above the figures, and the menu under them. */
const OTHER_LINES = 11;

type Action = 'more' | 'period' | 'back';

export async function showScores(
  pages: Pages,
  all: readonly Summary[],
  faults: readonly string[],
  now: Date,
): Promise<void> {
  const recent = all.filter(({ time }) => now.getTime() - time.getTime() < WEEK_MS);
  const allTime = statsOf(all, dayOf(now));
  // A streak is not cut short by looking at one week.
  const week = { ...statsOf(recent, dayOf(now)), daily: allTime.daily };
  let isWeek = recent.length > 0;
  let page = 0;
  for (;;) {
    const stats = isWeek ? week : allTime;
    const sections = [...statsSections(stats, pages.theme.unicode), ...furtherSections(stats)];
    const pagesIn = (size: Size): Line[][] => paged(pages, sections, faults, size);
    const choices: Choice<Action>[] = [
      ...(pagesIn(pages.terminal.size).length > 1 ? [{ value: 'more' as const, name: 'More' }] : []),
      { value: 'period', name: isWeek ? 'All time' : 'Last seven days' },
      { value: 'back', name: 'Back' },
    ];
    const action = await choose(pages, {
      message: isWeek ? 'Scores for the last seven days' : 'Scores for all time',
      choices,
      above(size) {
        const shown = pagesIn(size);
        return [...(shown[page % shown.length] ?? []), []];
      },
    });
    if (action === 'more') page++;
    else if (action === 'period') [isWeek, page] = [!isWeek, 0];
    else return;
  }
}

/** A section starts a new page, rather than be parted, if it fits one. */
function paged(
  { theme }: Pages,
  [people, ...others]: readonly string[][],
  faults: readonly string[],
  size: Size,
): Line[][] {
  const table = (lines: readonly string[]): Line[] =>
    lines.map((text, row) => [{ text, style: row === 0 ? theme.bold : {} }]);
  const small = (texts: readonly string[]): Line[] =>
    texts.flatMap((text) => wrap(text, size.width)).map((text) => [{ text, style: theme.dim }]);
  const sections = people
    ? [[...table(people), ...small(COLUMNS_EXPLAINED)], ...others.map(table), small(faults)]
    : [small(['No finished games in this time.', ...faults])];

  const room = Math.max(1, size.height - OTHER_LINES);
  const pages: Line[][] = [];
  for (const section of sections.filter((lines) => lines.length > 0)) {
    const last = pages.at(-1);
    if (last && last.length + 1 + section.length <= room) last.push([], ...section);
    else
      for (let start = 0; start < section.length; start += room)
        pages.push(section.slice(start, start + room));
  }
  return pages;
}
