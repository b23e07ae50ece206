// Raised and lowered text, as plain characters.

import { asAtom } from './brackets.ts';

const SHIFTS = {
  superscript: { plain: '0123456789+-−n', shifted: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ', mark: '^' },
  subscript: { plain: '0123456789+-−nx', shifted: '₀₁₂₃₄₅₆₇₈₉₊₋₋ₙₓ', mark: '_' },
};
/** These are raised only for looks, as in 1st, Mme and 2do. */
const ORNAMENT = /^(st|nd|rd|th|(er|è?re|[eè]?me|lle|nde|[drtmvn][oa])s?|[aeo]s|[®™°*])$/;
/** One of these letters is an ornament in 2e, XIXe, Dr or no, but it is a power in `x^a`. */
const LETTER_ORNAMENT = /^([\d.IVXMD]?[aeo]|[nN]o|[DMP]r|St)$/;

/** A piece of text in one style. `shift` is as Office writes it. */
export interface Run {
  readonly text: string;
  readonly shift?: string;
}

export function joinRuns(runs: readonly Run[]): string {
  // A program may cut a run anywhere, so neighbours of one kind are joined first.
  const joined: { text: string; shift?: string }[] = [];
  for (const { text, shift } of runs.filter((run) => run.text)) {
    const last = joined.at(-1);
    if (last && last.shift === shift) last.text += text;
    else joined.push({ text, shift });
  }
  const pieces = joined.map(({ text, shift }, place) => {
    if (shift !== 'superscript' && shift !== 'subscript') return text;
    const before = joined[place - 1]?.text.slice(-1) ?? '';
    const isOrnament = ORNAMENT.test(text.trim()) || LETTER_ORNAMENT.test(before + text.trim());
    return shift === 'superscript' && isOrnament ? text : shifted(text, shift);
  });
  return pieces.join('');
}

/** What has no such characters gets a mark, as in `x^(a+b)`. */
export function shifted(text: string, shift: keyof typeof SHIFTS): string {
  const bare = text.trim();
  if (bare === '') return text;
  const { plain, shifted: signs, mark } = SHIFTS[shift];
  const each = [...bare].map((sign) => signs[plain.indexOf(sign)]);
  return text.replace(bare, () => (each.every(Boolean) ? each.join('') : mark + asAtom(bare)));
}
