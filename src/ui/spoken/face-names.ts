import { parse } from 'node:path';
import type { Pair } from '../../decks/deck.ts';
import { faceOf, facesIn, repeatedPicture } from '../../decks/faces.ts';
import { partnerOf, type RoundInfo } from '../../game/round-info.ts';
import { PICTURE_FILE } from '../../pictures/inspect.ts';
import { capitalised } from '../../text/phrases.ts';
import { pictureName } from '../faces.ts';
import { sideInWords } from '../side-in-words.ts';

export type NameOf = (face: string) => string;

/** These only shape a sentence, so they are named only where two faces differ by them. */
const PROSE_SIGNS = `,.;:!?'"()/-–—`;

/** No two faces of this board get names that are heard alike. */
export function faceNames(info: Pick<RoundInfo, 'rules' | 'faces'>): NameOf {
  const { rules } = info;
  if (rules === 'symbols') return (face) => (/\d/.test(face) ? `Number ${face}` : usualName(face));
  if (rules !== 'deck') return letterName;

  const faces = info.faces.map(({ text }) => text);
  const names = new Map(faces.map((face) => [face, usualName(face)]));
  // A picture and its own word would both be "dog".
  const areAlike = (picture: string, word: string): boolean =>
    pictureName(picture)?.toLowerCase() === word.toLowerCase();
  for (const picture of faces) {
    const word = faces.find((face) => areAlike(picture, face));
    if (word) names.set(picture, `Picture of ${pictured(picture)}`).set(word, `The word ${word}`);
  }
  const fullerNames: NameOf[] = [
    (face) => withSignsNamed(face, ''),
    (face) => (soundOf(face) === '' ? face : `${face}, spelled ${spelling(face)}`),
    (face) => `${withSignsNamed(face, '')}, kind ${[...names.keys()].indexOf(face) + 1}`,
  ];
  for (const fuller of fullerNames) for (const face of unclear(names)) names.set(face, fuller(face));
  return (face) => names.get(face) ?? usualName(face);
}

/** A picture's name would give its mate away. So its word is spelled, and pictures to count are named one by one. */
export function namesInQuestions(pairs: readonly Pair[], nameOf: NameOf): NameOf {
  const isNameOfMate = (face: string): boolean => {
    const mate = partnerOf(face, { pairs });
    const name = PICTURE_FILE.test(mate) ? parse(mate).name : pictureName(mate);
    return name !== undefined && soundOf(name) === soundOf(face);
  };
  return (face) => {
    const { picture = '', count = 0 } = repeatedPicture(faceOf(face)) ?? {};
    if (count > 1 && pictureName(picture)) return Array(count).fill(pictureName(picture)).join(', ');
    return isNameOfMate(face) ? `The word spelled ${spelling(face.toLowerCase())}` : nameOf(face);
  };
}

/** For pairs that are on no board. */
export const namesAmong = (pairs: readonly Pair[]): NameOf =>
  faceNames({ rules: 'deck', faces: facesIn(pairs) });

/** Such as `Picture of a dog goes with The word dog`. */
export function pairInWords(pair: Pair, nameOf: NameOf = namesAmong([pair])): string {
  return `${nameOf(pair.front)} goes with ${nameOf(pair.back)}`;
}

export function usualName(face: string): string {
  if (/^[a-z]$/i.test(face)) return `${face < 'a' ? 'Capital' : 'Small'} ${letterName(face)}`;
  const { picture = '', count = 0 } = repeatedPicture(faceOf(face)) ?? {};
  if (count > 1 && pictureName(picture)) return `${count} pictures of ${pictured(picture)}`;
  const whole = pictureName(face) ?? (face.length === 1 ? SIGN_NAMES[face] : undefined);
  if (whole) return capitalised(whole);
  return withSignsNamed(withNumberSignsNamed(sideInWords(face, 'en')), PROSE_SIGNS);
}

/** Such as `a dog`, or `bread`. */
function pictured(picture: string): string {
  const name = pictureName(picture) ?? '';
  const article = /[^u]s$|^(bread|corn|chocolate)$/.test(name) ? '' : /^[aeiou]/.test(name) ? 'an ' : 'a ';
  return article + name;
}

