import stringWidth from 'fast-string-width';
import { isAscii } from './safe.ts';

// These take no room on a terminal, but the width library counts them.
const ZERO_WIDTH = /[\u200b\u200c\u200e\u200f\u2060\ufeff]/g;

/** Latin, Greek, Cyrillic, punctuation, boxes and shapes: one column on every terminal, left to right. */
const ORDINARY =
  ' -~\u00a0-\u00ac\u00ae-\u02ff\u0370-\u0482\u048a-\u052f\u2010-\u2027\u2500-\u25fc\u2605\u2660-\u2667\u2713\u2726';
const stretchOutside = (signs: string): RegExp => new RegExp(`[^${signs}](?:.*[^${signs}])?`, 's');

let isAmbiguousWide = false;
let unusual = stretchOutside(ORDINARY);

/** Some CJK terminals draw many of the ordinary signs two columns wide. There, only ASCII can be relied on. */
export function setAmbiguousWide(isWide: boolean): void {
  isAmbiguousWide = isWide;
  unusual = stretchOutside(isWide ? ' -~' : ORDINARY);
}

/** Emoji that are two columns wide on their own. The menus' and the players' pictures are among them. */
const WIDE_EMOJI =
  /[\u23e9\u23f0\u{1f380}-\u{1f393}\u{1f3a0}-\u{1f3ca}\u{1f400}-\u{1f43e}\u{1f442}-\u{1f4fc}\u{1f500}-\u{1f53d}\u{1f600}-\u{1f64f}\u{1f90c}-\u{1f93a}\u{1f947}-\u{1f9ff}]/gu;

const withWideEmojiBlank = (text: string): string => text.replace(WIDE_EMOJI, '  ');

/** Whether it is one common emoji. Like `quickWidth`, this needs none of Unicode's tables, which are slow to load. */
export const isCommonEmoji = (text: string): boolean => !isAscii(text) && withWideEmojiBlank(text) === '  ';

function quickWidth(text: string): number | undefined {
  if (isAscii(text)) return text.length;
  const blanked = withWideEmojiBlank(text);
  return isAscii(blanked) ? blanked.length : undefined;
}

/** The columns that text should fill. Seeds, stored names and plain output rely on this very measure. */
export function widthOf(text: string): number {
  return quickWidth(text) ?? stringWidth(text.normalize().replace(ZERO_WIDTH, ''));
}

/** The most columns that a terminal may give it: some part joined emoji, and give a vowel sign a column. */
export function roomFor(text: string): number {
  const blanked = withWideEmojiBlank(text);
  if (!unusual.test(blanked)) return blanked.length;
  const apart = (sign: string): number => {
    const width = /\p{Mc}/u.test(sign) ? 1 : sign === '\u200d' ? 0 : widthOf(sign);
    return isAmbiguousWide && width === 1 && sign > '~' ? 2 : width;
  };
  return Math.max(
    widthOf(text),
    [...text].reduce((sum, sign) => sum + apart(sign), 0),
  );
}

/** Finds the part of a text whose width differs between terminals, if it has one. */
export function unusualStretch(text: string): { start: number; end: number } | undefined {
  const found = unusual.exec(text);
  if (!found) return undefined;
  const isOnLetterBefore = found.index > 0 && widthOf([...found[0]][0] ?? '') === 0;
  return { start: found.index - (isOnLetterBefore ? 1 : 0), end: found.index + found[0].length };
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}
