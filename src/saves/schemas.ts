// The parts that stored games and preferences have in common.

import * as v from 'valibot';
import { BOT_LEVELS } from '../bots/bot.ts';
import { isLevel2Size, LEVEL_1_SIZE } from '../core/dealing.ts';
import { isLegalShape, type Shape } from '../core/grid.ts';
import { RULES } from '../core/rules.ts';
import { type DeckFile, type DeckLabel, NAMED_LAYOUTS, type SideLanguages } from '../decks/deck.ts';
import { nameFault, type Player } from '../game/players.ts';
import { CATEGORIES, type StoredSetup } from '../game/setup.ts';
import { BOARD_TOPICS, type BoardTopic, VARIANTS } from '../game/variants.ts';
import { hasControls } from '../text/safe.ts';

/** Each schema `satisfies` this for its type. A field that only one of the two has is then a type error. */
export type FieldsOf<T> = Record<keyof T, v.GenericSchema>;

export const Day = v.pipe(v.string(), v.isoDate());
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const Label = v.pipe(
  v.string(),
  v.maxLength(400),
  v.check((text) => text !== '' && !hasControls(text)),
);

export const StoredPlayer = v.object({
  name: v.string(),
  id: v.optional(v.string()),
  bot: v.optional(v.picklist(BOT_LEVELS)),
  helped: v.optional(v.boolean()),
} satisfies FieldsOf<Player>);

export const StoredDeckFile = v.object({
  path: v.string(),
  isFolder: v.optional(v.boolean()),
  columns: v.optional(v.string()),
  separator: v.optional(v.string()),
  header: v.optional(v.boolean()),
  encoding: v.optional(v.string()),
  sheet: v.optional(v.string()),
  layout: v.optional(v.picklist(NAMED_LAYOUTS)),
  numbered: v.optional(v.boolean()),
  skip: v.optional(Count),
  lastCell: v.optional(v.boolean()),
  continued: v.optional(v.boolean()),
  keepLong: v.optional(v.boolean()),
} satisfies FieldsOf<DeckFile>);

/** A language with or without its region. An empty one keeps a side silent. */
const Code = v.optional(v.pipe(v.string(), v.regex(/^[a-z]{0,3}(-[A-Z\d]{2,3})?$/)));
export const StoredSideLanguages = v.object({ front: Code, back: Code } satisfies FieldsOf<SideLanguages>);

export const StoredDeckLabel = v.object({
  id: v.optional(Label),
  name: Label,
  file: v.optional(StoredDeckFile),
  language: v.optional(Label),
  sideLanguages: v.optional(StoredSideLanguages),
} satisfies FieldsOf<DeckLabel>);

/** A set-up as a file has it, where two of its fields have other names. */
type SetupJson = Omit<StoredSetup, 'topicToAskAgain' | 'firstTurnMoves'> & {
  readonly asks?: BoardTopic;
  readonly passes?: number;
};

export function setupJson({ topicToAskAgain, firstTurnMoves, ...rest }: StoredSetup): SetupJson {
  return { ...rest, asks: topicToAskAgain, passes: firstTurnMoves };
}

export function setupFrom({ asks, passes, ...rest }: SetupJson): StoredSetup {
  return { ...rest, topicToAskAgain: asks, firstTurnMoves: passes };
}

export const SetupFields = v.object({
  rules: v.picklist(RULES),
  shape: v.object({ columns: Count, rows: Count } satisfies FieldsOf<Shape>),
  deck: v.optional(StoredDeckLabel),
  count: v.optional(Count),
  day: v.optional(Day),
  players: v.array(StoredPlayer),
  cheatSheet: v.boolean(),
  faceUp: v.optional(v.boolean()),
  keepOrder: v.optional(v.boolean()),
  seed: v.optional(v.string()),
  category: v.optional(v.picklist(CATEGORIES)),
  asks: v.optional(v.picklist(BOARD_TOPICS)),
  passes: v.optional(Count),
} satisfies FieldsOf<SetupJson>);

const Versioned = v.object({ version: Count });

/** Throws an error that says what is wrong with the text. */
export function parseStored<Schema extends v.GenericSchema>(
  text: string,
  latestVersion: number,
  schemaFor: (version: number) => Schema,
): v.InferOutput<Schema> {
  const json = parseJson(text);
  const version = v.is(Versioned, json) ? json.version : 0;
  if (version > latestVersion) throw new Error('it is from a newer version of the game');
  const parsed = v.safeParse(schemaFor(version), json, { abortEarly: true });
  if (!parsed.success) throw new Error(`its ${v.getDotPath(parsed.issues[0]) ?? 'content'} is not valid`);
  return parsed.output;
}

function parseJson(text: string): unknown {
  try {
    // Some editors add a byte-order mark.
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    throw new Error('it is cut short, or is not JSON');
  }
}

export function hasProperShape({ rules, shape }: StoredSetup): boolean {
  const isSquare = shape.columns === shape.rows;
  if (rules === 'level-1') return isSquare && shape.rows === LEVEL_1_SIZE;
  return rules === 'level-2' ? isSquare && isLevel2Size(shape.rows) : isLegalShape(shape);
}

export function hasProperPlayers({ players, rules }: StoredSetup): boolean {
  const { min, max } = VARIANTS[rules].seats;
  if (players.length < min || players.length > max) return false;
  return players.every(({ name }, seat) => !nameFault(name, players.slice(0, seat)));
}
