// A side may give several meanings, as `empezar, comenzar` does. Numbers, endings and notes are none.

import { PICTURE_FILE } from '../pictures/inspect.ts';
import { oncePer } from '../text/memoized.ts';
import { type Pair, sidesOf } from './deck.ts';
import { faceKey } from './faces.ts';

const HAS_SEPARATOR = /[,;/，；、／]/;
/** Outside brackets, and not between two digits. */
const SEPARATOR = /(?:(?<!\d)[,;/，；、／]|[,;/，；、／](?!\d))(?![^(]*\))/;
/** A second form that is written short, as in `bonito/a`, `Lehrer/in` and `acteur/trice`. */
const SLASHED_ENDING =
  /(?<=\p{L})\/(?:[a-zà-ÿа-яё]{1,2}|[aeio]na|esa|ora|triz|trice|euse|ère|innen)(?!\p{L}| \p{L})/gu;
/** An ending such as `-e` or `¨-er`, an abbreviation such as `m.`, or what has no letter. */
const NO_MEANING = /^["¨]?[-–~¨]|^\p{Ll}{1,4}\.$|^\P{L}*$/u;

/** Enough to show what many lines of a long list have. */
const PAIRS_SAMPLED = 3000;

export function meaningsOf(side: string): string[] {
  if (!HAS_SEPARATOR.test(side) || PICTURE_FILE.test(side)) return [side];
  const pieces = side.replace(SLASHED_ENDING, '').split(SEPARATOR);
  return pieces.map((piece) => piece.trim()).filter((piece) => !NO_MEANING.test(piece));
}

/** Equal keys stand for one meaning. */
export const meaningKeysOf = (pairs: readonly Pair[]): Set<string> =>
  new Set(sidesOf(pairs).flatMap(meaningsOf).map(faceKey));

/** `list` tells what is only a note. That is slow to find out, and so is left until two cards have something in common. */
export function haveMeaningInCommon(
  keys: ReadonlySet<string>,
  others: ReadonlySet<string>,
  list: readonly Pair[],
): boolean {
  return [...keys].some((key) => others.has(key) && !notesIn(list).has(key));
}

/** What many lines have beside their meanings, as `der` in `Hund, der`. It takes more if it also starts some sides. */
const notesIn = oncePer((list: readonly Pair[]): Set<string> => {
  const step = Math.ceil(list.length / PAIRS_SAMPLED);
  const sample = list.filter((_, place) => place % step === 0);
  const counts = new Map<string, number>();
  const starts = new Set<string>();
  for (const side of sidesOf(sample)) {
    const keys = meaningsOf(side).map(faceKey);
    starts.add(keys[0] ?? '');
    if (keys.length > 1) for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const fewest = (key: string): number =>
    starts.has(key) ? Math.max(8, sample.length / 20) : Math.max(3, Math.min(8, sample.length / 10));
  return new Set([...counts].flatMap(([key, count]) => (count >= fewest(key) ? key : [])));
});
