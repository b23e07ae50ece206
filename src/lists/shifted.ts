// Raised and lowered text, as plain characters.

const SHIFTS = {
  superscript: { plain: '0123456789+-−n', shifted: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ', mark: '^' },
  subscript: { plain: '0123456789+-−nx', shifted: '₀₁₂₃₄₅₆₇₈₉₊₋₋ₙₓ', mark: '_' },
};
/** These are raised only for looks, as in 1st. */
const ORNAMENT = /^(st|nd|rd|th|er|re|e|ème|o|a|[®™°*])$/;

/** `how` is as Office writes it. What has no such characters gets a mark, as in `x^(a+b)`. */
export function shifted(text: string, how: string | undefined): string {
  const bare = text.trim();
  if ((how !== 'superscript' && how !== 'subscript') || bare === '') return text;
  if (how === 'superscript' && ORNAMENT.test(bare)) return text;
  const { plain, shifted: signs, mark } = SHIFTS[how];
  const each = [...bare].map((sign) => signs[plain.indexOf(sign)]);
  return text.replace(bare, () => (each.every(Boolean) ? each.join('') : mark + grouped(bare)));
}

export const grouped = (text: string): string => ([...text].length > 1 ? `(${text})` : text);
