import { isAscii } from './safe.ts';
import { roomFor, widthOf } from './width.ts';

/** A flag, or a character with its accents and with whatever is joined to it. `Intl.Segmenter` can crash a Node with small ICU. */
const letter = (): RegExp => /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.?)*/gsu;

/** What a reader takes for single letters: an accent or a joined emoji is never parted. */
export function lettersOf(text: string): string[] {
  return isAscii(text) ? [...text] : (text.match(letter()) ?? []);
}

/** Puts as many pieces on each line as `fits` allows, and at least one. */
function fillLines(pieces: readonly string[], joiner: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = `${lines.at(-1)}${joiner}${piece}`;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}

/** Splits meanings that are joined by a sign, after each sign. A number such as 2,000 or 1/2 stays whole. */
export const joinedMeanings = (text: string): string[] => text.split(/(?<=\D[,;/])|(?<=[,;/])(?=\D)/);

/** Breaks at spaces, and between joined meanings that don't fit one line. So a long word may stick out. */
export function wrapWords(text: string, width: number): string[] {
  const fits = (line: string): boolean => roomFor(line) <= width;
  if (fits(text)) return [text];
  return fillLines(text.split(' '), ' ', fits).flatMap((line) =>
    fits(line) ? line : fillLines(joinedMeanings(line), '', fits),
  );
}

/** Keeps whole every word that fits a line, and marks a break in any other with a hyphen. */
export function wrap(text: string, width: number): string[] {
  return wrapWords(text, width).flatMap((line) => (roomFor(line) <= width ? line : breakWord(line, width)));
}

/** Japanese and Chinese start no line with a closing sign, a long mark or a small kana, and end none with a bracket that opens. */
const NO_LINE_START = /[、。，．・：；！？）」』】〕〉》ー々ゝゞぁぃぅぇぉっゃゅょァィゥェォッャュョ)]/;
const NO_LINE_END = /[（「『【〔〈《(]/;

function breakWord(word: string, width: number): string[] {
  const letters = lettersOf(word);
  // Chinese, Japanese and emoji break anywhere, with no hyphen.
  const needsHyphen = (start: string[]): boolean => start.at(-1) !== '-' && widthOf(start.at(-1) ?? '') < 2;
  const lineOf = (count: number): string => {
    const start = letters.slice(0, count);
    return start.join('') + (needsHyphen(start) && width > 1 ? '-' : '');
  };
  const isBadBreak = (count: number): boolean =>
    NO_LINE_START.test(letters[count] ?? '') || NO_LINE_END.test(letters[count - 1] ?? '');
  const lines: string[] = [];
  while (letters.length > 1 && roomFor(letters.join('')) > width) {
    let count = 1;
    while (count < letters.length - 1 && roomFor(lineOf(count + 1)) <= width) count++;
    while (count > 1 && isBadBreak(count)) count--;
    const ownHyphen = letters.lastIndexOf('-', count - 1) + 1;
    if (ownHyphen > 1) count = ownHyphen;
    lines.push(lineOf(count));
    letters.splice(0, count);
  }
  return [...lines, letters.join('')];
}

/** The tightest packing there is, for when nothing else fits: full lines, and no hyphens. */
export function wrapAnywhere(text: string, width: number): string[] {
  return fillLines(lettersOf(text), '', (line) => widthOf(line) <= width);
}

/** Cut to fit, with dots in place of the rest. */
export function shortened(text: string, width: number): string {
  if (roomFor(text) <= width) return text;
  if (isAscii(text)) return `${text.slice(0, Math.max(1, width - 3))}...`;
  const [start = ''] = fillLines(lettersOf(text), '', (line) => roomFor(line) <= width - 3);
  return `${start}...`;
}
