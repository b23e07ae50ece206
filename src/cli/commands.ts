// What each command does. Whatever only some runs need is imported late, to keep start-up quick.
import manifest from '../../package.json' with { type: 'json' };
import { usageError } from '../game/stop.ts';
import type { Host } from '../ui/terminal/host.ts';
import { parseArguments } from './arguments.ts';
import { HELP } from './help.ts';
import { dailyPlayers, lettersRequest, symbolsRequest } from './options.ts';
import { playGames } from './play-games.ts';

export async function runCommand(args: string[], host: Host): Promise<void> {
  const { command, source, flags } = parseArguments(args);
  const print = (text: string): void => void host.stdout.write(`${text}\n`);
  switch (command) {
    case 'help':
      return print(HELP);
    case 'version':
      return print(manifest.version);
    case 'stats':
      return print(await (await import('./stats.ts')).statsText(flags, host));
    case 'letters': {
      const start = lettersRequest(flags);
      return playGames(flags, 'letters', host, ({ live }) => (live && args.length === 0 ? undefined : start));
    }
    case 'symbols':
      return playGames(flags, 'symbols', host, ({ frontEnd }) => symbolsRequest(flags, frontEnd !== 'plain'));
    case 'deck': {
      const { deckListing, deckRequest } = await import('./decks.ts');
      if (source) return playGames(flags, 'symbols', host, (run) => deckRequest(source, flags, run));
      if (Object.keys(flags).length === 0) return print(deckListing(host));
      throw usageError(
        'deck needs a name or a file before it can take options; by itself it lists the names',
      );
    }
    case 'daily': {
      const players = dailyPlayers(flags);
      const { dailyStart } = await import('./daily.ts');
      return playGames(flags, 'symbols', host, (run) => dailyStart(players, run));
    }
    case 'resume': {
      const { latestUnfinished, resumeStart } = await import('./resume.ts');
      const { stored, dialogue } = latestUnfinished(host);
      return playGames(flags, dialogue, host, (run) => resumeStart(stored, run));
    }
  }
}
