// A stored game as JSON, and back. docs/saved-games.md describes it. Every version must stay readable for ever.

import * as v from 'valibot';
import type { Deal } from '../core/dealing.ts';
import { MAX_CARDS } from '../core/grid.ts';
import { MemoryCard } from '../core/memory-card.ts';
import { followsRules, type Rules } from '../core/rules.ts';
import { RESERVED_NAMES } from '../decks/built-in.ts';
import { backsOf } from '../decks/deal.ts';
import { faceFault, faceKey } from '../decks/faces.ts';
import { areAllBots, type Player } from '../game/players.ts';
import { type PlayedRound, type PlayPeriod, periodAt, type Round, replay, seedParts } from '../game/round.ts';
import { VARIANTS } from '../game/variants.ts';
import {
  Count,
  Day,
  type FieldsOf,
  hasProperPlayers,
  hasProperShape,
  parseStored,
  SetupFields,
  StoredDeckLabel,
  setupFrom,
  setupJson,
} from './schemas.ts';

const VERSION = 4;

const Card = v.object({
  value: Count,
  face: v.string(),
  back: v.optional(v.boolean()),
  picture: v.optional(v.string()),
});

const Time = v.pipe(v.string(), v.isoTimestamp(), v.toDate());

/** What every version has. */
const GAME_FIELDS = {
  deal: v.object({ columns: Count, rows: Count, cards: v.pipe(v.array(Card), v.maxLength(MAX_CARDS)) }),
  seed: v.string(),
  dealGiven: v.optional(v.boolean()),
  practice: v.optional(v.boolean()),
  elapsed: v.optional(Count),
  time: Time,
  flips: v.array(Count),
};

/** A file has the players as an order of the set-up's, the pictures with their cards, and the periods as sittings. */
type GameFields = FieldsOf<Omit<Round, 'players' | 'pictures' | 'periods'>> &
  Record<'version' | 'time' | 'order' | 'sittings', v.GenericSchema>;

const StoredRound = v.object({
  version: v.literal(VERSION),
  setup: SetupFields,
  order: v.array(Count),
  sittings: v.optional(
    v.array(v.object({ flipsBefore: Count, day: Day, time: Time } satisfies FieldsOf<PlayPeriod>)),
  ),
  ...GAME_FIELDS,
} satisfies GameFields);

/** Before version 4, the parts of the set-up lay among the game's own fields. */
const OlderRound = v.object({
  version: v.picklist([1, 2, 3]),
  ...v.pick(SetupFields, ['rules', 'deck', 'day', 'players', 'cheatSheet', 'faceUp']).entries,
  deckName: v.optional(StoredDeckLabel.entries.name),
  seedGiven: v.boolean(),
  begunWith: v.optional(
    v.object({ keepOrder: v.boolean(), asks: SetupFields.entries.asks, players: v.array(v.string()) }),
  ),
  ...GAME_FIELDS,
});

function migrated(older: v.InferOutput<typeof OlderRound>): v.InferOutput<typeof StoredRound> {
  const {
    rules,
    deck,
    deckName: name,
    day,
    players,
    cheatSheet,
    faceUp,
    seedGiven,
    begunWith,
    ...game
  } = older;
  const place = (player: Player): number => begunWith?.players.indexOf(player.name) ?? 0;
  const given = players.toSorted((a, b) => place(a) - place(b));
  const setup = {
    rules,
    shape: { columns: game.deal.columns, rows: game.deal.rows },
    // Version 1 has only a deck's name.
    deck: name === undefined ? deck : { id: RESERVED_NAMES.find((known) => known === name), name },
    count: rules === 'deck' ? game.deal.cards.length / 2 : undefined,
    day,
    players: given,
    cheatSheet,
    faceUp,
    keepOrder: begunWith?.keepOrder,
    seed: seedGiven ? seedParts(game.seed).runSeed : undefined,
    asks: begunWith ? begunWith.asks : VARIANTS[rules].firstQuestion,
  };
  const sittings = rules === 'deck' ? [periodAt(game.time)] : undefined;
  return {
    ...game,
    version: VERSION,
    setup,
    sittings,
    order: players.map((player) => given.indexOf(player)),
  };
}

