// Each generator asks what the options leave open, and yields one game after another for ever.
import { type Deal, dealLevel1, dealLevel2, dealSymbols } from './core/decks.ts';
import type { Shape } from './core/grid.ts';
import { seededRandom, shuffled } from './core/random.ts';
import { type Rules, seatsFor } from './core/rules.ts';
import type { GameOptions, LetterOptions, SymbolOptions } from './options.ts';
import type { Round, Ui } from './play.ts';
import { numberedPlayers, type Player } from './players.ts';
import * as questions from './ui/questions.ts';

export async function* letterRounds(options: LetterOptions, ui: Ui): AsyncGenerator<Round> {
  const players = options.players ?? (await askNames(ui));
  let given = options.first;
  for (const seed of gameSeeds(options)) {
    yield {
      ...(given ?? (await askLetterDeal(options, seed, ui))),
      players: options.keepOrder ? players : shuffled(players, seededRandom(`${seed}/order`)),
      seed,
      cheatSheet: options.cheatSheet,
    };
    given = undefined;
  }
}

export async function* symbolRounds(options: SymbolOptions, ui: Ui): AsyncGenerator<Round> {
  let players = options.players;
  for (const seed of gameSeeds(options)) {
    const { columns, rows } = options.shape ?? (await askShape(ui));
    players ??= numberedPlayers(await ui.ask(questions.playerCount));
    yield {
      rules: 'symbols',
      deal: dealSymbols(columns, rows, seed),
      players,
      seed,
      cheatSheet: options.cheatSheet,
    };
  }
}

/** Each game has a seed of its own, so that nothing done in one game changes the next deal. */
function* gameSeeds({ seed = freshSeed() }: GameOptions): Generator<string> {
  for (let game = 1; ; game++) yield `${seed}/${game}`;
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
