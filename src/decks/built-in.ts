// A seed picks pairs by their place in these lists, so they must never change.
import { range } from '../core/grid.ts';
import type { Deck, Pair } from './deck.ts';

// All from Unicode 6.0, which every terminal with emoji draws two columns wide.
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

/** Each built-in picture, and what it is called where it can't be shown. */
export const PICTURE_NAMES: ReadonlyMap<string, string> = new Map(Object.entries({ ...ANIMALS, ...FOOD }));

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

export const RELEASED_DECKS = ['animals', 'food', 'times-tables', 'capitals'];
export const PICTURE_DECKS = ['animals', 'food'];

export function builtInDecks(unicode: boolean): (Deck & { readonly about: string })[] {
  return [
    { name: 'animals', about: 'pictures, for children who do not read yet', pairs: pictures(ANIMALS) },
    { name: 'food', about: 'pictures of fruit, snacks and treats', pairs: pictures(FOOD) },
    {
      name: 'times-tables',
      about: 'from 2 to 10, such as 7x8 and 56',
      pairs: timesTables(unicode ? '×' : 'x'),
    },
    {
      name: 'capitals',
      about: 'such as France and Paris',
      pairs: Object.entries(CAPITALS).map(([front, back]) => ({ front, back })),
    },
  ].map((deck) => ({ ...deck, id: deck.name }));
}

/** A built-in deck's name is also its id. */
export function builtInDeck(name: unknown, unicode: boolean): Deck | undefined {
  return builtInDecks(unicode).find((deck) => deck.name === name);
}
