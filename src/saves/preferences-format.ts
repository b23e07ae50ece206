import * as v from 'valibot';
import { MIN_PAIRS } from '../decks/deck.ts';
import { nameFault, nameKey } from '../game/players.ts';
import type { StoredSetup } from '../game/setup.ts';
import { COLOURS, PORTRAITS } from '../history/avatars.ts';
import { type OldRename, type Person, type Preferences, SOUND_SETTINGS } from '../history/preferences.ts';
import {
  type FieldsOf,
  hasProperPlayers,
  hasProperShape,
  parseStored,
  SetupFields,
  StoredDeckFile,
  StoredPlayer,
  StoredSideLanguages,
  setupFrom,
  setupJson,
} from './schemas.ts';

const VERSION = 3;

const Name = v.pipe(
  v.string(),
  v.check((name) => !nameFault(name, [])),
);

const StoredPreferences = v.object({
  // Later versions only add fields, all of which may be left out.
  version: v.picklist([1, 2, VERSION]),
  textCards: v.boolean(),
  blocks: v.optional(v.boolean()),
  language: v.optional(v.string()),
  noMotion: v.optional(v.boolean()),
  noClock: v.optional(v.boolean()),
  sound: v.optional(v.picklist(SOUND_SETTINGS)),
  sideLanguages: v.optional(v.record(v.string(), StoredSideLanguages)),
  people: v.optional(
    v.array(
      v.object({
        id: v.optional(v.string()),
        otherIds: v.optional(v.array(v.string())),
        name: Name,
        picture: v.picklist(PORTRAITS),
        colour: v.picklist(COLOURS),
        isRemoved: v.optional(v.boolean()),
      } satisfies FieldsOf<Person>),
    ),
  ),
  renames: v.optional(
    v.array(v.object({ from: Name, to: Name, until: v.number() } satisfies FieldsOf<OldRename>)),
  ),
  cheatSheet: v.boolean(),
  lastAlone: v.optional(v.object({ ...StoredPlayer.entries, name: Name })),
  setups: v.array(
    v.pipe(
      SetupFields,
      v.check((setup) => isPlayable(setup)),
    ),
  ),
  lists: v.array(StoredDeckFile),
  helped: v.array(v.string()),
} satisfies FieldsOf<Preferences & { version: number }>);

function isPlayable(setup: StoredSetup): boolean {
  const { rules, deck, count = 0 } = setup;
  const hasCards = rules === 'deck' ? deck !== undefined && count >= MIN_PAIRS : rules !== 'daily';
  return hasCards && hasProperShape(setup) && hasProperPlayers(setup);
}

export function encodePreferences(preferences: Preferences): string {
  const setups = preferences.setups.map(setupJson);
  return `${JSON.stringify({ version: VERSION, ...preferences, setups }, null, 2)}\n`;
}

export function decodePreferences(text: string): Preferences {
  const { version: _, people = [], setups, ...rest } = parseStored(text, VERSION, () => StoredPreferences);
  // Before version 3, a person had no id.
  return {
    ...rest,
    setups: setups.map(setupFrom),
    people: people.map((person) => ({ ...person, id: person.id ?? nameKey(person.name) })),
  };
}