/** A screen reader may drop these signs, and `1.5` would then be heard as `15`. */
function withNumberSignsNamed(text: string): string {
  return text
    .replace(/(?<=\d) ?: ?(?=[-(]?\d)/g, ' colon ')
    .replace(/(?<=\d),(?=\d\d?\b)/g, ' comma ')
    .replace(/(?<!\p{L})\.(?=\d)/gu, ' point ');
}

export function withSignsNamed(text: string, except: string): string {
  const name = (sign: string): string | undefined => pictureName(sign) ?? SIGN_NAMES[sign];
  const pieces = [...text].map((sign) => (name(sign) && !except.includes(sign) ? ` ${name(sign)} ` : sign));
  return pieces.join('').replace(/ {2,}/g, ' ').trim();
}

function letterName(letter: string): string {
  return `${letter}, ${LETTER_WORDS.find((word) => word[0] === letter.toUpperCase())}`;
}

function spelling(face: string): string {
  const named = [...face.normalize('NFD')].map((sign) => {
    if (sign === ' ') return 'space';
    return ACCENT_NAMES[sign] ?? SIGN_NAMES[sign] ?? (sign === sign.toLowerCase() ? sign : `capital ${sign}`);
  });
  return named.join(' ');
}

/** What is sure to be heard of a text. */
function soundOf(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\ufe0f]|[^\p{L}\p{M}\p{N}]/gu, '');
}

/** The faces whose names are silent, or sound like another's. */
function unclear(names: ReadonlyMap<string, string>): string[] {
  const sounds = [...names.values()].map(soundOf);
  const isUnclear = (sound = ''): boolean =>
    sound === '' || sounds.indexOf(sound) !== sounds.lastIndexOf(sound);
  return [...names.keys()].filter((_, index) => isUnclear(sounds[index]));
}

// biome-ignore format: several to a line
const SIGN_NAMES: Readonly<Record<string, string>> = {
  '!': 'exclamation mark', '"': 'double quote', '#': 'hash', $: 'dollar', '%': 'percent', '&': 'ampersand',
  "'": 'apostrophe', '(': 'open parenthesis', ')': 'close parenthesis', '*': 'star', '+': 'plus',
  ',': 'comma', '-': 'hyphen', '.': 'dot', '/': 'forward slash', ':': 'colon', ';': 'semicolon',
  '<': 'less than', '=': 'equals', '>': 'greater than', '?': 'question mark', '@': 'at sign',
  '[': 'open square bracket', '\\': 'backslash', ']': 'close square bracket', '^': 'caret',
  _: 'underscore', '`': 'grave accent', '{': 'open curly brace', '|': 'vertical bar',
  '}': 'close curly brace', '~': 'tilde',
  '×': 'times', '÷': 'divided by', '−': 'minus', '√': 'root', '²': 'squared', '³': 'cubed', '°': 'degrees',
  '≤': 'at most', '≥': 'at least', '≠': 'is not', '£': 'pound', '€': 'euro', '→': 'arrow',
  '–': 'dash', '—': 'long dash',
};

// biome-ignore format: several to a line
const ACCENT_NAMES: Readonly<Record<string, string>> = {
  '\u0300': 'grave', '\u0301': 'acute', '\u0302': 'circumflex', '\u0303': 'tilde', '\u0304': 'macron',
  '\u0308': 'umlaut', '\u030a': 'ring', '\u030c': 'caron', '\u0327': 'cedilla',
};

/** Nearly every letter rhymes with another, so each has its word. */
// biome-ignore format: several to a line
const LETTER_WORDS = [
  'Alpha', 'Bravo', 'Charlie', 'Delta', 'Echo', 'Foxtrot', 'Golf', 'Hotel', 'India', 'Juliet', 'Kilo', 'Lima',
  'Mike', 'November', 'Oscar', 'Papa', 'Quebec', 'Romeo', 'Sierra', 'Tango', 'Uniform', 'Victor', 'Whiskey',
  'Xray', 'Yankee', 'Zulu',
];
