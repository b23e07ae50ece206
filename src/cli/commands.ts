// What each command does. Whatever only some runs need is imported late, to keep start-up quick.
import manifest from '../../package.json' with { type: 'json' };
import { Evening } from '../game/evening.ts';
import { askAbout } from '../game/questions.ts';
import { setupOf } from '../game/setup.ts';
import { failure, usageError } from '../game/stop.ts';
import type { Ui } from '../game/ui.ts';
import { VARIANTS } from '../game/variants.ts';
import { storeFolder } from '../saves/folders.ts';
import type { StoredGame } from '../saves/load.ts';
import { Saver } from '../saves/saver.ts';
import { complain } from '../ui/complain.ts';
import { abilitiesOf } from '../ui/terminal/abilities.ts';
import type { Host } from '../ui/terminal/host.ts';
import { type Flags, parseArguments } from './arguments.ts';
import { commandName } from './command-name.ts';
import { HELP } from './help.ts';
import { lettersRequest, type Request, symbolsRequest, USE_COMMAS } from './options.ts';

export async function run(args: string[], host: Host): Promise<void> {
  const { command, source, flags } = parseArguments(args);
  const print = (text: string): void => void host.stdout.write(`${text}\n`);
  switch (command) {
    case 'help':
      return print(HELP);
    case 'version':
      return print(manifest.version);
    case 'stats':
      return print(await statsText('json' in flags, host));
    case 'letters':
      return playEvening(lettersRequest(flags), flags, host);
    case 'symbols':
      return playEvening(symbolsRequest(flags), flags, host);
    case 'deck': {
      const { deckListing, deckRequest } = await import('./decks.ts');
      if (source) return playEvening(await deckRequest(source, flags, host), flags, host);
      if (Object.keys(flags).length === 0) return print(deckListing(host));
      throw usageError(
        'deck needs a name or a file before it can take options; by itself it lists the names',
      );
    }
    case 'resume':
      return resume(flags, host);
  }
}

async function statsText(json: boolean, host: Host): Promise<string> {
  const { finishedGames } = await import('../saves/load.ts');
  const { statsOf } = await import('../game/stats.ts');
  const { statsReport } = await import('../ui/stats-report.ts');
  const games = finishedGames(storeFolder(host.env.MEMORY_GAME_HOME), (message) => complain(host, message));
  const stats = host.interruptibly(() => statsOf(games));
  if (json) return JSON.stringify(stats, null, 2);
  if (stats.players.length === 0) return `No finished games yet. To start one, run: ${commandName(host)}`;
  return statsReport(stats, abilitiesOf(host).unicode);
}

async function resume(flags: Flags, host: Host): Promise<void> {
  const { unfinishedGames } = await import('../saves/load.ts');
  const { requireShowable } = await import('./decks.ts');
  const [begun] = unfinishedGames(storeFolder(host.env.MEMORY_GAME_HOME), (message) =>
    complain(host, message),
  );
  if (!begun) throw failure(`nothing to resume; to start a game, run: ${commandName(host)}`);
  requireShowable(
    'the stored game',
    begun.round.deal.cards.map((card) => card.getFace()),
    host,
  );
  return playEvening({ setup: setupOf(begun.round), open: [], begun }, flags, host);
}

async function playEvening(
  { setup, open, note, begun }: Request & { note?: string; begun?: StoredGame },
  flags: Flags,
  host: Host,
): Promise<void> {
  const ui = await openUi(VARIANTS[setup.board.rules].dialogue, flags, host);
  // Scripts and tests leave no trace, unless they say where.
  const stores = host.stdin.isTTY || host.env.MEMORY_GAME_HOME;
  const saver = new Saver(stores ? storeFolder(host.env.MEMORY_GAME_HOME) : undefined, (message) =>
    ui.warn(message),
  );
  try {
    if (note) ui.note(note);
    if (host.platform === 'win32' && /^[^,]+ [^,]+$/.test(flags.players ?? ''))
      ui.warn(`--players names one player; ${USE_COMMAS}`);
    if (begun) saver.resume(begun.path);
    const evening = new Evening(ui, (round, over) => saver.save(round, over, host.clock.date()));
    await evening.playOn(await askAbout(open, setup, ui), begun?.round);
  } finally {
    ui.close();
    if (saver.canResume)
      host.stdout.write(`Your game is saved. To go on with it, run: ${commandName(host)} resume\n`);
  }
}

async function openUi(dialogue: 'letters' | 'symbols', flags: Flags, host: Host): Promise<Ui> {
  if ('plain' in flags || !host.stdin.isTTY || !host.stdout.isTTY || host.env.TERM === 'dumb') {
    const { DIALOGUES } = await import('../ui/plain/dialogues.ts');
    return new DIALOGUES[dialogue](host, 'review' in flags);
  }
  const { LiveUi } = await import('../ui/live/live-ui.ts');
  return new LiveUi(host, commandName(host));
}
