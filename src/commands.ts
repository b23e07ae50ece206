import manifest from '../package.json' with { type: 'json' };
import { HELP } from './help.ts';
import { type GameOptions, parseOptions } from './options.ts';
import { play, type Ui } from './play.ts';
import { letterRounds, symbolRounds } from './setup.ts';
import { LettersDialogue } from './ui/plain/letters.ts';
import { SymbolsDialogue } from './ui/plain/symbols.ts';

export async function run(args: string[], ending: AbortSignal): Promise<void> {
  const options = parseOptions(args);
  if (options.command === 'help') return console.log(HELP);
  if (options.command === 'version') return console.log(manifest.version);

  const letters = options.command === 'letters';
  const ui = await openUi(letters, options, ending);
  try {
    ui.welcome();
    await play(letters ? letterRounds(options, ui) : symbolRounds(options, ui), ui);
  } finally {
    ui.close();
  }
}

async function openUi(letters: boolean, { plain, review }: GameOptions, ending: AbortSignal): Promise<Ui> {
  if (plain || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb') {
    return new (letters ? LettersDialogue : SymbolsDialogue)(ending, review);
  }
  const { LiveUi } = await import('./ui/live/live-ui.ts');
  return new LiveUi(ending);
}
