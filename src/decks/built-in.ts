// A seed picks pairs by their place in these lists, so they must never change.
import { range } from '../core/grid.ts';
import { isUtf8Locale } from '../ui/text.ts';
import type { Pair } from './faces.ts';

// All from Unicode 6.0, which every terminal with emoji draws two columns wide.
const ANIMALS = '🐶🐱🐰🐼🐮🐷🐸🐵🐔🐧🐢🐍🐙🐠🐳🐝🐞🐘🐴🐌';
const FOOD = '🍎🍌🍇🍓🍉🍍🍒🍋🍐🌽🍕🍔🍟🍞🍩🍦🍰🍭🍗🍫';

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

const pictures = (emoji: string): Pair[] => [...emoji].map((picture) => ({ front: picture, back: picture }));

function timesTables(): Pair[] {
  const times = isUtf8Locale() ? '×' : 'x';
  const factors = range(11).slice(2);
  return factors.flatMap((a) =>
    factors.filter((b) => b >= a).map((b) => ({ front: `${a}${times}${b}`, back: String(a * b) })),
  );
}

export const BUILT_IN_DECKS = [
  { name: 'animals', about: 'pictures, for children who do not read yet', pairs: pictures(ANIMALS) },
  { name: 'food', about: 'pictures of fruit, snacks and treats', pairs: pictures(FOOD) },
  { name: 'times-tables', about: 'from 2 to 10, such as 7x8 and 56', pairs: timesTables() },
  {
    name: 'capitals',
    about: 'such as France and Paris',
    pairs: Object.entries(CAPITALS).map(([front, back]) => ({ front, back })),
  },
];
