// A seed picks pairs by their place in these lists, so they must never change.
import { range } from '../core/grid.ts';
import type { Deck, Pair } from './deck.ts';

// Each picture is one character, which a terminal with emoji draws two columns wide.
// biome-ignore format: five to a line
const ANIMALS = {
  '🐶': 'dog', '🐱': 'cat', '🐰': 'rabbit', '🐼': 'panda', '🐮': 'cow',
  '🐷': 'pig', '🐸': 'frog', '🐵': 'monkey', '🐔': 'hen', '🐧': 'penguin',
  '🐢': 'turtle', '🐍': 'snake', '🐙': 'octopus', '🐠': 'fish', '🐳': 'whale',
  '🐝': 'bee', '🐞': 'ladybug', '🐘': 'elephant', '🐴': 'horse', '🐌': 'snail',
};
// biome-ignore format: five to a line
const FOOD = {
  '🍎': 'apple', '🍌': 'banana', '🍇': 'grapes', '🍓': 'strawberry', '🍉': 'melon',
  '🍍': 'pineapple', '🍒': 'cherries', '🍋': 'lemon', '🍐': 'pear', '🌽': 'corn',
  '🍕': 'pizza', '🍔': 'burger', '🍟': 'fries', '🍞': 'bread', '🍩': 'doughnut',
  '🍦': 'ice cream', '🍰': 'cake', '🍭': 'lollipop', '🍗': 'chicken', '🍫': 'chocolate',
};

// biome-ignore format: five to a line
const VEHICLES = {
  '🚗': 'car', '🚕': 'taxi', '🚌': 'bus', '🚑': 'ambulance', '🚒': 'fire engine',
  '🚓': 'police car', '🚜': 'tractor', '🚚': 'truck', '🚲': 'bike', '🛴': 'scooter',
  '🛵': 'moped', '🚂': 'train', '🚁': 'helicopter', '🚀': 'rocket', '⛵': 'boat',
  '🚢': 'ship', '🛶': 'canoe', '🛸': 'flying saucer', '🛫': 'plane', '🚠': 'cable car',
};
// biome-ignore format: five to a line
const NATURE = {
  '🌞': 'sun', '🌙': 'moon', '⭐': 'star', '🌈': 'rainbow', '🌍': 'globe',
  '🔥': 'fire', '💧': 'drop', '🌊': 'wave', '🌋': 'volcano', '🌳': 'tree',
  '🦋': 'butterfly', '🌴': 'palm', '🌵': 'cactus', '🌷': 'flower', '🌻': 'sunflower',
  '🍁': 'leaf', '🍄': 'mushroom', '🍀': 'clover', '🐚': 'shell', '⛄': 'snowman',
};
// biome-ignore format: five to a line
const TOYS = {
  '⚽': 'ball', '🏀': 'basketball', '🎈': 'balloon', '🧸': 'teddy', '🎲': 'dice',
  '🧩': 'puzzle', '🪁': 'kite', '🥁': 'drum', '🎺': 'trumpet', '🎸': 'guitar',
  '🎨': 'paints', '🎁': 'present', '👑': 'crown', '🛹': 'skateboard', '🎮': 'controller',
  '🎯': 'target', '🪀': 'yo-yo', '🔔': 'bell', '📕': 'book', '🎠': 'carousel',
};
/** Every word is short in each language, so that a seed gives the same board in all of them. */
// biome-ignore format: five to a line
const FIRST_WORDS = {
  '🐶': 'dog', '🐱': 'cat', '🐮': 'cow', '🦁': 'lion', '🐻': 'bear',
  '🦆': 'duck', '🌞': 'sun', '🌙': 'moon', '🌳': 'tree', '🌷': 'flower',
  '🔥': 'fire', '🏠': 'house', '🚗': 'car', '🚌': 'bus', '🚂': 'train',
  '📕': 'book', '🥚': 'egg', '🍞': 'bread', '🍐': 'pear', '✋': 'hand',
};
/** The first is counted once, the second twice, and so on. */
const COUNTED = ['🐘', '🐶', '🚗', '🐸', '🌻', '🐞', '🎈', '🍓', '🍀', '🍎'];

