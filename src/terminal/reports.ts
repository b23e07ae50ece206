// Asking a terminal what it can draw, and making sense of its answers.

import { isWholeBetween } from '../core/grid.ts';
import type { Size } from './cells.ts';
import type { Clock } from './host.ts';

export interface TerminalReport {
  readonly kind: 'report';
  readonly about:
    | 'cursor'
    | 'kitty'
    | 'cell'
    | 'window'
    | 'sixel-area'
    | 'sixel-colours'
    | 'attributes'
    | 'other';
  readonly numbers: readonly number[];
}

export interface TerminalSupport {
  /** Whether it draws characters of ambiguous width, such as blocks and rules, two columns wide. */
  readonly isWide: boolean;
  readonly graphics?: { readonly protocol: 'kitty' | 'sixel'; readonly cell: Size; readonly colours: number };
}

const ASK = {
  widthOfBlock: '\x1b[H▀\x1b[6n',
  // A clear dot is sent, shown, hidden and shown again, and only that last step is answered. xterm.js says that it
  // knows the protocol, but forgets a picture once it is hidden.
  kitty: ['a=t,s=1,v=1,f=32,q=2;AAAAAA==', 'a=p,p=1,C=1,q=2', 'a=d,d=i,p=1,q=2', 'a=p,p=1,C=1', 'a=d,d=I,q=2']
    .map((keys) => `\x1b_Gi=31,${keys}\x1b\\`)
    .join(''),
  sizes: '\x1b[16t\x1b[14t\x1b[?2;1;0S\x1b[?1;1;0S',
  // Every terminal answers this, so when it is asked last, its answer says that no other is coming.
  attributes: '\x1b[c',
};

/** The screen must be erased after it, because a terminal may print a query that it doesn't know. */
const QUERY = Object.values(ASK).join('');

/** Each pattern is matched after the escape character, and its group holds the numbers. */
const ANSWERS: readonly [TerminalReport['about'], RegExp][] = [
  ['cursor', /^\[(\d+;\d+)R$/],
  // iTerm2 gives the keys of its reply in any order.
  ['kitty', /^_G(?:\w=\w+,)*i=(31)(?:,\w=\w+)*;OK/],
  ['cell', /^\[6;(\d+;\d+)t$/],
  ['window', /^\[4;(\d+;\d+)t$/],
  ['sixel-area', /^\[\?2;0;(\d+;\d+)S$/],
  ['sixel-colours', /^\[\?1;0;(\d+)S$/],
  ['attributes', /^\[\?([\d;]*)c$/],
  ['other', /^(_G|\[\?|\[[\d;]+t$)/],
];

export function reportIn(sequence: string): TerminalReport | undefined {
  for (const [about, pattern] of sequence.startsWith('\x1b') ? ANSWERS : []) {
    const numbers = pattern.exec(sequence.slice(1))?.[1];
    if (numbers !== undefined) return { kind: 'report', about, numbers: numbers.split(';').map(Number) };
  }
  return undefined;
}

const SIXEL_ATTRIBUTE = 4;
/** kitty's protocol scales a picture to its cells, so a guess does no harm there. */
const USUAL_CELL: Size = { width: 10, height: 20 };

/** What the answers to one query say of a window of this many columns and lines. */
export function supportFrom(reports: readonly TerminalReport[], window: Size): TerminalSupport {
  const told = (topic: TerminalReport['about']): readonly number[] =>
    reports.findLast(({ about }) => about === topic)?.numbers ?? [];
  const [cellHeight = 0, cellWidth = 0] = told('cell');
  const [windowHeight = 0, windowWidth = 0] = told('window');
  const [areaWidth = 0, areaHeight = 0] = told('sixel-area');
  const cell = [
    { width: cellWidth, height: cellHeight },
    // This area has an upper limit. It is the window's own only if it divides into whole cells.
    { width: areaWidth / window.width, height: areaHeight / window.height },
    // This comes last, because iTerm2 gives it in points, which may be two pixels each.
    { width: Math.floor(windowWidth / window.width), height: Math.floor(windowHeight / window.height) },
  ].find(({ width, height }) => isWholeBetween(width, 4, 100) && isWholeBetween(height, 8, 200));

  const isWide = told('cursor')[1] === 3;
  const colours = Math.min(256, told('sixel-colours')[0] ?? 256);
  if (told('kitty').length > 0)
    return { isWide, graphics: { protocol: 'kitty', cell: cell ?? USUAL_CELL, colours } };
  const hasSixel = told('attributes').includes(SIXEL_ATTRIBUTE, 1) && colours >= 16;
  return { isWide, graphics: hasSixel && cell ? { protocol: 'sixel', cell, colours } : undefined };
}

/** A terminal that has not answered by then probably never will. */
const LONGEST_WAIT_MS = 1500;

/** Keeps track of the queries that a terminal still has to answer. */
export class PendingQueries {
  readonly #clock: Clock;
  #unanswered = 0;
  #lastHeardAt = 0;
  #reports: TerminalReport[] = [];
  #whenSettled: (() => void)[] = [];

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get isOpen(): boolean {
    return this.#unanswered > 0;
  }

  /** For how many more milliseconds an answer is likely to come. */
  get dueFor(): number {
    return this.isOpen ? Math.max(0, this.#lastHeardAt + LONGEST_WAIT_MS - this.#clock.now()) : 0;
  }

  /** Returns what to write. */
  ask(): string {
    this.#unanswered++;
    this.#lastHeardAt = this.#clock.now();
    return QUERY;
  }

  /** Returns all the answers to a query, with its last one. */
  hear(report: TerminalReport): TerminalReport[] | undefined {
    if (!this.isOpen) return undefined;
    this.#reports.push(report);
    this.#lastHeardAt = this.#clock.now();
    if (report.about !== 'attributes') return undefined;
    this.#unanswered--;
    if (this.#unanswered === 0) this.abandon();
    return this.#reports.splice(0);
  }

  /** Calls back when no answer is on its way, so that none can land in the shell. That is usually at once. */
  afterAnswers(callback: () => void): void {
    if (this.dueFor === 0) {
      callback();
      return;
    }
    const cancel = this.#clock.after(this.dueFor, () => this.abandon());
    this.#whenSettled.push(cancel, callback);
  }

  /** For when the shell has had the terminal, and may have swallowed the answers. */
  forget(): void {
    this.#unanswered = 0;
    this.#reports = [];
  }

  abandon(): void {
    this.#lastHeardAt = -Infinity;
    for (const callback of this.#whenSettled.splice(0)) callback();
  }
}
