// The pictures on the menus' cards.

import { builtInDeck, isDeckName } from '../../decks/built-in.ts';
import { type Deck, type DeckLabel, hasTwoSides, pairKey } from '../../decks/deck.ts';
import { faceOf } from '../../decks/faces.ts';
import type { Player } from '../../game/players.ts';
import type { Category } from '../../game/setup.ts';
import type { BoardSpec } from '../../game/variants.ts';
import type { Preferences } from '../../history/preferences.ts';
import { avatarsOf } from '../../history/roster.ts';
import { abilitiesOf } from '../../terminal/abilities.ts';
import type { Host } from '../../terminal/host.ts';
import { type Icon, iconOf } from '../../ui/menus.ts';
import type { Words } from '../../ui/words/english.ts';

const CATEGORY_FACES: Record<Category, string> = {
  pictures: '🐶',
  letters: 'A',
  symbols: '#',
  words: '1+1',
  learn: '🎓',
  solo: '⏰',
};

export const categoryIcon = (category: Category): Icon => iconOf(CATEGORY_FACES[category]);

export const gridIcon = ({ shape }: BoardSpec<DeckLabel>): Icon => ({ kind: 'grid', shape });

/** Some of the deck's own cards: three twins, or the two sides of its shortest pair. */
export function deckIcon({ pairs, pictures }: Deck): Icon {
  const start = pairs.slice(0, 30);
  const [shortest] = start.toSorted((a, b) => pairKey(a).length - pairKey(b).length);
  const texts =
    shortest && hasTwoSides(start)
      ? [shortest.front, shortest.back]
      : start.slice(0, 3).map(({ front }) => front);
  return { kind: 'faces', faces: texts.map((text) => faceOf(text, pictures)) };
}

/** A file is not opened just for its picture. */
export function labelIcon(label: DeckLabel, host: Host, words: Words): Icon {
  if (label.file || !isDeckName(label.id)) return iconOf(label.file?.isFolder ? '📷' : '📄');
  return deckIcon(builtInDeck(label.id, abilitiesOf(host).unicode, words.pictures));
}

/** The players as they would look at one table. */
export function playersIcon(players: readonly Player[], preferences: Preferences): Icon {
  return { kind: 'people', avatars: avatarsOf(players, preferences) };
}