/** Each built-in picture, and what it is called where it can't be shown. */
export const PICTURE_NAMES = { ...ANIMALS, ...FOOD, ...VEHICLES, ...NATURE, ...TOYS, ...FIRST_WORDS };
export type PictureNames = Readonly<Record<keyof typeof PICTURE_NAMES, string>>;

export function pictureName(face: string, names: PictureNames = PICTURE_NAMES): string | undefined {
  return Object.hasOwn(names, face) ? names[face as keyof PictureNames] : undefined;
}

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

const pictures = (names: object): Pair[] =>
  Object.keys(names).map((picture) => ({ front: picture, back: picture }));

function timesTables(times: string): Pair[] {
  const factors = range(11).slice(2);
  return factors.flatMap((a) =>
    factors.filter((b) => b >= a).map((b) => ({ front: `${a}${times}${b}`, back: String(a * b) })),
  );
}

const BUILT_IN = {
  animals: { about: 'pictures, for children who do not read yet', pairs: () => pictures(ANIMALS) },
  food: { about: 'pictures of fruit, snacks and treats', pairs: () => pictures(FOOD) },
  'times-tables': {
    about: 'from 2 to 10, such as 7x8 and 56',
    pairs: (unicode: boolean) => timesTables(unicode ? '×' : 'x'),
  },
  capitals: { about: 'such as France and Paris', pairs: () => sidesOf(CAPITALS) },
  vehicles: { about: 'pictures of cars, boats and things that fly', pairs: () => pictures(VEHICLES) },
  nature: { about: 'pictures of plants, weather and the sky', pairs: () => pictures(NATURE) },
  toys: { about: 'pictures of things to play with', pairs: () => pictures(TOYS) },
  'first-words': {
    about: 'a picture and its word',
    pairs: (_: boolean, names: PictureNames) =>
      Object.keys(FIRST_WORDS).map((front) => ({ front, back: pictureName(front, names) ?? '' })),
  },
  counting: {
    about: 'from 1 to 10, with pictures to count',
    pairs: () =>
      COUNTED.map((picture, place) => ({ front: picture.repeat(place + 1), back: String(place + 1) })),
  },
  alphabet: {
    about: 'a capital letter and its small one',
    pairs: () => [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((front) => ({ front, back: front.toLowerCase() })),
  },
};

export type DeckName = keyof typeof BUILT_IN;

/** The one deck whose cards have a language to choose. */
export const TRANSLATED_DECK: DeckName = 'first-words';

/** Each deck's name, and what is said of it. */
export const DECK_WORDS = Object.fromEntries(
  Object.entries(BUILT_IN).map(([name, { about }]) => [name, { name, about }]),
) as Record<DeckName, { name: string; about: string }>;

/** These names come before a file's. The others came later, so a file or a folder of that name comes first. */
export const RESERVED_NAMES = ['animals', 'food', 'times-tables', 'capitals'];
export const PICTURE_DECKS = ['animals', 'food', 'vehicles', 'nature', 'toys'];

function sidesOf(backs: Record<string, string>): Pair[] {
  return Object.entries(backs).map(([front, back]) => ({ front, back }));
}

type BuiltInDeck = Deck & { readonly name: DeckName; readonly about: string };

export function builtInDecks(unicode: boolean): BuiltInDeck[] {
  return Object.keys(BUILT_IN).flatMap((name) => builtInDeck(name, unicode) ?? []);
}

/** A built-in deck's name is also its id. `names` give `first-words` its words. */
export function builtInDeck(
  wanted: unknown,
  unicode: boolean,
  names: PictureNames = PICTURE_NAMES,
): BuiltInDeck | undefined {
  const name = (Object.keys(BUILT_IN) as DeckName[]).find((known) => known === wanted);
  return (
    name && {
      id: name,
      name,
      about: BUILT_IN[name].about,
      pairs: BUILT_IN[name].pairs(unicode, names),
      isWhole: true,
    }
  );
}
