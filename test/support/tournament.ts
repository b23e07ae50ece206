// Games between computer players, on the core alone.
import { botPick } from '../../src/bots/bot.ts';
import { falliblePick } from '../../src/bots/fallible.ts';
import { cardToPointAt } from '../../src/bots/knowledge.ts';
import { Game } from '../../src/core/game.ts';
import { positionOf } from '../../src/core/grid.ts';

/** `greedy` forgets nothing, and always turns up new cards. `helped` is `easy`, but follows the glow. */
function choose(player, knowledge, seed) {
  if (player === 'helped') return { cell: cardToPointAt(knowledge) ?? botPick('easy', knowledge, seed).cell };
  if (player !== 'greedy') return botPick(player, knowledge, seed);
  return falliblePick(knowledge, { forget: 0, slip: 0 }, seed);
}

export function playOut({ rules, deal }, players, seed, onChoice = () => {}) {
  const game = new Game(deal, players.length);
  for (let view = game.view(); !view.over; view = game.view()) {
    const knowledge = { rules, view, history: game.history() };
    const started = performance.now();
    const choice = choose(players[view.turn], knowledge, seed);
    onChoice(choice, knowledge, performance.now() - started);
    const outcome = game.flip(positionOf(view, choice.cell));
    if (outcome.kind === 'refused') throw new Error(`${players[view.turn]} was refused: ${outcome.reason}`);
  }
  return game;
}

/** The challenger's shares of wins, ties and losses. The two take turns to start. */
export function duel(challenger, holder, rules, dealFor, games) {
  const counts = [0, 0, 0];
  for (let game = 0; game < games; game++) {
    const seed = `tournament/${game}`;
    const seat = game % 2;
    const players = seat === 0 ? [challenger, holder] : [holder, challenger];
    const { scores } = playOut({ rules, deal: dealFor(seed) }, players, seed).view();
    counts[1 - Math.sign(scores[seat] - scores[1 - seat])]++;
  }
  const [wins, ties, losses] = counts.map((count) => count / games);
  return { wins, ties, losses, points: wins + ties / 2, shareOfWins: wins / (wins + losses) };
}
