// What is said for a card, and in which language.

import { TRANSLATED_DECK } from '../../../decks/built-in.ts';
import { type Deck, type Pair, readingKey, type Side, type SideLanguages } from '../../../decks/deck.ts';
import { type Face, facesIn, isPicture, repeatedPicture } from '../../../decks/faces.ts';
import { faceIn, partnerOf, type RoundInfo } from '../../../game/round-info.ts';
import type { Preferences } from '../../../history/preferences.ts';
import { type Utterance, withoutRegion } from '../../../sound/output.ts';
import { pictureName } from '../../faces.ts';
import { sideInWords } from '../../side-in-words.ts';
import type { Words } from '../../words/english.ts';

/** The cards that may come up. */
export type Cards = Pick<RoundInfo, 'deck' | 'faces' | 'pairs'>;

interface VoiceOptions {
  readonly cards: Cards;
  readonly sides: SideLanguages;
  /** The screen's. */
  readonly language: string;
  readonly words: Words;
}

export const cardsOf = (pairs: readonly Pair[], deck: Deck): Cards => ({
  deck,
  pairs,
  faces: facesIn(pairs, deck.pictures),
});

/** An x between numbers is no word. */
const hasWords = (face: Face): boolean =>
  !isPicture(face) && /\p{L}/u.test(face.text.replace(/\d ?x ?(?=\d)/g, ''));

/** The sides that can't be said without knowing their language, each with its faces. */
export function sidesWithWords({ faces }: Cards): [Side, Face[]][] {
  return (['front', 'back'] as const)
    .map((side): [Side, Face[]] => [
      side,
      faces.filter((face) => hasWords(face) && (face.side ?? 'front') === side),
    ])
    .filter(([, own]) => own.length > 0);
}

/** `answered` is what the players have said of their lists. Letters are named in the screen's `language`. */
export function sideLanguagesOf(
  { deck }: Cards,
  language: string,
  answered: Preferences['sideLanguages'],
): SideLanguages {
  if (deck?.file) {
    const own = answered?.[readingKey(deck.file)];
    return { front: own?.front ?? deck.sideLanguages?.front, back: own?.back ?? deck.sideLanguages?.back };
  }
  if (deck?.id === TRANSLATED_DECK) return { back: deck.language ?? 'en' };
  return deck?.id === 'capitals' ? { front: 'en', back: 'en' } : { front: language, back: language };
}

/** What the voice says for a card. Undefined, if the card is silent. */
export function utteranceFor(text: string, voicing: VoiceOptions): Utterance | undefined {
  const { cards, sides, language, words } = voicing;
  const face = faceIn(cards, text);
  if (face.kind === 'photo') {
    const name = faceIn(cards, partnerOf(text, cards));
    return isPicture(name) ? undefined : utteranceFor(name.text, voicing);
  }
  if (face.kind === 'emoji') {
    const { picture = '', count = 0 } = repeatedPicture(face) ?? {};
    const name =
      count > 1 || cards.deck?.id === 'counting' ? String(count) : pictureName(picture, words.pictures);
    return name ? { text: name, language } : undefined;
  }
  // The symbols game's signs have no names that every voice knows.
  const isSayable = cards.deck ? /[\p{L}\p{N}]/u.test(text) : /^[A-Z\d]$/i.test(text);
  const own = sides[face.side ?? 'front'] ?? (hasWords(face) ? undefined : language);
  if (!own || !isSayable) return undefined;
  // macOS and Windows know Norwegian only as Bokmål.
  return { text: sideInWords(text, withoutRegion(own)), language: own.replace(/^no\b/, 'nb') };
}
