import * as v from 'valibot';
import { isLevel2Size, LEVEL_1_SIZE } from '../core/dealing.ts';
import { isLegalShape } from '../core/grid.ts';
import { RULES } from '../core/rules.ts';
import { MIN_PAIRS } from '../decks/deck.ts';
import { nameFault } from '../game/players.ts';
import { CATEGORIES } from '../game/setup.ts';
import { COLOURS, PORTRAITS } from '../history/avatars.ts';
import type { PastSetup, Preferences } from '../history/preferences.ts';
import { areProperPlayers, Count, Players, parseStored, StoredDeckFile, StoredDeckLabel } from './schemas.ts';

const VERSION = 2;

const Name = v.pipe(
  v.string(),
  v.check((name) => !nameFault(name, [])),
);

const StoredPreferences = v.object({
  // Version 2 only adds fields, all of which may be left out.
  version: v.picklist([1, VERSION]),
  textCards: v.boolean(),
  blocks: v.optional(v.boolean()),
  language: v.optional(v.string()),
  noMotion: v.optional(v.boolean()),
  noClock: v.optional(v.boolean()),
  people: v.optional(
    v.array(
      v.object({
        name: Name,
        picture: v.picklist(PORTRAITS),
        colour: v.picklist(COLOURS),
        isRemoved: v.optional(v.boolean()),
      }),
    ),
  ),
  renames: v.optional(v.array(v.object({ from: Name, to: Name, until: v.number() }))),
  cheatSheet: v.boolean(),
  setups: v.array(
    v.pipe(
      v.object({
        category: v.picklist(CATEGORIES),
        rules: v.picklist(RULES.filter((rules) => rules !== 'daily')),
        shape: v.object({ columns: Count, rows: Count }),
        deck: v.optional(StoredDeckLabel),
        count: v.optional(Count),
        players: Players,
        cheatSheet: v.boolean(),
        faceUp: v.optional(v.boolean()),
        keepOrder: v.optional(v.boolean()),
      }),
      v.check((setup) => isPlayable(setup)),
    ),
  ),
  lists: v.array(StoredDeckFile),
  helped: v.array(v.string()),
});

function isPlayable({ rules, shape, deck, count = 0, players }: PastSetup): boolean {
  if (!isLegalShape(shape) || !areProperPlayers(players, rules)) return false;
  if (rules === 'deck') return deck !== undefined && count >= MIN_PAIRS;
  const isSquare = shape.columns === shape.rows;
  if (rules === 'level-1') return isSquare && shape.rows === LEVEL_1_SIZE;
  return rules === 'symbols' || (isSquare && isLevel2Size(shape.rows));
}

export function encodePreferences(preferences: Preferences): string {
  return `${JSON.stringify({ version: VERSION, ...preferences }, null, 2)}\n`;
}

export function decodePreferences(text: string): Preferences {
  const { version: _, ...preferences } = parseStored(text, VERSION, StoredPreferences);
  return preferences;
}
