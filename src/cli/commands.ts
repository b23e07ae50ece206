// Turns a command into the first place of the app, or into text to print.

import { setImmediate } from 'node:timers/promises';
import manifest from '../../package.json' with { type: 'json' };
import { runApp } from '../app/app.ts';
import { readStatsText } from '../app/menus/scores.ts';
import { HOME, type Place, setUpFor } from '../app/places.ts';
import { findGameToResume } from '../app/resume.ts';
import type { FrontEndName } from '../app/session.ts';
import { isLesson } from '../game/setup.ts';
import { failure, Stop, type StopReason, usageError } from '../game/stop.ts';
import { VARIANTS } from '../game/variants.ts';
import { complain, type Host } from '../terminal/host.ts';
import type { FrontEnd, Services } from '../ui/front-end.ts';
import { LettersDialogue } from '../ui/plain/letters.ts';
import { SymbolsDialogue } from '../ui/plain/symbols.ts';
import { type Flags, parseArguments } from './arguments.ts';
import { deckListing, deckSentences, HELP } from './help.ts';
import {
  deckRequest,
  lessonRequest,
  lettersRequest,
  onePerson,
  symbolsRequest,
  USE_COMMAS,
} from './options.ts';

async function runCommand(args: string[], host: Host): Promise<void> {
  const { command, source, flags } = parseArguments(args);
  const print = (text: string): void => void host.stdout.write(`${text}\n`);
  const bySpeech = 'spoken' in flags;
  if (command === 'help') return print(HELP);
  if (command === 'version') return print(manifest.version);
  if (command === 'stats')
    return print(await readStatsText(bySpeech ? 'spoken' : 'json' in flags ? 'json' : 'plain', host));
  if (command === 'deck' && !source) {
    if (Object.keys(flags).every((flag) => flag === 'spoken'))
      return print(bySpeech ? deckSentences(host) : deckListing(host));
    throw usageError('deck needs a name or a file before it can take options; by itself it lists the names');
  }

  const asked = frontEndFor(flags, host);
  const stored = command === 'resume' ? findGameToResume(host, asked) : undefined;
  // The plain dialogue is the specifications' own, and has no words for a lesson.
  const isForLesson = command === 'learn' || (stored && isLesson(stored.round.setup));
  const frontEnd = asked === 'plain' && isForLesson ? 'spoken' : asked;
  const start = (first: Place, dialogue: 'letters' | 'symbols'): Promise<void> =>
    runApp(
      first,
      {
        frontEnd,
        open: (services) =>
          openFrontEnd({ frontEnd, dialogue, withReview: 'review' in flags }, host, services),
        warning: playersWarning(flags, host),
      },
      host,
    );
  // The plain dialogue takes only a count of players, as its specification says.
  const takesNames = frontEnd !== 'plain';
  switch (command) {
    case 'letters': {
      const isBare = takesNames && args.length === (bySpeech ? 1 : 0);
      return start(isBare ? HOME : setUpFor(lettersRequest(flags)), 'letters');
    }
    case 'symbols':
      return start(setUpFor(symbolsRequest(flags, takesNames)), 'symbols');
    case 'deck':
      return start(setUpFor(deckRequest(source ?? '', flags, takesNames)), 'symbols');
    case 'learn':
      return start(setUpFor(lessonRequest(source, flags)), 'symbols');
    case 'daily':
      return start(setUpFor({ kind: 'daily', players: onePerson(flags, 'the daily board') }), 'symbols');
    case 'resume':
      return (
        stored && start(setUpFor({ kind: 'resume', stored }), VARIANTS[stored.round.setup.rules].dialogue)
      );
  }
}

/** Only the front end that is wanted is loaded. `dialogue` says which specification's words the plain one uses. */
async function openFrontEnd(
  {
    frontEnd,
    dialogue,
    withReview,
  }: { frontEnd: FrontEndName; dialogue: 'letters' | 'symbols'; withReview: boolean },
  host: Host,
  services: Services,
): Promise<FrontEnd> {
  if (frontEnd === 'plain')
    return new (dialogue === 'letters' ? LettersDialogue : SymbolsDialogue)(host, withReview);
  if (frontEnd === 'spoken')
    return new (await import('../ui/spoken/spoken-ui.ts')).SpokenUi(host, withReview);
  const live = new (await import('../ui/live/live-ui.ts')).LiveUi(host, services);
  await live.loadLanguage();
  return live;
}

function frontEndFor(flags: Flags, { stdin, stdout, env }: Host): FrontEndName {
  if ('spoken' in flags) return 'spoken';
  return !('plain' in flags) && stdin.isTTY && stdout.isTTY && env.TERM !== 'dumb' ? 'live' : 'plain';
}

/** PowerShell turns an unquoted `ann,ben` into `ann ben`, which could also be one person's name. */
function playersWarning({ players = '' }: Flags, { platform }: Host): string | undefined {
  return platform === 'win32' && /^[^,]+ [^,]+$/.test(players)
    ? `--players names one player; ${USE_COMMAS}`
    : undefined;
}

export const EXIT_CODES: Record<StopReason, number> = {
  quit: 0,
  'input-ended': 1,
  failure: 1,
  usage: 2,
  SIGHUP: 129,
  SIGINT: 130,
  SIGTERM: 143,
};

/** Runs the command. However that ends, the result is an exit code and at most one line on stderr. */
export async function runToExit(args: string[], host: Host): Promise<number> {
  try {
    await runCommand(args, host);
    // A failure of the last write is reported a moment after it.
    await setImmediate();
    host.ending.throwIfAborted();
    return EXIT_CODES.quit;
  } catch (thrown) {
    const error: unknown = host.ending.aborted ? host.ending.reason : thrown;
    const stop = error instanceof Stop ? error : failure(`internal error: ${String(error)}`);
    if (stop.message) complain(host, stop.message);
    return EXIT_CODES[stop.reason];
  }
}
