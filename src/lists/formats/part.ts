// What every reader hands over: all the parts of its file. The rest of the game does not know which format it was.

import type { Omission, PartLabel } from '../../decks/report.ts';
import type { Interruptibly, NumberedLine, Row, Table } from '../table.ts';
import type { Directives } from './directives.ts';
import type { Html, IsPicture } from './markup.ts';

export interface ListFile {
  readonly name: string;
  readonly bytes: Buffer;
  readonly isPicture: IsPicture;
  readonly interruptibly: Interruptibly;
}

/** Text that the file itself marks as no side of a pair, such as a heading or a struck-out word. */
export interface Aside extends NumberedLine {
  readonly reason: Omission;
}

interface CommonToParts extends PartLabel {
  /** It is read only if it is asked for. */
  readonly isHidden?: boolean;
  readonly asides?: readonly Aside[];
  /** With the empty ones, if the part leaves those out. */
  readonly lineCount?: number;
  readonly html?: Html;
  readonly directives?: Directives;
}

export interface TablePart extends CommonToParts, Table {}

/** Lines that have still to be split into their sides. */
export interface LinesPart extends CommonToParts {
  readonly lines: readonly NumberedLine[];
  /** The plain text that they came from. In it, `#` starts a comment, and a quoted cell may span lines. */
  readonly text?: string;
  /** Prose can't be a list of single items. */
  readonly isProse?: boolean;
  readonly isCsv?: boolean;
}

export type Part = TablePart | LinesPart;

export const piecesOf = (part: Part): readonly (Row | NumberedLine)[] =>
  'rows' in part ? part.rows : part.lines;
