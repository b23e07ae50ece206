// The sentences that the front ends share.

import type { Rules } from '../core/rules.ts';
import { openFaces, type Refusal, type View } from '../core/view.ts';
import type { DeckRecipe } from '../decks/deal.ts';
import { pairsOn } from '../game/changes.ts';
import type { Result } from '../game/result.ts';
import type { PlayedRound, Round } from '../game/round.ts';
import { type Seating, winnerNames } from '../game/seating.ts';
import { type Recipe, VARIANTS } from '../game/variants.ts';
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

export function winnersText(seating: Seating, view: View): string {
  const names = winnerNames(seating, view);
  const list = names.join(', ');
  if (VARIANTS[seating.rules].dialogue === 'letters')
    return `Winners with ${Math.max(...view.scores)} matched pairs: ${list}`;
  return names.length > 1 ? `The following players tied: ${list}` : `The winner is ${list}`;
}

export function sizeText(recipe: Recipe): string {
  const { columns, rows } = recipe.shape;
  // Level 2's cards may not all be in pairs.
  const cards =
    recipe.rules === 'level-2' ? counted(2 * pairsOn(recipe), 'card') : counted(pairsOn(recipe), 'pair');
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
export function listPreview({ deck, count }: DeckRecipe): string[] {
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
