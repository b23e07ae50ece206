// What was decided about a file, for the preview to show and to change.

import type { ReadOptions } from '../../decks/deck.ts';
import type { PartLabel, Split } from '../../decks/report.ts';
import { type CodePageChoices, codePageChoices, codePageOf } from '../encoding.ts';
import { filledCells, hasTwoCells, type NumberedLine, type Table } from '../table.ts';
import type { Scored } from './candidates.ts';
import type { Column } from './columns.ts';
import { MARGINS } from './score.ts';

/** A decision is `unsure` if another reading is so close that the players must be asked. */
type Certainty = 'sure' | 'likely' | 'unsure';

export interface PartChoice extends PartLabel {
  readonly sample: readonly string[];
  /** Whether it may well be the list that is meant. */
  readonly isLikely: boolean;
}

interface SeparatorChoice {
  readonly options: ReadOptions;
  readonly split: Split;
  readonly sample: readonly string[];
  /** How many lines of a sample it splits. */
  readonly linesSplit: number;
}

/** One thing that was decided about a file, and what else it could have been. The choices start with the likeliest. */
export type Decision = { readonly certainty: Certainty; readonly line?: number } & (
  | { readonly topic: 'sheet' | 'part'; readonly chosen: PartLabel; readonly choices: readonly PartChoice[] }
  | { readonly topic: 'encoding'; choices(): CodePageChoices }
  | {
      readonly topic: 'separator';
      readonly choices: readonly SeparatorChoice[];
    }
  | { readonly topic: 'header'; readonly hasHeader: boolean; readonly sample: readonly string[] }
  | { readonly topic: 'columns'; readonly choices: readonly Column[]; readonly sides: readonly Column[] }
  | { readonly topic: 'numbers'; readonly areDropped: boolean }
  | { readonly topic: 'skip'; starts(): readonly NumberedLine[] }
  | { readonly topic: 'anySign' | 'continued' | 'keepLong' }
);

/** The decision on the code page, for a file that is not Unicode. Only the players can settle it. */
export function encodingDecisions(bytes: Buffer, { encoding }: ReadOptions): Decision[] {
  const codePage = codePageOf(bytes, encoding);
  if (!codePage) return [];
  return [
    {
      topic: 'encoding',
      choices: () => codePageChoices(bytes),
      certainty: encoding === codePage ? 'sure' : 'unsure',
    },
  ];
}

/** Each decision is as certain as the gap to the best reading that decides it otherwise. */
export function decisionsBehind(
  best: Scored,
  all: readonly Scored[],
  allowed: readonly Scored[],
  options: ReadOptions,
): Decision[] {
  const certaintyAgainst = (differs: (other: Scored) => boolean): Certainty => {
    const gap = best.points - (allowed.find(differs)?.points ?? -Infinity);
    return gap < MARGINS.ask ? 'unsure' : gap < MARGINS.doubt ? 'likely' : 'sure';
  };
  const { layout, table, header, columns, sides } = best;
  const shown = ({ table }: Scored): string => JSON.stringify(table.rows.slice(0, 50).map(filledCells));
  const layouts = all.filter((one, place) => all.findIndex((other) => other.layout === one.layout) === place);
  const example = table.rows.find(hasTwoCells) ?? table.rows[0];
  const sampleIn = ({ rows }: Table): string[] =>
    rows.find(({ line }) => line >= (example?.line ?? 0))?.cells.filter(Boolean) ?? [];
  const top = table.rows[header.at];
  const pairsIn = (reading?: Scored): number => reading?.table.rows.filter(hasTwoCells).length ?? 0;
  const atAnySign = layouts.find(({ layout }) => layout.options.layout === 'any-sign');

  const decisions: (Decision | false)[] = [
    table.split.by === 'separator' &&
      pairsIn(atAnySign) > pairsIn(best) && {
        topic: 'anySign',
        certainty: options.separator ? 'sure' : 'likely',
      },
    layout.options.layout !== 'tables' && {
      topic: 'separator',
      line: example?.line,
      choices: layouts.map(({ layout, table }) => ({
        options: layout.options,
        split: table.split,
        sample: sampleIn(table),
        linesSplit: table.rows.filter(hasTwoCells).length,
      })),
      certainty: certaintyAgainst(
        (other) =>
          other.layout !== layout &&
          best.points - other.points < MARGINS.doubt &&
          shown(other) !== shown(best),
      ),
    },
    top !== undefined && {
      topic: 'header',
      line: top.line,
      hasHeader: header.hasHeader,
      sample: filledCells(top),
      certainty: certaintyAgainst(
        (other) =>
          other.layout === layout &&
          other.header.hasHeader !== header.hasHeader &&
          other.header.points > -MARGINS.doubt,
      ),
    },
    columns.length > 1 && {
      topic: 'columns',
      choices: columns,
      sides,
      certainty:
        !options.columns &&
        !options.lastCell &&
        certaintyAgainst((other) => other.header === header && other.sides !== sides) === 'unsure'
          ? 'unsure'
          : 'sure',
    },
  ];
  return decisions.filter((decision) => decision !== false);
}
