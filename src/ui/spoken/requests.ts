// What can be typed at a card prompt.
import type { Position } from '../../core/grid.ts';
import type { Rules } from '../../core/rules.ts';
import { meansQuit, readPosition } from '../../game/answers.ts';
import { toAscii } from '../../text/keyboards.ts';

const WORDS = ['left', 'score', 'again', 'board', 'help'] as const;
const AXIS = '(r|row|c|col|column) ?(\\d+)';
const AXES = new RegExp(`^${AXIS}(?:[ ,]*${AXIS})?$`);

export type Request =
  | { readonly kind: 'pick'; readonly position: Position }
  | { readonly kind: 'line'; readonly axis: keyof Position; readonly number: number }
  | { readonly kind: (typeof WORDS)[number] | 'quit' | 'unknown' };

/** A typed line in small letters, without the full stop that dictation ends it with. */
export function asSaid(typed: string): string {
  return toAscii(typed).toLowerCase().replace(/\s+/g, ' ').trim().replace(/\.$/, '');
}

export function readRequest(typed: string, rules: Rules): Request {
  if (meansQuit(typed)) return { kind: 'quit' };
  const position = readPosition(typed, rules);
  if (position) return { kind: 'pick', position };

  const text = asSaid(typed);
  const word = text === '?' ? 'help' : WORDS.find((known) => known === text);
  if (word) return { kind: word };

  const [, first, one, second, other] = AXES.exec(text) ?? [];
  if (!first || first[0] === second?.[0]) return { kind: 'unknown' };
  const axis = first[0] === 'r' ? 'row' : 'column';
  if (!second) return { kind: 'line', axis, number: Number(one) };
  const [row, column] = axis === 'row' ? [one, other] : [other, one];
  return { kind: 'pick', position: { row: Number(row), column: Number(column) } };
}
