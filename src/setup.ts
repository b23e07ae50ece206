// Each generator asks what the options leave open, and yields one game after another for ever.
import { type Deal, dealLevel1, dealLevel2, dealSymbols } from './core/decks.ts';
import type { Shape } from './core/grid.ts';
import { seededRandom, shuffled } from './core/random.ts';
import { isLetters, type Rules, seatsFor } from './core/rules.ts';
import type { GameOptions, LetterOptions, SymbolOptions } from './options.ts';
import type { Ui } from './play.ts';
import { numberedPlayers, type Player } from './players.ts';
import type { Round } from './round.ts';
import * as questions from './ui/questions.ts';

export async function* letterRounds(options: LetterOptions, ui: Ui): AsyncGenerator<Round> {
  const players = options.players ?? (await askNames(ui));
  let given = options.first;
  for (const start of starts(options)) {
    yield {
      ...start,
      ...(given ?? (await askLetterDeal(options, start.seed, ui))),
      dealGiven: given !== undefined,
      players: options.keepOrder ? players : shuffled(players, seededRandom(`${start.seed}/order`)),
    };
    given = undefined;
  }
}

export async function* symbolRounds(options: SymbolOptions, ui: Ui): AsyncGenerator<Round> {
  let players = options.players;
  for (const start of starts(options)) {
    const { columns, rows } = options.shape ?? (await askShape(ui));
    players ??= numberedPlayers(await ui.ask(questions.playerCount));
    yield { ...start, rules: 'symbols', deal: dealSymbols(columns, rows, start.seed), players };
  }
}

export async function* deckRounds(
  options: GameOptions,
  deckName: string | undefined,
  dealFor: (seed: string) => Deal,
  ui: Ui,
): AsyncGenerator<Round> {
  const players = options.players ?? numberedPlayers(await ui.ask(questions.playerCount));
  for (const start of starts(options))
    yield { ...start, rules: 'deck', deckName, deal: dealFor(start.seed), players };
}

/** The stored game, and then new ones of its kind for the same players. */
export async function* resumedRounds(round: Round, ui: Ui): AsyncGenerator<Round> {
  yield round;
  const options = { players: round.players, cheatSheet: round.cheatSheet };
  if (isLetters(round.rules)) yield* letterRounds(options, ui);
  else if (round.rules === 'symbols') yield* symbolRounds(options, ui);
  else {
    // The deck's file may be gone, so the stored cards are shuffled anew.
    const reshuffle = (seed: string): Deal => ({
      ...round.deal,
      cards: shuffled(round.deal.cards, seededRandom(seed)),
    });
    yield* deckRounds(options, round.deckName, reshuffle, ui);
  }
}

/** Each game has a seed of its own, so that nothing done in one game changes the next deal. */
function* starts({ seed, cheatSheet }: GameOptions): Generator<Omit<Round, 'rules' | 'deal' | 'players'>> {
  const runSeed = seed ?? freshSeed();
  for (let game = 1; ; game++) {
    yield {
      seed: `${runSeed}/${game}`,
      seedGiven: seed !== undefined,
      dealGiven: false,
      cheatSheet,
      flips: [],
    };
  }
}

function freshSeed(): string {
  return [Math.random(), Math.random()].map((part) => part.toString(36).slice(2)).join('');
}

async function askNames(ui: Ui): Promise<Player[]> {
  const players: Player[] = [];
  while (players.length < seatsFor('level-1').max) {
    const answer = await ui.ask(questions.name(players));
    if (answer === 'done') break;
    players.push(answer);
  }
  return players;
}

async function askLetterDeal(
  options: LetterOptions,
  seed: string,
  ui: Ui,
): Promise<{ rules: Rules; deal: Deal }> {
  const level = options.level ?? (await ui.ask(questions.level));
  if (level === 1) return { rules: 'level-1', deal: dealLevel1(seed) };
  const size = options.size ?? (await ui.ask(questions.size));
  return { rules: 'level-2', deal: dealLevel2(size, seed) };
}

async function askShape(ui: Ui): Promise<Shape> {
  const columns = await ui.ask(questions.columns);
  return { columns, rows: await ui.ask(questions.rows(columns)) };
}
