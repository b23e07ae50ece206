// What the screen calls things whose stored names are English.

import { isDeckName } from '../../decks/built-in.ts';
import type { DeckFile, DeckLabel } from '../../decks/deck.ts';
import type { Answer } from '../../game/answers.ts';
import { BOT_NAMES, type NameFault, type Player, playerNumber } from '../../game/players.ts';
import type { RoundInfo } from '../../game/round-info.ts';
import { withEditsJoined } from '../../history/learning/played-lists.ts';
import type { Summary } from '../../history/summary.ts';
import { printable } from '../../text/safe.ts';
import type { Words } from './english.ts';
import { languageWith } from './languages.ts';

export function shownName(player: Player, words: Words): string {
  const number = playerNumber(player);
  if (number !== undefined) return words.players.numbered(number);
  // A second bot of one level has a number after its name.
  return player.bot ? words.bots[player.bot].name + (/ \d+$/.exec(player.name)?.[0] ?? '') : player.name;
}

export const shownNames = (players: readonly Player[], words: Words): string[] =>
  players.map((player) => shownName(player, words));

export function deckTitle({ id, name, file }: DeckLabel, { decks }: Words): string {
  return !file && isDeckName(id) ? decks[id].name : name;
}

export function withShownNames(info: RoundInfo, words: Words): RoundInfo {
  const players = info.players.map((player) => ({ ...player, name: shownName(player, words) }));
  return { ...info, players, subtitle: info.deck ? deckTitle(info.deck, words) : info.subtitle };
}

/** For a finished solo game. */
export function boardTitle({ rules, shape, deck, seats }: Summary, words: Words): string {
  return deck
    ? `${deckTitle(deck, words)}, ${words.pairs(seats[0]?.pairs ?? 0)}`
    : words.scores.board(words.games[rules].inLine, shape.columns, shape.rows);
}

/** A deck in another language is another list to learn. */
export function listTitle(deck: DeckLabel, words: Words): string {
  return deckTitle(deck, words) + (deck.language ? ` (${languageWith(deck.language).name})` : '');
}

export function nameFaultText(fault: NameFault, { nameFaults, ...words }: Words['questions']): string {
  if (fault === 'unknownBot') return words.unknownBot(BOT_NAMES);
  return fault === 'runTogether' || fault === 'onlyAPerson' ? words[fault] : nameFaults[fault];
}

/** Typed names as an answer, with their fault put into words. */
export function withFaultInWords<T>(typed: { value: T } | { fault: NameFault }, words: Words): Answer<T> {
  return 'fault' in typed ? { refusal: nameFaultText(typed.fault, words.questions) } : typed;
}

/** Where one file has been read in several ways, each reading's name says which part of the file it is. */
export function withReadingsNamed(games: readonly Summary[], { lists }: Words): Summary[] {
  const partOf = ({ sheet, columns }: DeckFile): string[] => [
    ...(sheet ? [lists.inSheet(sheet)] : []),
    ...(columns ? [lists.inColumns(columns.split(','))] : []),
  ];
  const joined = withEditsJoined(games);
  const readings = new Map<string, Set<string>>();
  for (const file of joined.flatMap(({ deck }) => deck?.file ?? []))
    readings.set(file.path, (readings.get(file.path) ?? new Set<string>()).add(partOf(file).join()));
  return joined.map((game) => {
    const { deck } = game;
    if (!deck?.file || readings.get(deck.file.path)?.size === 1) return game;
    return { ...game, deck: { ...deck, name: printable([deck.name, ...partOf(deck.file)].join(', ')) } };
  });
}
