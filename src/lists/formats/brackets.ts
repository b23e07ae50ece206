// A sum on one line gets brackets where its value needs them, and only there.

const ATOM = '[-−]?(?:[ⁿ⁰-⁹¹²³]*√)*(?:\\d+(?:[.,]\\d+)?|.)[₀-ₜ]*';
const IS_ATOM = new RegExp(`^${ATOM}$`, 'u');
const IS_POWER = new RegExp(`^${ATOM}(?:[⁰-ⁿ¹²³]*|\\^${ATOM})$`, 'u');
/** A sum, a mixed number, or a function of something. A sign after another operator only makes a number negative. */
const IS_LOOSE = /[^×·*÷/^√\s]\s*[-−+±=<>]|\d \d|\p{L}{2} /u;

/** No card holds a longer one, so it is not worth any work. */
const LONGEST_SUM = 200;

/** The text with each part in brackets as one letter. */
function outline(text: string): string {
  const simpler = text.replace(/\([^()]*\)|\[[^[\]]*\]|\|[^|]+\|/g, 'x');
  return simpler === text || text.length > LONGEST_SUM ? text : outline(simpler);
}

const bracketed = (text: string, isNeeded: boolean): string => (isNeeded ? `(${text})` : text);

/** For what stands under a root, or after the sign of a power. */
export const asAtom = (text: string): string => bracketed(text, !IS_ATOM.test(outline(text)));
export const asNumerator = (text: string): string => bracketed(text, IS_LOOSE.test(outline(text)));
export const asDenominator = (text: string): string => bracketed(text, !IS_POWER.test(outline(text)));
