import { hasControls, isAscii, visible } from '../text/safe.ts';
import { isCommonEmoji, widthOf } from '../text/width.ts';
import { lettersOf } from '../text/wrap.ts';
import { type Pair, type Side, sidesOf } from './deck.ts';

/** Wider sides are dealt only from a list that is mostly made of them. */
export const USUAL_FACE_WIDTH = 40;
const MAX_FACE_WIDTH = 100;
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
  return !isAscii(face) && (isCommonEmoji(face) || /\p{Emoji_Presentation}|\ufe0f/u.test(face));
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
  const suspects = sidesOf(pairs.filter(({ front, back }) => isSuspect(front) || isSuspect(back))).filter(
    isSuspect,
  );
  const latin = new Set(suspects.length > 0 ? sidesOf(pairs).filter(isAscii).map(faceKey) : []);
  return new Map(
    suspects
      .map((face) => [faceKey(face), faceKey(inLatin(face))] as const)
      .filter(([, key]) => latin.has(key)),
  );
}

/** What a card shows. In a deck whose sides differ, it also knows which `side` it is. */
export type Face = { readonly text: string; readonly side?: Side } & (
  | { readonly kind: 'sign' | 'words' }
  | { readonly kind: 'emoji'; readonly pips: readonly string[] }
  | { readonly kind: 'photo'; readonly path: string }
);

export const isPicture = ({ kind }: Face): boolean => kind === 'emoji' || kind === 'photo';

const isPictogram = (letter: string): boolean => /\p{Extended_Pictographic}|\u20e3/u.test(letter);

/** A sign is one character. `photos` has the paths of the faces that are files of pictures. */
export function faceOf(text: string, photos?: ReadonlyMap<string, string>): Face {
  const path = photos?.get(text);
  if (path) return { text, kind: 'photo', path };
  if (isCommonEmoji(text)) return { text, kind: 'emoji', pips: [text] };
  const letters = lettersOf(text.replaceAll(' ', ''));
  if (!isAscii(text) && letters.every(isPictogram)) return { text, kind: 'emoji', pips: letters };
  return { text, kind: letters.length === 1 ? 'sign' : 'words' };
}

/** Each face of these pairs once, in an order that says nothing of where it lies or what its mate is. */
export function facesIn(pairs: readonly Pair[], photos?: ReadonlyMap<string, string>): Face[] {
  const backs = pairs.flatMap(({ front, back }) => (front === back ? [] : back));
  return [...new Set(sidesOf(pairs))].sort().map((text) => ({
    ...faceOf(text, photos),
    side: backs.length === 0 ? undefined : backs.includes(text) ? 'back' : 'front',
  }));
}

/** The picture of a face that has the same one several times over, or just once. */
export function repeatedPicture(face: Face): { picture: string; count: number } | undefined {
  const [picture, ...others] = face.kind === 'emoji' ? face.pips : [];
  return picture && others.every((other) => other === picture)
    ? { picture, count: others.length + 1 }
    : undefined;
}
