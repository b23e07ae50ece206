// A list that was made in the game. Its first line says so, and then nothing about it is guessed.

import type { Pair } from '../decks/deck.ts';
import { faceFault, faceKey } from '../decks/faces.ts';
import { hasControls, printable } from '../text/safe.ts';
import { shortened } from '../text/wrap.ts';

const MARK = '# memory-game list: ';

/** A line that is no pair is kept as it is, so that a change in the game loses nothing that an editor added. */
export type OwnLine = Pair | string;

export interface OwnList {
  readonly name: string;
  readonly lines: readonly OwnLine[];
}

export const pairsIn = ({ lines }: OwnList): Pair[] => lines.filter((line) => typeof line !== 'string');

type PairFault = 'noSign' | 'halfPair' | 'tooLong' | 'unprintable';

/** A line is split at its tab, or else at its first equals sign. One with spaces round it comes before any other. */
export function readPair(line: string): Pair | PairFault {
  const sign = [/\t+/, /\s=\s/, /[=＝]/].map((pattern) => pattern.exec(line.trim())).find(Boolean);
  if (!sign) return line.includes('\t') ? 'halfPair' : 'noSign';
  const [front = '', back = ''] = [
    sign.input.slice(0, sign.index),
    sign.input.slice(sign.index + sign[0].length),
  ].map((side) => side.trim());
  if (hasControls(front + back)) return 'unprintable';
  if (!faceKey(front) || !faceKey(back)) return 'halfPair';
  return faceFault(front) || faceFault(back) ? 'tooLong' : { front, back };
}

/** No side can hold a tab, so a tab between them needs no quoting. */
export function ownListText({ name, lines }: OwnList): string {
  const texts = lines.map((line) =>
    typeof line === 'string' ? `# ${printable(line)}` : `${line.front}\t${line.back}`,
  );
  return `${[MARK + name, ...texts].join('\n')}\n`;
}

/** Undefined, if the text is any other list. */
export function parseOwnList(text: string): OwnList | undefined {
  const start = text.replace(/^\ufeff/, '');
  if (!start.startsWith(MARK)) return undefined;
  const [first = '', ...rest] = start.split(/\r\n?|\n/);
  const lines = rest
    .filter((line) => line.trim())
    .map((line) => {
      const isComment = line.startsWith('#') && !line.includes('\t');
      const pair = isComment ? 'noSign' : readPair(line);
      return typeof pair === 'string' ? line.replace(/^# ?/, '') : pair;
    });
  return {
    name: shortened(printable(first.slice(MARK.length, 200)).trim(), LONGEST_LIST_NAME) || '?',
    lines,
  };
}

export const LONGEST_LIST_NAME = 40;
