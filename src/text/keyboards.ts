// What other keyboards send for the keys that the game listens to.
import { isAscii } from './safe.ts';

const FULL_WIDTH_OFFSET = 0xfee0;
const PUNCTUATION: Record<string, string> = { '\u3000': ' ', '、': ',', '،': ',', '؟': '?' };

const CYRILLIC = 'йцукенгшщзфывапролдячсмитьі';
const SAME_KEY = 'qwertyuiopasdfghjklzxcvbnms';

/** Turns the digits of any script, and the full-width forms of East Asian keyboards, into ASCII. */
export function toAscii(text: string): string {
  if (isAscii(text)) return text;
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\u3000、،؟]/g, (sign) => PUNCTUATION[sign] ?? sign)
    .replace(/\p{Nd}/gu, (digit) => String(digitValue(digit.codePointAt(0) ?? 0)));
}

/** Unicode lays out every script's digits in a run from 0 to 9. */
function digitValue(code: number): number {
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

/** The small Latin letter that shares a key with this one. Anything else only goes through `toAscii`. */
export function latinKey(name: string): string {
  const small = toAscii(name).toLowerCase();
  return (small.length === 1 && SAME_KEY[CYRILLIC.indexOf(small)]) || small;
}
