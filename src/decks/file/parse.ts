// From a file's bytes to its pairs, and a line that owns up to every decision made on the way.

import { MIN_PAIRS, type Pair } from '../faces.ts';
import { DeckFault } from '../fault.ts';
import { decodeText } from './encoding.ts';
import { type FoundPairs, findPairs } from './pairs.ts';
import { likeliestSeparators, splitRows } from './rows.ts';
import { readSettings, type Settings } from './settings.ts';

interface Split extends FoundPairs {
  readonly separator: string;
}

export function parseDeck(bytes: Buffer): { pairs: readonly Pair[]; summary: string } {
  const { text, encoding } = decodeText(bytes);
  const { settings, body } = readSettings(text);
  const split = bestSplit(body, settings);
  const { pairs } = split;
  if (pairs.length < MIN_PAIRS) {
    const cause = `the file ends with ${counted(pairs.length, 'pair')}; a deck needs at least ${MIN_PAIRS}`;
    throw new DeckFault(cause, text.trimEnd().split('\n').length);
  }
  return { pairs, summary: summaryOf(split, encoding) };
}

function bestSplit(body: string, settings: Settings): Split {
  const attempts = (settings.separator ? [settings.separator] : likeliestSeparators(body)).map(
    (separator) => {
      try {
        return { ...findPairs(splitRows(body, separator, settings), separator), separator };
      } catch (error) {
        if (error instanceof DeckFault) return error;
        throw error;
      }
    },
  );
  const [best, rival] = attempts.filter((attempt): attempt is Split => !(attempt instanceof DeckFault));
  if (!best) throw attempts[0];
  if (!rival || outranks(best.separator, rival.separator, body)) return best;

  const [one, other] = [best.separator, rival.separator];
  throw new DeckFault(
    `the sides could be split at "${one}" or at "${other}"; to say which, add a first line sep=${one} or sep=${other}`,
    body.split('\n').findIndex((line) => line.includes(one) && line.includes(other)) + 1,
  );
}

/** A tab is never text. Nor is an equals sign in a line that is spaced as people type. */
function outranks(separator: string, rival: string, body: string): boolean {
  return separator === '\t' || (separator === '=' && (body.includes(' = ') || body.includes(`${rival} `)));
}

function summaryOf({ pairs, skipped, headerLike, separator }: Split, encoding: string): string {
  const sameSides = pairs.every(({ front, back }) => front === back);
  const how = sameSides
    ? 'each item with itself'
    : `split at ${separator === '\t' ? 'tabs' : `"${separator}"`}`;
  const left = Object.entries(skipped).flatMap(([kind, count]) => (count > 0 ? counted(count, kind) : []));
  return [
    `Read ${counted(pairs.length, 'pair')}, ${how}${encoding === 'windows-1252' ? ', as Windows-1252' : ''}`,
    `skipped ${left.join(', ') || 'nothing'}`,
    ...(headerLike ? [`line ${headerLike} looks like a header, but was read as a pair`] : []),
  ].join('; ');
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
