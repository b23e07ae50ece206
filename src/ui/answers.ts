// What people type. Nothing is evaluated: an answer either has one of these forms or is refused.
import type { Position } from '../core/grid.ts';
import { isLetters, type Rules } from '../core/rules.ts';

export type Reading<T> = { readonly value: T } | { readonly refusal: string };

export const MAX_LINE = 1000;
export const LINE_TOO_LONG = 'That line is over 1,000 characters. Please enter a shorter one';

const FULL_WIDTH_OFFSET = 0xfee0;
const TWO_NUMBERS = /^([+-]?\d+)(?:\s*,\s*|\s+)([+-]?\d+)$/;

/** Turns the full-width digits and punctuation of East Asian keyboards into ASCII. */
export function narrow(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) =>
    String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET),
  );
}

export function isTooLong(line: string): boolean {
  return line.length > MAX_LINE && [...line].length > MAX_LINE;
}

export function readNumber(text: string): number | undefined {
  const digits = narrow(text).trim();
  return /^[+-]?\d+$/.test(digits) ? Number(digits) : undefined;
}

/** The letters game names the row first; the others name the column first. */
export function axesFor(rules: Rules): readonly [keyof Position, keyof Position] {
  return isLetters(rules) ? ['row', 'column'] : ['column', 'row'];
}

export function readPosition(text: string, rules: Rules): Position | undefined {
  const bare = narrow(text)
    .trim()
    .replace(/^\((.*)\)$|^\[(.*)\]$/, '$1$2');
  const numbers = TWO_NUMBERS.exec(bare.trim());
  if (!numbers) return undefined;
  const along = (axis: keyof Position): number => Number(numbers[1 + axesFor(rules).indexOf(axis)]);
  return { row: along('row'), column: along('column') };
}

export function meansQuit(text: string): boolean {
  return /^(q|quit)$/i.test(narrow(text).trim());
}

export function meansPlayAgain(text: string): boolean {
  return /^(|y|yes)$/i.test(narrow(text).trim());
}
