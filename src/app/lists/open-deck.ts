// The one way to open a deck, whether a command, a menu or a stored game names it.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { DECK_NAMES, isDeckName, RESERVED_NAMES, TRANSLATED_DECK } from '../../decks/built-in.ts';
import { deckBoard } from '../../decks/deal.ts';
import { type Deck, type DeckLabel, MIN_PAIRS, type ReadOptions, TooManyPairs } from '../../decks/deck.ts';
import { DeckFault } from '../../decks/fault.ts';
import { type Setup, withBoard } from '../../game/setup.ts';
import { failure, usageError } from '../../game/stop.ts';
import { type BoardSpec, boardWith, pairsOn } from '../../game/variants.ts';
import { abilitiesOf } from '../../terminal/abilities.ts';
import { whyUnshowable } from '../../ui/faces.ts';
import { ENGLISH } from '../../ui/words/english.ts';
import { type Language, loadBuiltInDeck } from '../../ui/words/languages.ts';
import { deckTitle } from '../../ui/words/names.ts';
import type { NamedDeck, Opened } from '../places.ts';
import { hasMenus, hasScreen, languageOf, type Session } from '../session.ts';
import { AS_BEFORE, FROM_COMMAND, type Opening } from './opening.ts';

/** Opens a deck. Undefined, if the players go back. Throws a `DeckFault` if the deck can't be used. */
async function openDeck(
  label: DeckLabel,
  given: ReadOptions,
  opening: Opening,
  session: Session,
): Promise<Opened<Deck> | undefined> {
  // The list reader is large, and most games do without it, so it is loaded only now.
  const opened = label.file
    ? await (await import('./open-file.ts')).openOwnDeck(label.file, given, opening, session)
    : await openBuiltInDeck(label, session);
  if (!opened) return undefined;
  const fault = whyUnshowable(opened.value.pairs, abilitiesOf(session.host), hasMenus(session));
  if (fault) throw fault;
  const value = { ...opened.value, language: label.language, isWhole: true, showsPhotos: hasScreen(session) };
  return { ...opened, value };
}

async function openBuiltInDeck(label: DeckLabel, { host }: Session): Promise<Opened<Deck>> {
  const value = await loadBuiltInDeck(label, host);
  if (!value) throw new DeckFault((words) => words.unknownPlace);
  return { value, next: 'set-up' };
}

/** Sets the language of `first-words`. English is always stored as no language, so that all its games count as one deck. */
export function inLanguage(label: DeckLabel, language: Language): DeckLabel {
  return label.id === TRANSLATED_DECK
    ? { ...label, language: language === 'en' ? undefined : language }
    : label;
}

/** Opens a deck that the command line names. One that can't be used ends the run. */
export async function openNamedBoard(
  { source, options, pairCount }: NamedDeck,
  session: Session,
): Promise<BoardSpec | undefined> {
  try {
    const opened = await openDeck(findNamedDeck(source, options, session), options, FROM_COMMAND, session);
    if (!opened) return undefined;
    const board = deckBoard(opened.value, pairCount);
    session.ui.introduce(opened.value);
    return { rules: 'deck', ...board };
  } catch (error) {
    if (error instanceof TooManyPairs)
      throw usageError(`--pairs takes ${MIN_PAIRS} to ${error.most} here: ${error.message}`);
    throw error instanceof DeckFault ? failure(error.describe(source, ENGLISH.faults)) : error;
  }
}

function findNamedDeck(source: string, options: ReadOptions, session: Session): DeckLabel {
  const path = resolve(session.host.cwd, source);
  const isThere = existsSync(path);
  const isBuiltIn = isDeckName(source) && (RESERVED_NAMES.includes(source) || !isThere);
  if (!isBuiltIn && !isThere) throw new DeckFault((words) => words.missing(DECK_NAMES));
  if (!isBuiltIn) return { name: source, file: { path } };
  const [option] = Object.entries(options).map(([name, value]) => (value === false ? `no-${name}` : name));
  if (option) throw usageError(`--${option} is for a deck's file, and ${source} is built in`);
  return inLanguage({ id: source, name: source }, languageOf(session));
}

/** Opens a board of about `count` pairs of a deck. It is for a menu, where a deck that can't be used is only a notice. */
export async function openBoard(
  label: DeckLabel | undefined,
  count: number,
  opening: Opening,
  session: Session,
): Promise<Opened<BoardSpec> | undefined> {
  if (!label) return undefined;
  try {
    const opened = await openDeck(label, {}, opening, session);
    return opened && { ...opened, value: boardWith(opened.value, count) };
  } catch (error) {
    if (!(error instanceof DeckFault)) throw error;
    const { words } = session.ui;
    session.notices.refuse(error.describe(deckTitle(label, words), words.faults));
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
    const opened = setup.deck && (await openDeck(setup.deck, {}, AS_BEFORE, session));
    return opened ? withBoard(setup, boardWith(opened.value, count)) : setup;
  } catch (error) {
    if (error instanceof DeckFault) return setup;
    throw error;
  }
}
