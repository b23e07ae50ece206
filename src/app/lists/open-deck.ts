// The one way to open a deck, whether a command, a menu or a stored game names it.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { DECK_NAMES, isDeckName, RESERVED_NAMES, TRANSLATED_DECK } from '../../decks/built-in.ts';
import { type Asking, type Deck, type DeckLabel, hasTwoSides, type ReadOptions } from '../../decks/deck.ts';
import { DeckFault } from '../../decks/fault.ts';
import { type Setup, withBoard } from '../../game/setup.ts';
import { usageError } from '../../game/stop.ts';
import { type BoardSpec, boardWith, pairsOn } from '../../game/variants.ts';
import type { ListProgress, Progress } from '../../history/learning/progress.ts';
import { seated } from '../../history/roster.ts';
import type { Summary } from '../../history/summary.ts';
import { abilitiesOf } from '../../terminal/abilities.ts';
import type { Host } from '../../terminal/host.ts';
import { whyUnshowable } from '../../ui/faces.ts';
import { type Language, loadBuiltInDeck } from '../../ui/words/languages.ts';
import { deckTitle } from '../../ui/words/names.ts';
import type { Session } from '../session.ts';

/** Undefined, if the players go back. Throws a `DeckFault` if the deck can't be used. */
async function openDeck(
  label: DeckLabel,
  given: ReadOptions,
  asking: Asking,
  session: Session,
): Promise<Deck | undefined> {
  const { file, language } = label;
  // The list reader is large, and most games do without it.
  const deck = file
    ? await (await import('./open-file.ts')).openOwnDeck(file, given, asking, session)
    : await loadBuiltInDeck(label, session.host);
  if (!deck && !file) throw new DeckFault((words) => words.unknownPlace);
  const fault = deck && whyUnshowable(deck.pairs, abilitiesOf(session.host), session.frontEnd !== 'plain');
  if (fault) throw fault;
  return deck && { ...deck, language, isWhole: true, showsPhotos: session.screen !== undefined };
}

/** English is left unsaid, so that a deck has only one label for it. Any other deck is returned as it is. */
export function inLanguage(label: DeckLabel, language: Language = 'en'): DeckLabel {
  return label.id === TRANSLATED_DECK
    ? { ...label, language: language === 'en' ? undefined : language }
    : label;
}

/** A set-up's deck, if it is one to learn, and all of it is at hand. */
export function deckToLearn({ deck }: Setup): Deck | undefined {
  return deck?.isWhole && hasTwoSides(deck.pairs) ? deck : undefined;
}

/** Undefined, if there is nothing to learn in the set-up's deck. */
export async function readProgress(
  setup: Setup,
  { archive, host, preferences }: Session,
): Promise<Progress[] | undefined> {
  const pairs = deckToLearn(setup)?.pairs;
  if (!pairs) return undefined;
  const games = await archive.all();
  return (await import('../lessons/learners.ts')).progressAt(
    { players: seated(setup.players, preferences.current), pairs },
    games,
    host.clock.date(),
  );
}

/** Everyone's progress on every list. The scheduler is loaded only if some list has been played. */
export async function readLearning(
  games: readonly Summary[],
  host: Host,
  mostBytes = Infinity,
): Promise<ListProgress[]> {
  if (!games.some(({ evidence }) => evidence.length > 0)) return [];
  return (await import('../lessons/learners.ts')).readProgressOnLists(games, host, mostBytes);
}

/** For the `deck` command, whose options are the answers that were `given`. */
export function openNamedDeck(
  source: string,
  given: ReadOptions,
  session: Session,
): Promise<Deck | undefined> {
  const path = resolve(session.host.cwd, source);
  const isThere = existsSync(path);
  const builtIn = isDeckName(source) &&
    (RESERVED_NAMES.includes(source) || !isThere) && { id: source, name: source };
  if (!builtIn && !isThere) throw new DeckFault((words) => words.missing(DECK_NAMES));
  const [option] = Object.entries(given).map(([name, answer]) => (answer === false ? `no-${name}` : name));
  if (builtIn && option) throw usageError(`--${option} is for a deck's file, and ${source} is built in`);
  return openDeck(
    builtIn ? inLanguage(builtIn, session.screen?.language) : { name: source, file: { path } },
    given,
    'if-unsure',
    session,
  );
}

/** A board of about `count` pairs of a deck. It is for a menu, where a deck that can't be used is only a notice. */
export async function openBoard(
  label: DeckLabel | undefined,
  count: number,
  asking: Asking,
  session: Session,
): Promise<BoardSpec | undefined> {
  const deck = label && (await openOrRefuse(label, asking, session));
  return deck && boardWith(deck, count);
}

async function openOrRefuse(label: DeckLabel, asking: Asking, session: Session): Promise<Deck | undefined> {
  try {
    return await openDeck(label, {}, asking, session);
  } catch (error) {
    if (!(error instanceof DeckFault)) throw error;
    session.notices.refuse(error.describe(deckTitle(label, session.words), session.words.faults));
    return undefined;
  }
}

/** The set-up with its deck as it is now. If the file has gone or is spoilt, it keeps the pairs that it has. */
export async function reopenDeck(
  setup: Setup,
  session: Session,
  count: number = pairsOn(setup),
): Promise<Setup> {
  try {
    const deck = setup.deck && (await openDeck(setup.deck, {}, 'never', session));
    return deck ? withBoard(setup, boardWith(deck, count)) : setup;
  } catch (error) {
    if (error instanceof DeckFault) return setup;
    throw error;
  }
}
