// The sentences that the front ends share.

import type { Rules } from '../core/rules.ts';
import { type CellView, openFaces, type Refusal, type View } from '../core/view.ts';
import type { DeckBoard } from '../decks/deal.ts';
import { pairsOn } from '../game/changes.ts';
import { compareNames } from '../game/players.ts';
import type { Result } from '../game/result.ts';
import type { PlayedRound, Round } from '../game/round.ts';
import type { Seating } from '../game/seating.ts';
import { type Board, VARIANTS } from '../game/variants.ts';
import { counted, listed } from '../text/phrases.ts';
import { widthOf } from '../text/width.ts';
import { shortened } from '../text/wrap.ts';

export function refusalText(reason: Refusal | 'form', rules: Rules): string {
  const [first, second] = VARIANTS[rules].axes;
  switch (reason) {
    case 'form':
      return `Please enter a ${first} and a ${second}, such as 1 2`;
    case 'outside':
      return `Please choose a card ${first} and ${second} within the grid`;
    case 'nil':
      return `Please choose a different ${first} and ${second} that is not for NIL`;
    case 'same-card':
      return `Please choose a different ${first} and ${second} from your earlier choice`;
    case 'face-up':
      return 'Please choose a card that is not face up yet';
    case 'game-over':
      return 'The game is over';
  }
}

export function nameAt({ players }: Seating, seat: number): string {
  return players[seat]?.name ?? '';
}

export function whichCard(view: View): 'first' | 'second' {
  return openFaces(view).length === 0 ? 'first' : 'second';
}

/** Names the two single letters, if the game ended on them. */
export function singlesText(view: View): string | undefined {
  const faces = view.over ? openFaces(view) : [];
  return faces.length > 0 ? `Remaining two cards are non-matching: ${faces.join(' and ')}` : undefined;
}

/** The wins of this run, most first. A solo game has none. */
export function tallyText({ players }: Seating, { wins }: Result): string | undefined {
  if (players.length === 1) return undefined;
  const tally = players
    .map(({ name }, seat) => ({ name, count: wins[seat] ?? 0 }))
    .sort((a, b) => b.count - a.count)
    .map(({ name, count }) => `${name} ${count}`);
  return `Wins so far: ${tally.join(', ')}`;
}

export function winnerNames(seating: Seating, { winners }: View): string[] {
  return winners.map((seat) => nameAt(seating, seat)).sort(compareNames);
}

export function winnersText(seating: Seating, view: View): string {
  const names = winnerNames(seating, view);
  const list = names.join(', ');
  if (VARIANTS[seating.rules].dialogue === 'letters')
    return `Winners with ${Math.max(...view.scores)} matched pairs: ${list}`;
  return names.length > 1 ? `The following players tied: ${list}` : `The winner is ${list}`;
}

export function cellText(cell: CellView): string {
  if ('face' in cell) return cell.face;
  return cell.state === 'nil' ? 'NIL' : '';
}

export function sizeText(board: Board): string {
  const { columns, rows } = board.shape;
  // Level 2's cards may not all be in pairs.
  const cards =
    board.rules === 'level-2' ? counted(2 * pairsOn(board), 'card') : counted(pairsOn(board), 'pair');
  return `${cards} (${columns}x${rows})`;
}

/** Such as `Mia and Dad, animals`. */
export function gameText({ players, rules, deck }: Pick<Round, 'players' | 'rules' | 'deck'>): string {
  const all = listed(players.map(({ name }) => name));
  const names = widthOf(all) <= 26 ? all : `${players[0]?.name} and ${players.length - 1} more`;
  return `${names}, ${deck ? shortened(deck.name, 30) : VARIANTS[rules].title.toLowerCase()}`;
}

export function unfinishedText({ round, game }: PlayedRound): string {
  const taken = game.view().scores.reduce((sum, score) => sum + score);
  return `${gameText(round)}, ${counted(round.deal.cards.length / 2 - taken, 'pair')} left`;
}

/** How a list was read, what will be dealt, and three of its pairs. A built-in deck needs none of it. */
export function listPreview({ deck, count }: DeckBoard): string[] {
  if (!deck.summary) return [];
  const samples = deck.pairs
    .slice(0, 3)
    .map(({ front, back }) => (front === back ? front : `${front} = ${back}`));
  return [
    deck.summary,
    `${count} will be dealt. The list starts with:`,
    ...samples.map((sample) => `  ${sample}`),
  ];
}
