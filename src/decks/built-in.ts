// A seed picks pairs by their place in these lists, so they must never change.
import { ALPHABET } from '../core/dealing.ts';
import { range } from '../core/grid.ts';
import type { Deck, Pair } from './deck.ts';

// Each picture is one character, which a terminal with emoji draws two columns wide.
const ANIMALS = '🐶🐱🐰🐼🐮🐷🐸🐵🐔🐧🐢🐍🐙🐠🐳🐝🐞🐘🐴🐌';
const FOOD = '🍎🍌🍇🍓🍉🍍🍒🍋🍐🌽🍕🍔🍟🍞🍩🍦🍰🍭🍗🍫';

const VEHICLES = '🚗🚕🚌🚑🚒🚓🚜🚚🚲🛴🛵🚂🚁🚀⛵🚢🛶🛸🛫🚠';
const NATURE = '🌞🌙⭐🌈🌍🔥💧🌊🌋🌳🦋🌴🌵🌷🌻🍁🍄🍀🐚⛄';
const TOYS = '⚽🏀🎈🧸🎲🧩🪁🥁🎺🎸🎨🎁👑🛹🎮🎯🪀🔔📕🎠';
/** Every word is short in each language, so that a seed gives the same board in all of them. */
const FIRST_WORDS = '🐶🐱🐮🦁🐻🦆🌞🌙🌳🌷🔥🏠🚗🚌🚂📕🥚🍞🍐✋';
/** The first is counted once, the second twice, and so on. */
const COUNTED = ['🐘', '🐶', '🚗', '🐸', '🌻', '🐞', '🎈', '🍓', '🍀', '🍎'];

const CAPITALS = {
  Australia: 'Canberra',
  Canada: 'Ottawa',
  China: 'Beijing',
  Cuba: 'Havana',
  Egypt: 'Cairo',
  France: 'Paris',
  Germany: 'Berlin',
  Ghana: 'Accra',
  Greece: 'Athens',
  India: 'New Delhi',
  Ireland: 'Dublin',
  Italy: 'Rome',
  Japan: 'Tokyo',
  Kenya: 'Nairobi',
  Morocco: 'Rabat',
  Nigeria: 'Abuja',
  Norway: 'Oslo',
  Peru: 'Lima',
  Poland: 'Warsaw',
  Portugal: 'Lisbon',
  Senegal: 'Dakar',
  Spain: 'Madrid',
  Thailand: 'Bangkok',
  Vietnam: 'Hanoi',
};

const twins = (pictures: string): Pair[] =>
  [...pictures].map((picture) => ({ front: picture, back: picture }));

function timesTables(times: string): Pair[] {
  const factors = range(11).slice(2);
  return factors.flatMap((a) =>
    factors.filter((b) => b >= a).map((b) => ({ front: `${a}${times}${b}`, back: String(a * b) })),
  );
}

/** What each built-in picture is called in one language. */
export type PictureNames = Readonly<Record<string, string>>;

const BUILT_IN = {
  animals: () => twins(ANIMALS),
  food: () => twins(FOOD),
  'times-tables': (unicode: boolean) => timesTables(unicode ? '×' : 'x'),
  capitals: () => Object.entries(CAPITALS).map(([front, back]) => ({ front, back })),
  vehicles: () => twins(VEHICLES),
  nature: () => twins(NATURE),
  toys: () => twins(TOYS),
  'first-words': (_: boolean, names: PictureNames) =>
    [...FIRST_WORDS].map((front) => ({ front, back: names[front] ?? '' })),
  counting: () =>
    COUNTED.map((picture, place) => ({ front: picture.repeat(place + 1), back: String(place + 1) })),
  alphabet: () => [...ALPHABET].map((front) => ({ front, back: front.toLowerCase() })),
};

type DeckName = keyof typeof BUILT_IN;
export const DECK_NAMES = Object.keys(BUILT_IN) as DeckName[];
export const isDeckName = (name: unknown): name is DeckName => DECK_NAMES.some((known) => known === name);

/** The one deck whose cards have a language to choose. */
export const TRANSLATED_DECK: DeckName = 'first-words';

/** These names always mean the built-in deck. Any other means a file or a folder of that name, if there is one. */
export const RESERVED_NAMES = ['animals', 'food', 'times-tables', 'capitals'];
export const PICTURE_DECKS = ['animals', 'food', 'vehicles', 'nature', 'toys'];

/** A built-in deck's name is also its id. `names` give `first-words` its words. */
export function builtInDeck(name: DeckName, unicode: boolean, names: PictureNames): Deck {
  return { id: name, name, pairs: BUILT_IN[name](unicode, names), isWhole: true };
}
