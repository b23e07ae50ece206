// Why a deck can't be used.
import { causeOf } from '../text/errors.ts';
import { counted, listed } from '../text/phrases.ts';

const AS_CSV = 'copy its pairs into a spreadsheet, and save that as CSV';
const A_PAIR_A_LINE = 'put a pair on each line, as in dog = perro';

export type FaultWords = typeof FAULTS;

/** In English, for the command line. The full-screen game has them in each of its languages. */
export const FAULTS = {
  at: (source: string, line: number | undefined, cause: string): string =>
    `${source}${line ? `, line ${line}` : ''}: ${cause}`,
  missing: (builtIn: readonly string[]): string =>
    `no such file; the built-in decks are ${builtIn.join(', ')}`,
  unknownPlace: 'it is not known where its file is',
  notAFile: 'it is not an ordinary file',
  cannotOpen: (error: unknown): string => causeOf(error),
  tooLarge: (megabytes: number): string => `it is over ${megabytes} MB, which is too large for a deck`,
  tooLargeUnpacked: (megabytes: number): string =>
    `it is over ${megabytes} MB unpacked, which is too large for a deck`,
  tooManyCells: 'it has too many lines or cells for a deck; split it into smaller files',
  damaged: 'it is damaged or has a password; open it in its own program, and save it again',
  notText: 'it is not readable text here; save the file as CSV UTF-8',
  otherFormat: {
    anki: 'it is an Anki package; in Anki, export Notes in Plain Text',
    ankiCards: "it holds Anki's rendered cards; export Notes in Plain Text instead",
    oldOffice: 'it is an old or locked Office file; in Excel or Word, save it as .xlsx or .docx',
    openDocument: 'it is an OpenDocument file; in LibreOffice, save it as .xlsx or .docx',
    apple: 'it is from Numbers or Pages; there, export it to Excel or Word',
    archive: 'it is a packed file; unpack it, and choose a list from inside it',
    document: 'it is a formatted document; save it as plain text',
    webPage: `it is a web page or XML with no table; ${AS_CSV}`,
    program: `it is a program's data, or JSON that is no flat list; ${AS_CSV}`,
    yaml: `it is nested YAML; ${AS_CSV}`,
  },
  badSetting: 'this setting names no separator or column that is known',
  noSuchSheet: (name: string, sheets: readonly string[]): string =>
    `it has no sheet ${name}; its sheets are ${sheets.join(', ')}`,
  hasNoSheets: 'it is no workbook, so it has no sheets to choose from',
  noSuchColumn: (name: string, columns: readonly string[]): string =>
    `it has no column ${name}; its columns are ${columns.join(', ')}`,
  oneColumnTwice: 'both sides would be the same column',
  neverSplit: (separator: string): string => `no line has two sides with ${separator} between them`,
  noList: `it has no table or list of pairs; ${A_PAIR_A_LINE}`,
  tooFew: (pairs: number): string => `the file ends with ${counted(pairs, 'pair')}; a deck needs at least 2`,
  mostly: {
    heading: `most lines do not have two sides; ${A_PAIR_A_LINE}`,
    note: `most lines do not have two sides; ${A_PAIR_A_LINE}`,
    'half-pair': 'most lines are half a pair; add their other sides',
    long: 'most lines have a side that is over 100 columns wide, which no card can hold',
    media: 'most lines have a sound for a side, or a picture that is not in or under its folder',
    cloze: "it holds Anki's cloze notes, which have no two sides; export notes that have a front and a back",
    'extra-column':
      'most lines have more columns than the others; put quotes round a side that holds the separator',
    unprintable: 'most lines have a control character',
  },
  optionsForFolder: "it is a folder, and those options are for a list's file",
  tooFewPictures: (pictures: number): string =>
    `it has ${counted(pictures, 'picture')} in JPEG, PNG, WebP, GIF or AVIF; a deck needs at least 2`,
  picturesLeftOut: {
    damaged: (names: string): string => `left out ${names}, which can't be read; export again as JPEG`,
    heic: (names: string): string => `left out ${names}, in HEIC; export as JPEG`,
    'too-large': (names: string): string => `left out ${names}, over 100 megapixels; export smaller, as JPEG`,
  },
  andMore: (names: readonly string[], more: number): string =>
    more > 0 ? `${names.join(', ')} and ${more} more` : listed(names),
  allShareAFace: 'all of its pairs share a face, so only 1 can be dealt',
  noEmoji: "it has emoji, which this terminal can't show",
  noUnicode: 'it has emoji, which can be shown only in a UTF-8 locale; set one, such as LANG=C.UTF-8',
};

/** Something wrong with a deck. Whoever catches it adds the deck's name, and chooses the language. */
export class DeckFault extends Error {
  readonly line: number | undefined;
  readonly #say: (words: FaultWords) => string;

  constructor(say: (words: FaultWords) => string, line?: number) {
    super(say(FAULTS));
    this.#say = say;
    this.line = line;
  }

  describe(source: string, words: FaultWords = FAULTS): string {
    return words.at(source, this.line, this.#say(words));
  }
}

export type OtherFormat = keyof FaultWords['otherFormat'];

export const otherFormat = (format: OtherFormat): DeckFault =>
  new DeckFault((words) => words.otherFormat[format]);
