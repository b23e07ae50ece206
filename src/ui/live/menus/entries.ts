import type { Category } from '../../../game/preferences.ts';

export const CATEGORY_NAMES: Record<Category, { readonly name: string; readonly about: string }> = {
  pictures: { name: 'Pictures', about: 'animals or food, for small children too' },
  letters: { name: 'Letters', about: 'levels 1 and 2' },
  symbols: { name: 'Symbols', about: 'any rectangle' },
  words: { name: 'Words and sums', about: 'times tables, capitals, or a list of your own' },
  solo: { name: 'Solo', about: 'against par, the clock and your own best' },
};
