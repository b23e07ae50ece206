// From bytes to text. Excel saves plain CSV in its system's code page, and does not say which that is.
import { isUtf8 } from 'node:buffer';
import { DeckFault } from '../decks/fault.ts';
import { CODE_PAGES, type CodePage } from '../decks/report.ts';
import { shareOf } from './sheet.ts';

const MARKS = { '\xef\xbb\xbf': 'utf-8', '\xff\xfe': 'utf-16le', '\xfe\xff': 'utf-16be' };

const USUAL_CODE_PAGE = 'windows-1252';
const PLAINLY_GARBLED = 0.2;
const LINES_JUDGED = 200;

/** A code page that a file could be in, and its most telling line as it then comes out. */
export interface CodePageChoice {
  readonly encoding: CodePage;
  readonly sample: string;
}

export interface Decoded {
  /** It has `\n` for every line ending. */
  readonly text: string;
  /** For a file that is not Unicode. Without an answer, the first of the choices was taken. */
  readonly codePages?: {
    readonly taken: CodePage;
    readonly choices: readonly CodePageChoice[];
    readonly line: number;
    readonly isUnsure: boolean;
  };
}

export function decodeText(bytes: Buffer, answer: string | undefined): Decoded {
  const start = bytes.toString('latin1', 0, 3);
  const unicode =
    Object.entries(MARKS).find(([mark]) => start.startsWith(mark))?.[1] ??
    (isUtf8(bytes) ? 'utf-8' : undefined);
  const weighed = unicode || bytes.includes(0) ? undefined : weighCodePages(bytes);
  const chosen = weighed?.choices.find(({ encoding }) => encoding === answer);
  const taken = (chosen ?? weighed?.choices[0])?.encoding ?? USUAL_CODE_PAGE;
  const text = decode(bytes, unicode ?? taken).replace(/\r\n?/g, '\n');

  const damage = text.search(/[\0\ufffd]/);
  if (damage >= 0) throw new DeckFault((words) => words.notText, text.slice(0, damage).split('\n').length);
  return { text, codePages: weighed && { ...weighed, taken, isUnsure: weighed.isUnsure && !chosen } };
}

/** Windows-1252 is Latin-1 but for these, which stand in place of its second set of control codes. */
const WINDOWS_SIGNS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decode(bytes: Buffer, encoding: string): string {
  // Node's own decoder loses these signs in some versions.
  if (encoding === USUAL_CODE_PAGE)
    return bytes
      .toString('latin1')
      .replace(/[\x80-\x9f]/g, (code) => WINDOWS_SIGNS[code.charCodeAt(0) - 0x80] ?? code);
  try {
    return new TextDecoder(encoding).decode(bytes);
  } catch {
    // A Node with small ICU knows few encodings. The others are then unreadable, and are not offered.
    return '\ufffd';
  }
}

function weighCodePages(bytes: Buffer): { choices: CodePageChoice[]; line: number; isUnsure: boolean } {
  const beyondAscii = (line: string): number => line.slice(0, 40).replace(/[^\x80-\xff]/g, '').length;
  const all = bytes.toString('latin1').split(/\r\n?|\n/);
  const lines = all
    .filter((line) => /[\x80-\xff]/.test(line))
    .slice(0, LINES_JUDGED)
    .map((line) => line.slice(0, 400));
  const [telling = ''] = lines.toSorted((a, b) => beyondAscii(b) - beyondAscii(a));
  const readAs = (latin1: string, encoding: string): string =>
    decode(Buffer.from(latin1, 'latin1'), encoding);

  const readings = CODE_PAGES.map((encoding) => {
    const text = readAs(lines.join('\n'), encoding);
    return {
      encoding,
      text,
      garbled: garbledShare(text),
      alphabets: alphabetsIn(text, encoding === USUAL_CODE_PAGE ? WESTERN_ALPHABETS : ALPHABETS),
    };
  }).filter(
    ({ text }, index, others) =>
      !text.includes('\ufffd') && others.findIndex((other) => other.text === text) === index,
  );
  const [usual] = readings;
  // Czech read as Western European has no impossible word, but takes its accents from many languages.
  const isMixture =
    usual &&
    usual.alphabets > 2 &&
    readings.some(({ garbled, alphabets }) => garbled === 0 && alphabets === 1);
  const isUnsure = Boolean(isMixture) || (usual?.garbled ?? 0) >= PLAINLY_GARBLED;
  if (isUnsure) readings.sort((a, b) => a.garbled - b.garbled || a.alphabets - b.alphabets);
  const choices = readings.map(({ encoding }) => ({ encoding, sample: readAs(telling, encoding) }));
  return { choices, line: all.findIndex((each) => each.startsWith(telling)) + 1, isUnsure };
}

/** How many languages it takes to supply all the accented Latin letters of a text. It is at least 1. */
function alphabetsIn(text: string, alphabets: readonly string[]): number {
  let letters = [...new Set(text.toLowerCase())].filter((letter) =>
    alphabets.some((alphabet) => alphabet.includes(letter)),
  );
  let count = 0;
  do {
    const left = letters;
    letters =
      alphabets
        .map((alphabet) => left.filter((letter) => !alphabet.includes(letter)))
        .sort((a, b) => a.length - b.length)[0] ?? [];
    count++;
  } while (letters.length > 0);
  return count;
}

/** A real word takes all its accented letters from one of these. */
// biome-ignore format: several to a line
const WESTERN_ALPHABETS = [
  'àâæçéèêëîïôœùûüÿ', 'áéíóúüñ', 'áàâãçéêíóôõúü', 'äöüßé', 'àèéìíòóùú', 'åäöæøéó', 'àçèéëíïòóúü', 'áðéíóúýþæö', 'äöõüšž',
];
// biome-ignore format: several to a line
const ALPHABETS = [
  ...WESTERN_ALPHABETS,
  'ąćęłńóśźż', 'áäčďéěíľĺňóôřšťúůýž', 'áéíóöőúüű', 'ăâîşţ', 'čćđšž', 'âçğıöşü', 'ąčęėįšųūž', 'āčēģīķļņšūž',
];
const SCRIPTS =
  /^(\p{sc=Cyrl}+|\p{sc=Grek}+|\p{sc=Hebr}+|\p{sc=Arab}+|\p{sc=Thai}+|\p{sc=Hang}+|[\p{sc=Han}\u3040-\u30ff]+)$/u;
/** What may stand at the ends of a word, or join two. */
const PUNCTUATION = /^[¿¡«„“‘‚€£¥°§•]+|[»”“’‘…°ºª®™€]+$|(?<=^.{1,2})[²³]$/g;
const JOINERS = /[’´·\u00a0\u00ad«»“”…×÷，。、]/;

/** The share of the words with letters beyond ASCII that no language would write so. */
function garbledShare(text: string): number {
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
