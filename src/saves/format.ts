// A stored game as JSON, and back. docs/saved-games.md describes it. Version 1 must stay readable for ever.
import * as v from 'valibot';
import { BOT_LEVELS } from '../bots/levels.ts';
import type { Deal } from '../core/dealing.ts';
import { MAX_CARDS } from '../core/grid.ts';
import { MemoryCard } from '../core/memory-card.ts';
import { followsRules, RULES, type Rules } from '../core/rules.ts';
import { faceFault, faceKey } from '../decks/faces.ts';
import { areAllBots, nameFault } from '../game/players.ts';
import { type PlayedRound, type Round, replay } from '../game/round.ts';
import { VARIANTS } from '../game/variants.ts';

const VERSION = 1;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Versioned = v.object({ version: count });
const Version1 = v.object({
  version: v.literal(1),
  rules: v.picklist(RULES),
  deckName: v.optional(
    v.pipe(
      v.string(),
      v.check((name) => !faceFault(name)),
    ),
  ),
  deal: v.object({
    columns: count,
    rows: count,
    cards: v.pipe(v.array(v.object({ value: count, face: v.string() })), v.maxLength(MAX_CARDS)),
  }),
  players: v.array(v.object({ name: v.string(), bot: v.optional(v.picklist(BOT_LEVELS)) })),
  seed: v.string(),
  seedGiven: v.boolean(),
  dealGiven: v.boolean(),
  cheatSheet: v.boolean(),
  time: v.pipe(v.string(), v.isoTimestamp(), v.toDate()),
  flips: v.array(count),
});

export function encode(round: Round, time: Date): string {
  const { rules, deckName, deal, players, seed, seedGiven, dealGiven, cheatSheet, flips } = round;
  const cards = deal.cards.map((card) => ({ value: card.getValue(), face: card.getFace() }));
  const stored: v.InferInput<typeof Version1> = {
    version: VERSION,
    rules,
    deckName,
    deal: { columns: deal.columns, rows: deal.rows, cards },
    players: [...players],
    seed,
    seedGiven,
    dealGiven,
    cheatSheet,
    time: time.toISOString(),
    flips: [...flips],
  };
  return `${JSON.stringify(stored)}\n`;
}

/** Checks the game whole, and throws an error that says what is wrong with it. */
export function decode(text: string): PlayedRound {
  const json = parseJson(text);
  if (v.is(Versioned, json) && json.version > VERSION)
    throw new Error('it is from a newer version of the game');
  const parsed = v.safeParse(Version1, json, { abortEarly: true });
  if (!parsed.success) throw new Error(`its ${v.getDotPath(parsed.issues[0]) ?? 'content'} is not valid`);

  const { version: _, time, deal, ...rest } = parsed.output;
  const cards = deal.cards.map(({ value, face }, id) => new MemoryCard(id, value, face));
  const round: Round = { ...rest, deal: { ...deal, cards } };
  if (!followsRules(round.deal, round.rules) || !hasProperFaces(round.deal, round.rules)) {
    throw new Error('its cards break the rules');
  }
  if (!hasProperPlayers(round)) throw new Error('its players break the rules');
  return { round, game: replay(round), time };
}

function parseJson(text: string): unknown {
  try {
    // Some editors add a byte-order mark.
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    throw new Error('it is cut short, or is not JSON');
  }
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
  const values = new Map(cards.map((card) => [faceKey(card.getFace()), card.getValue()]));
  return cards.every((card) => values.get(faceKey(card.getFace())) === card.getValue());
}

function hasProperPlayers({ rules, players }: Round): boolean {
  const { min, max } = VARIANTS[rules].seats;
  if (players.length < min || players.length > max || areAllBots(players)) return false;
  return players.every(({ name }, seat) => !nameFault(name, players.slice(0, seat)));
}