export function encodeGame(
  { setup, players, deal, flips, pictures, periods, ...rest }: Round,
  time: Date,
): string {
  const backs = setup.rules === 'deck' ? backsOf(deal) : [];
  const cards = deal.cards.map((card) => ({
    value: card.getValue(),
    face: card.getFace(),
    back: backs.includes(card.getFace()) || undefined,
    picture: pictures?.get(card.getFace()),
  }));
  const stored = {
    version: VERSION,
    setup: setupJson(setup),
    sittings: periods,
    order: players.map(({ name }) => setup.players.findIndex((player) => player.name === name)),
    ...rest,
    deal: { columns: deal.columns, rows: deal.rows, cards },
    time,
    flips,
  };
  return `${JSON.stringify(stored)}\n`;
}

/** Checks the game whole, and throws an error that says what is wrong with it. */
export function decodeGame(text: string): PlayedRound {
  const stored = parseStored(text, VERSION, (version) => (version < VERSION ? OlderRound : StoredRound));
  const {
    version: _,
    time,
    deal,
    order,
    sittings,
    ...rest
  } = stored.version === VERSION ? stored : migrated(stored);
  const setup = setupFrom(rest.setup);
  const paths = deal.cards.flatMap(({ face, picture }) => (picture ? [[face, picture] as const] : []));
  const round: Round = {
    ...rest,
    setup,
    periods: sittings,
    players: [...new Set(order)].flatMap((place) => setup.players[place] ?? []),
    ...(paths.length > 0 && { pictures: new Map(paths) }),
    deal: { ...deal, cards: cardsOf(deal.cards) },
  };
  if (!followsRules(round.deal, setup.rules) || !hasProperFaces(round.deal, setup.rules)) {
    throw new Error('its cards break the rules');
  }
  if ((setup.rules === 'daily') !== (setup.day !== undefined)) throw new Error('its day is not valid');
  if (!hasProperShape(setup)) throw new Error('its board breaks the rules');
  if (
    !hasProperPlayers(setup) ||
    areAllBots(round.players) ||
    round.players.length !== setup.players.length
  ) {
    throw new Error('its players break the rules');
  }
  return { round, game: replay(round), time };
}

/**
 * A back gets a higher id than its front. Version 1 marks no backs, so there the later face in the alphabet is one.
 * Going by their cells instead would tell the players which of the two comes first on the board.
 */
function cardsOf(cards: readonly v.InferOutput<typeof Card>[]): MemoryCard[] {
  const isMarked = cards.some(({ back }) => back);
  return cards.map(({ value, face, back }, cell) => {
    const isBack = isMarked ? back : cards.some((mate) => mate.value === value && mate.face < face);
    return new MemoryCard(cell + (isBack ? MAX_CARDS : 0), value, face);
  });
}

function hasProperFaces({ cards }: Deal, rules: Rules): boolean {
  if (rules === 'deck') return hasProperDeckFaces(cards);
  const [first, last] = rules === 'symbols' ? (['!', '~'] as const) : (['A', 'Z'] as const);
  return cards.every((card) => {
    const code = first.charCodeAt(0) + card.getValue();
    return code <= last.charCodeAt(0) && card.getFace() === String.fromCharCode(code);
  });
}

/** As in a deck file, and whatever looks like a match is one. */
function hasProperDeckFaces(cards: Deal['cards']): boolean {
  if (cards.some((card) => faceFault(card.getFace()))) return false;
  const values = new Map<string, number>();
  return cards.every((card) => {
    const key = faceKey(card.getFace());
    if (!values.has(key)) values.set(key, card.getValue());
    return values.get(key) === card.getValue();
  });
}
