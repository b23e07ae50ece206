import { hasControls, isAscii, visible } from '../text/safe.ts';
import { widthOf } from '../text/width.ts';

/** Two faces that match. A picture is paired with itself. */
export interface Pair {
  readonly front: string;
  readonly back: string;
}

/** Where a list is, and the answers to whatever is ambiguous in it. */
export interface DeckFile {
  readonly path: string;
  /** Two numbers from 1, or two header names, with a comma between. */
  readonly columns?: string;
  readonly separator?: string;
  readonly header?: boolean;
  readonly encoding?: string;
}

export interface DeckLabel {
  /** A built-in deck's name, or a fingerprint of a list's pairs. Games of format version 1 may lack it. */
  readonly id?: string;
  readonly name: string;
  readonly file?: DeckFile;
}

export interface Deck extends DeckLabel {
  readonly pairs: readonly Pair[];
  /** For a list, a line on how it was read. */
  readonly summary?: string;
}

export const LIST_FILE = /\.(txt|csv|tsv|md)$/i;

export const MIN_PAIRS = 2;
/** Wider sides are dealt only from a list that is mostly made of them. */
export const USUAL_FACE_WIDTH = 40;
export const MAX_FACE_WIDTH = 100;
/** Accents take no columns, so the width alone sets no limit. */
const MAX_FACE_LENGTH = 400;

export function labelOf({ id, name, file }: DeckLabel): DeckLabel {
  return { id, name, file };
}

export function facesOf(pairs: readonly Pair[]): string[] {
  return pairs.flatMap(({ front, back }) => [front, back]);
}

/** Equal for a pair whichever side comes first. */
export function pairKey({ front, back }: Pair): string {
  return front < back ? `${front}\n${back}` : `${back}\n${front}`;
}

export function faceFault(face: string): string | undefined {
  if (hasControls(face)) return 'has a control character';
  if (face.length > MAX_FACE_LENGTH || widthOf(face) > MAX_FACE_WIDTH)
    return `is over ${MAX_FACE_WIDTH} columns wide`;
  return faceKey(face) === '' ? 'is empty' : undefined;
}

/** Equal for faces that a player would take for a match. */
export function faceKey(face: string): string {
  return (isAscii(face) ? face : visible(face).normalize()).trim().toLowerCase();
}

export function hasEmoji(face: string): boolean {
  return !isAscii(face) && /\p{Emoji_Presentation}|\ufe0f/u.test(face);
}
