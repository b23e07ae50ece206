import { hasControls, isAscii, visible } from '../text/safe.ts';
import { widthOf } from '../text/width.ts';
import { facesOf, type Pair } from './deck.ts';

/** Wider sides are dealt only from a list that is mostly made of them. */
export const USUAL_FACE_WIDTH = 40;
export const MAX_FACE_WIDTH = 100;
/** Accents take no columns, so the width alone sets no limit. */
const MAX_FACE_LENGTH = 400;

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

/** Cyrillic and Greek letters, and under each the Latin letter that it can't be told from. */
const LOOK_ALIKES = {
  foreign: 'аеорсухіјѕАВЕКМНОРСТУХІЈЅονΑΒΕΖΗΙΚΜΝΟΡΤΥΧ',
  latin: 'aeopcyxijsABEKMHOPCTYXIJSovABEZHIKMNOPTYX',
};
const ALL_LOOK_ALIKES = new RegExp(`^[ -~]*[${LOOK_ALIKES.foreign}][ -~${LOOK_ALIKES.foreign}]*$`);

/** For each face that reads the same as a Latin one among these, such as Cyrillic `сор`: its key, and that one's. */
export function lookAlikesAmong(pairs: readonly Pair[]): Map<string, string> {
  const inLatin = (face: string): string =>
    face.replace(/[^ -~]/g, (letter) => LOOK_ALIKES.latin[LOOK_ALIKES.foreign.indexOf(letter)] ?? letter);
  const isSuspect = (face: string): boolean => !isAscii(face) && ALL_LOOK_ALIKES.test(face);
  const suspects = facesOf(pairs.filter(({ front, back }) => isSuspect(front) || isSuspect(back))).filter(
    isSuspect,
  );
  const latin = new Set(suspects.length > 0 ? facesOf(pairs).filter(isAscii).map(faceKey) : []);
  return new Map(
    suspects
      .map((face) => [faceKey(face), faceKey(inLatin(face))] as const)
      .filter(([, key]) => latin.has(key)),
  );
}
