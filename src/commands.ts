// What each command does. Whatever only some runs need is imported late, to keep start-up quick.
import manifest from '../package.json' with { type: 'json' };
import { isLetters } from './core/rules.ts';
import { requireShowable } from './decks/faces.ts';
import { HELP } from './help.ts';
import { type DeckOptions, type Display, parseOptions } from './options.ts';
import { play, type Ui } from './play.ts';
import type { Round } from './round.ts';
import { Saver } from './saves/saver.ts';
import { deckRounds, letterRounds, resumedRounds, symbolRounds } from './setup.ts';
import { failure } from './stop.ts';
import { LettersDialogue } from './ui/plain/letters.ts';
import { SymbolsDialogue } from './ui/plain/symbols.ts';
import { complain } from './ui/text.ts';
import { commandLine } from './ui/words.ts';

interface Sitting {
  readonly letters: boolean;
  readonly plain: boolean;
  readonly review?: boolean;
  readonly note?: string;
  readonly resumedPath?: string;
  rounds(ui: Ui): AsyncIterable<Round>;
}

export async function run(args: string[], ending: AbortSignal): Promise<void> {
  const options = parseOptions(args);
  switch (options.command) {
    case 'help':
      return print(HELP);
    case 'version':
      return print(manifest.version);
    case 'stats':
      return printStats(options.json);
    case 'letters':
      return sitDown({ ...options, letters: true, rounds: (ui) => letterRounds(options, ui) }, ending);
    case 'symbols':
      return sitDown({ ...options, letters: false, rounds: (ui) => symbolRounds(options, ui) }, ending);
    case 'list-decks':
      return print((await import('./decks/open.ts')).deckListing());
    case 'deck':
      return playDeck(options, ending);
    case 'resume':
      return resume(options.plain, ending);
  }
}

function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

async function printStats(json: boolean): Promise<void> {
  const { finishedGames } = await import('./saves/load.ts');
  const { statsOf } = await import('./saves/stats.ts');
  const { statsReport } = await import('./ui/stats-report.ts');
  const stats = statsOf(finishedGames(complain));
  print(json ? JSON.stringify(stats, null, 2) : statsReport(stats));
}

async function playDeck(options: DeckOptions & Display, ending: AbortSignal): Promise<void> {
  const { openDeck } = await import('./decks/open.ts');
  const { dealerFor } = await import('./decks/deal.ts');
  const deck = await openDeck(options.source);
  const dealFor = dealerFor(deck, options.pairs);
  const rounds = (ui: Ui): AsyncIterable<Round> => deckRounds(options, deck.name, dealFor, ui);
  return sitDown({ ...options, letters: false, note: deck.summary, rounds }, ending);
}

async function resume(plain: boolean, ending: AbortSignal): Promise<void> {
  const { latestUnfinished } = await import('./saves/load.ts');
  const saved = latestUnfinished(complain);
  if (!saved) throw failure(`nothing to resume; to start a game, run: ${commandLine()}`);
  const { round, path } = saved;
  requireShowable(
    'the stored game',
    round.deal.cards.map((card) => card.getFace()),
  );
  const rounds = (ui: Ui): AsyncIterable<Round> => resumedRounds(round, ui);
  return sitDown({ letters: isLetters(round.rules), plain, resumedPath: path, rounds }, ending);
}

async function sitDown(sitting: Sitting, ending: AbortSignal): Promise<void> {
  const ui = await openUi(sitting, ending);
  const saver = new Saver((message) => ui.warn(message), sitting.resumedPath);
  try {
    if (sitting.note) ui.note(sitting.note);
    await play(sitting.rounds(ui), ui, (round, game) => saver.save(round, game));
  } finally {
    ui.close();
    if (saver.canResume) print(`Your game is saved. To go on with it, run: ${commandLine('resume')}`);
  }
}

async function openUi({ letters, plain, review = false }: Sitting, ending: AbortSignal): Promise<Ui> {
  if (plain || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb') {
    return new (letters ? LettersDialogue : SymbolsDialogue)(ending, review);
  }
  const { LiveUi } = await import('./ui/live/live-ui.ts');
  return new LiveUi(ending, isGameWaiting);
}

/** Only for the title, so faults are left for `resume` and `stats` to report. */
async function isGameWaiting(): Promise<boolean> {
  try {
    const { latestUnfinished } = await import('./saves/load.ts');
    return latestUnfinished(() => {}) !== undefined;
  } catch {
    return false;
  }
}
