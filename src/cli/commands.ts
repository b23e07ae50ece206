// Turns a command into the first place of the app, or into text to print.

import { setImmediate } from 'node:timers/promises';
import manifest from '../../package.json' with { type: 'json' };
import { runApp } from '../app/app.ts';
import { HOME, type Place } from '../app/places.ts';
import { findGameToResume } from '../app/resume.ts';
import type { FrontEndName } from '../app/session.ts';
import { isLesson, type StoredSetup } from '../game/setup.ts';
import { failure, Stop, type StopReason, usageError } from '../game/stop.ts';
import { VARIANTS } from '../game/variants.ts';
import { complain, type Host } from '../terminal/host.ts';
import type { FrontEnd, Services } from '../ui/menu-front-ends.ts';
import { LettersDialogue } from '../ui/plain/letters.ts';
import { SymbolsDialogue } from '../ui/plain/symbols.ts';
import { type Arguments, type Flags, parseArguments } from './arguments.ts';
import { deckListing, deckSentences, HELP } from './help.ts';
import { deckPlace, lessonPlace, lettersPlace, onePerson, symbolsPlace, USE_COMMAS } from './options.ts';

async function runCommand(args: string[], host: Host): Promise<void> {
  const parsed = parseArguments(args);
  const { flags } = parsed;
  if (parsed.command === 'stats') {
    const { printStats } = await import('../app/menus/scores.ts');
    return printStats('spoken' in flags ? 'spoken' : 'json' in flags ? 'json' : 'plain', host);
  }
  const text = textToPrint(parsed, host);
  if (text !== undefined) {
    host.stdout.write(`${text}\n`);
    return;
  }

  const asked = frontEndFor(flags, host);
  const first = firstPlace(parsed, asked, host);
  const { rules = 'deck', category } = setupIn(first);
  // The plain dialogue is the specifications' own, and has no words for a lesson.
  const isForLesson = first.kind === 'lesson-set-up' || isLesson({ category });
  const frontEnd = asked === 'plain' && isForLesson ? 'spoken' : asked;
  const choice = { frontEnd, dialogue: VARIANTS[rules].dialogue, withReview: 'review' in flags };
  const open = (services: Services): Promise<FrontEnd> => openFrontEnd(choice, host, services);
  await runApp(first, { frontEnd, open, warning: playersWarning(flags, host) }, host);
}

/** All that a command prints, if it starts no game. */
function textToPrint({ command, source, flags }: Arguments, host: Host): string | undefined {
  const isSpoken = 'spoken' in flags;
  if (command === 'help') return HELP;
  if (command === 'version') return manifest.version;
  if (command !== 'deck' || source) return undefined;
  if (Object.keys(flags).some((flag) => flag !== 'spoken'))
    throw usageError('deck needs a name or a file before it can take options; by itself it lists the names');
  return isSpoken ? deckSentences(host) : deckListing(host);
}

function firstPlace({ command, source, flags }: Arguments, frontEnd: FrontEndName, host: Host): Place {
  // The plain dialogue takes only a count of players, as its specification says.
  const takesNames = frontEnd !== 'plain';
  switch (command) {
    case 'symbols':
      return symbolsPlace(flags, takesNames);
    case 'deck':
      return deckPlace(source ?? '', flags, takesNames);
    case 'learn':
      return lessonPlace(source, flags);
    case 'daily':
      return { kind: 'daily', players: onePerson(flags, 'the daily board') };
    case 'resume':
      return { kind: 'resume', stored: findGameToResume(host, frontEnd) };
    default: {
      const isBare = Object.keys(flags).every((flag) => flag === 'spoken');
      return takesNames && isBare ? HOME : lettersPlace(flags);
    }
  }
}

/** What is known of the game before it is set up. */
function setupIn(place: Place): Partial<StoredSetup> {
  if (place.kind === 'resume') return place.stored.round.setup;
  return place.kind === 'questions' ? place.setup : {};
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
  if (frontEnd === 'spoken') {
    const { SpokenUi } = await import('../ui/spoken/spoken-ui.ts');
    return new SpokenUi(host, withReview);
  }
  const { LiveUi } = await import('../ui/live/live-ui.ts');
  const live = new LiveUi(host, services);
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
