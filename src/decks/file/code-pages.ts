// Excel saves plain CSV in its system's code page, and does not say which that is.
import { shareOf } from './sheet.ts';

export const USUAL_CODE_PAGE = 'windows-1252';

/** The commoner first. */
export const CODE_PAGES: Readonly<Record<string, string>> = {
  [USUAL_CODE_PAGE]: 'Western European',
  macintosh: 'Western European, on a Mac',
  'windows-1251': 'Cyrillic',
  'windows-1250': 'Central European',
  'windows-1254': 'Turkish',
  'windows-1253': 'Greek',
  gbk: 'Simplified Chinese',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  big5: 'Traditional Chinese',
  'windows-1256': 'Arabic',
  'windows-1255': 'Hebrew',
  'windows-1257': 'Baltic',
  'windows-874': 'Thai',
};

/** A real word takes all its accented letters from one of these. */
// biome-ignore format: Western, then the others
const ALPHABETS = [
  'àâæçéèêëîïôœùûüÿ', 'áéíóúüñ', 'áàâãçéêíóôõúü', 'äöüßé', 'àèéìíòóùú', 'åäöæøéó', 'àçèéëíïòóúü', 'áðéíóúýþæö', 'äöõüšž',
  'ąćęłńóśźż', 'áäčďéěíľĺňóôřšťúůýž', 'áéíóöőúüű', 'ăâîşţ', 'čćđšž', 'âçğıöşü', 'ąčęėįšųūž', 'āčēģīķļņšūž',
];
const SCRIPTS =
  /^(\p{sc=Cyrl}+|\p{sc=Grek}+|\p{sc=Hebr}+|\p{sc=Arab}+|\p{sc=Thai}+|\p{sc=Hang}+|[\p{sc=Han}\u3040-\u30ff]+)$/u;
/** What may stand at the ends of a word, or join two. */
const PUNCTUATION = /^[¿¡«„“‘‚€£¥°§•]+|[»”“’‘…°ºª®™€]+$|(?<=^.{1,2})[²³]$/g;
const JOINERS = /[’´·\u00a0\u00ad«»“”…×÷，。、]/;

/** The share of the words with letters beyond ASCII that no language would write so. */
export function garbledShare(text: string): number {
  const words = text.match(/[A-Za-z]{0,40}[^\0-\x7f][A-Za-z\x80-\uffff]{0,40}/g) ?? [];
  // A Mac's ñ and ó come out as dashes, but then no accented letter comes out right.
  const hasAccents = /[à-öø-ÿ]/.test(text);
  // Turkish comes out as Icelandic without its vowels.
  const isFalseIcelandic = !/[áéíóúæ]/.test(text);
  return shareOf(words, (word) => {
    if (isFalseIcelandic && /[ðýþ]/i.test(word)) return true;
    if (!hasAccents && /[a-z][–—][a-z]/.test(word)) return true;
    return word
      .split(JOINERS)
      .flatMap((part) => part.split(/[–—]/))
      .some((part) => !isWord(part.replace(PUNCTUATION, '')));
  });
}

function isWord(word: string): boolean {
  if (/[\x80-\x9f\ufffd]|\p{Ll}(?![A-Z])\p{Lu}/u.test(word)) return false;
  const accented = word.replace(/[A-Za-z]/g, '').toLowerCase();
  if (accented === '' || word.length === 1 || SCRIPTS.test(word)) return true;
  if (word.length >= 3 && accented.length === word.length) return false;
  return ALPHABETS.some((alphabet) => [...accented].every((letter) => alphabet.includes(letter)));
}
