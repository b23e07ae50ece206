// A stored game as JSON, and back. docs/saved-games.md describes it. Every version must stay readable for ever.

import * as v from 'valibot';
import type { Deal } from '../core/dealing.ts';
import { MAX_CARDS } from '../core/grid.ts';
import { MemoryCard } from '../core/memory-card.ts';
import { followsRules, RULES, type Rules } from '../core/rules.ts';
import { RESERVED_NAMES } from '../decks/built-in.ts';
import { backsOf } from '../decks/deal.ts';
import { faceFault, faceKey } from '../decks/faces.ts';
import { areAllBots } from '../game/players.ts';
import { type PlayedRound, type Round, replay } from '../game/round.ts';
import { isFaceUp } from '../game/setup.ts';
import { BOARD_TOPICS } from '../game/variants.ts';
import { areProperPlayers, Count, Players, parseStored, StoredDeckLabel } from './schemas.ts';

const VERSION = 3;

const Card = v.object({
  value: Count,
  face: v.string(),
  back: v.optional(v.boolean()),
  picture: v.optional(v.string()),
});

const StoredRound = v.object({
  // Version 3 only adds fields, all of which may be left out.
  version: v.picklist([2, VERSION]),
  rules: v.picklist(RULES),
  deck: v.optional(StoredDeckLabel),
  day: v.optional(v.pipe(v.string(), v.isoDate())),
  practice: v.optional(v.boolean()),
  deal: v.object({ columns: Count, rows: Count, cards: v.pipe(v.array(Card), v.maxLength(MAX_CARDS)) }),
  players: Players,
  seed: v.string(),
  seedGiven: v.boolean(),
  dealGiven: v.boolean(),
  cheatSheet: v.boolean(),
  faceUp: v.optional(v.boolean()),
  begunWith: v.optional(
    v.object({
      keepOrder: v.boolean(),
      asks: v.optional(v.picklist(BOARD_TOPICS)),
      players: v.array(v.string()),
    }),
  ),
  elapsed: v.optional(Count),
  time: v.pipe(v.string(), v.isoTimestamp(), v.toDate()),
  flips: v.array(Count),
});

const Version1 = v.looseObject({ version: v.literal(1), deckName: v.optional(v.unknown()) });

/** Version 1 has only a deck's name. Its other fields are all in version 2. */
function migrate(json: unknown): unknown {
  if (!v.is(Version1, json)) return json;
  const { deckName: name, ...rest } = json;
  const id = RESERVED_NAMES.find((known) => known === name);
  return { ...rest, version: VERSION, deck: name === undefined ? undefined : { id, name } };
}

export function encodeGame({ deal, flips, pictures, ...rest }: Round, time: Date): string {
  const backs = rest.rules === 'deck' ? backsOf(deal) : [];
  const cards = deal.cards.map((card) => ({
    value: card.getValue(),
    face: card.getFace(),
    back: backs.includes(card.getFace()) || undefined,
    picture: pictures?.get(card.getFace()),
  }));
  const stored = {
    version: VERSION,
    ...rest,
    deal: { columns: deal.columns, rows: deal.rows, cards },
    time,
    flips,
  };
  return `${JSON.stringify(stored)}\n`;
}

/** Checks the game whole, and throws an error that says what is wrong with it. */
export function decodeGame(text: string): PlayedRound {
  const { version: _, time, deal, ...rest } = parseStored(text, VERSION, StoredRound, migrate);
  const paths = deal.cards.flatMap(({ face, picture }) => (picture ? [[face, picture] as const] : []));
  const round: Round = {
    ...rest,
    ...(paths.length > 0 && { pictures: new Map(paths) }),
    deal: { ...deal, cards: cardsOf(deal.cards) },
  };
  if (!followsRules(round.deal, round.rules) || !hasProperFaces(round.deal, round.rules)) {
    throw new Error('its cards break the rules');
  }
  if ((round.rules === 'daily') !== (round.day !== undefined)) throw new Error('its day is not valid');
  if (
    !areProperPlayers(round.players, round.rules) ||
    areAllBots(round.players) ||
    (round.faceUp && !isFaceUp(round))
  ) {
    throw new Error('its players break the rules');
  }
  return { round, game: replay(round), time };
}

/** A back has a higher id than its front. Where none is marked, the faces decide, since their places must not. */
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
