// Why a deck can't be used.

import type { PictureFlaw } from '../pictures/inspect.ts';
import type { Reason } from './report.ts';

export type OtherFormat =
  | 'anki'
  | 'ankiCards'
  | 'oldOffice'
  | 'openDocument'
  | 'apple'
  | 'archive'
  | 'document'
  | 'webPage'
  | 'program'
  | 'yaml';

/** Why something in a folder is not dealt. */
export type SkipReason = PictureFlaw | 'subfolder' | 'svg' | 'other' | 'unlisted' | 'gone' | 'unread';

/** The usual ways in which JSON is mistyped. */
export type JsonSlip = 'extraComma' | 'noComma' | 'openQuote' | 'openBracket';

/** What a catalogue must be able to say about a deck. */
export interface FaultWords {
  at(source: string, line: number | undefined, cause: string): string;
  missing(builtIn: readonly string[]): string;
  unknownPlace: string;
  notAFile: string;
  cannotOpen(error: unknown): string;
  tooLarge(megabytes: number): string;
  tooLargeUnpacked(megabytes: number): string;
  tooManyCells: string;
  damaged: string;
  notText: string;
  otherFormat: Record<OtherFormat, string>;
  notJson(cause: string): string;
  jsonSlips: Record<JsonSlip, string>;
  outOfPlace(text: string): string;
  badSetting: string;
  noSuchSheet(name: string, sheets: readonly string[]): string;
  hasNoSheets: string;
  noSuchColumn(name: string, columns: readonly string[]): string;
  oneColumnTwice: string;
  neverSplit(separator: string): string;
  noList: string;
  tooFew(pairs: number): string;
  mostly: Record<Reason, string>;
  tooManyFiles(most: number): string;
  optionsForFolder: string;
  optionsForOwnList: string;
  tooFewPictures(pictures: number): string;
  picturesLeftOut: Record<SkipReason, (names: string) => string>;
  andMore(names: readonly string[], more: number): string;
  allShareAFace: string;
  noEmoji: string;
  noUnicode: string;
}

/** Something wrong with a deck. Whoever catches it adds the deck's name, and chooses the language. */
export class DeckFault extends Error {
  readonly line: number | undefined;
  readonly #say: (words: FaultWords) => string;

  constructor(say: (words: FaultWords) => string, line?: number) {
    super('a deck cannot be used');
    this.#say = say;
    this.line = line;
  }

  followedBy(advice: string): DeckFault {
    return new DeckFault((words) => this.#say(words) + advice, this.line);
  }

  describe(source: string, words: FaultWords): string {
    return words.at(source, this.line, this.#say(words));
  }
}

export const otherFormat = (format: OtherFormat): DeckFault =>
  new DeckFault((words) => words.otherFormat[format]);
