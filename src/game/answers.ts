// What people type. Nothing is evaluated: an answer either has one of these forms or is refused.

import type { Position } from '../core/grid.ts';
import type { Rules } from '../core/rules.ts';
import { toAscii } from '../text/keyboards.ts';
import { VARIANTS } from './variants.ts';

export type Answer<T> = { readonly value: T } | { readonly refusal: string };

/** Changes the value of an answer, and leaves a refusal as it is. */
export function mapAnswer<T, U>(answer: Answer<T>, change: (value: T) => U): Answer<U> {
  return 'value' in answer ? { value: change(answer.value) } : answer;
}

export const MAX_LINE = 1000;

const TWO_NUMBERS = /^([+-]?\d+)(?:\s*,\s*|\s+)([+-]?\d+)$/;

export function isTooLong(line: string): boolean {
  return line.length > MAX_LINE && [...line].length > MAX_LINE;
}

export function readNumber(text: string): number | undefined {
  const digits = toAscii(text).trim();
  return /^[+-]?\d+$/.test(digits) ? Number(digits) : undefined;
}

export function readPosition(text: string, rules: Rules): Position | undefined {
  const bare = toAscii(text)
    .trim()
    .replace(/^\((.*)\)$|^\[(.*)\]$/, '$1$2');
  const numbers = TWO_NUMBERS.exec(bare.trim());
  if (!numbers) return undefined;
  const along = (axis: keyof Position): number => Number(numbers[1 + VARIANTS[rules].axes.indexOf(axis)]);
  return { row: along('row'), column: along('column') };
}

export function meansQuit(text: string): boolean {
  return /^(q|quit)$/i.test(toAscii(text).trim());
}

export function meansPlayAgain(text: string): boolean {
  return /^(|y|yes)$/i.test(toAscii(text).trim());
}
