// Opening a list of one's own, by a command or from the home screen.
import { basename, relative } from 'node:path';
import { commandName } from '../app/shell-command.ts';
import { type Deck, DeckFault, type DeckFile } from '../decks/deck.ts';
import { Ambiguity, type Answers } from '../decks/file/ambiguity.ts';
import { type List, openDeckFile } from '../decks/file/open.ts';
import { withList } from '../game/preferences.ts';
import { shellWord } from '../text/phrases.ts';
import { printable } from '../text/safe.ts';
import { requireShowable } from '../ui/faces.ts';
import type { Opening } from '../ui/live/menus/open-list.ts';
import type { Live, Run } from './run.ts';

/** With no way to ask, an ambiguous file is refused, and a doubt is a warning. Either names the option to add. */
export function openUnasked(file: DeckFile, { host, live }: Run): List {
  try {
    return (live?.ui.pages.terminal ?? host).interruptibly(() => openDeckFile(file));
  } catch (error) {
    throw error instanceof Ambiguity ? new DeckFault(withAdvice(error), error.line) : error;
  }
}

export function warnOfDoubts({ doubts, name }: List, run: Run): void {
  // The summary names the code page already.
  for (const doubt of doubts.filter(({ ways }) => !ways[0]?.answers.encoding)) {
    run.ui.warn(new DeckFault(withAdvice(doubt), doubt.line).describe(name));
  }
}

function withAdvice({ message, ways }: Ambiguity): string {
  if (ways[0]?.answers.columns)
    return `${message}; add --columns with the numbers of two, as in --columns A,B`;
  const options = ways.map(({ answers }) => optionsFor(answers).join(' ')).filter(Boolean);
  return options.length > 0 ? `${message}; add ${options.join(' or ')}` : message;
}

function optionsFor({ separator, header, columns }: Answers): string[] {
  const named = separator === '\t' ? 'tab' : separator === ' ' ? 'space' : separator && shellWord(separator);
  return [
    ...(named ? ['--separator', named] : []),
    ...(header === undefined ? [] : [header ? '--header' : '--no-header']),
    // PowerShell would turn a bare 1,3 into two words.
    ...(columns ? ['--columns', `"${columns}"`] : []),
  ];
}

/** Undefined, if the players go back from a question. */
export async function openAsking(
  file: DeckFile,
  opening: Opening,
  run: Run,
  { ui, preferences }: Live,
): Promise<List | undefined> {
  const list = await (await import('../ui/live/menus/open-list.ts')).openList(ui.pages, file, opening);
  if (!list) return undefined;
  requireShowable(list.pairs, ui.pages.theme, true);
  preferences.change((old) => withList(old, list.file));
  if (list.asked) ui.note(sharingText(list.file, run));
  return list;
}

function sharingText(file: DeckFile, { host }: Run): string {
  const nearby = relative(host.cwd, file.path);
  const path = nearby.startsWith('..') ? file.path : /^[\w ]+$|^-/.test(nearby) ? `./${nearby}` : nearby;
  const command = [commandName(host), 'deck', shellWord(path), ...optionsFor(file)].join(' ');
  return printable(`To share it${file.encoding ? ', save it as CSV UTF-8, and use' : ''}: ${command}`);
}

/** If the file can't be used, the next page gives the reason. */
export async function openFromMenu(
  file: DeckFile,
  opening: Opening,
  run: Run,
  live: Live,
): Promise<Deck | undefined> {
  live.ui.pages.notices = [];
  try {
    return await openAsking(file, opening, run, live);
  } catch (error) {
    if (!(error instanceof DeckFault)) throw error;
    live.ui.pages.notices = [{ text: printable(error.describe(basename(file.path))), isFault: true }];
    return undefined;
  }
}
