// Opens a list of one's own, and asks about whatever is ambiguous in it.

import { statSync } from 'node:fs';
import { relative } from 'node:path';
import { deckRecipe } from '../decks/deal.ts';
import { DeckFault, type DeckFile } from '../decks/deck.ts';
import { Ambiguity, type Answers, type Way } from '../decks/file/ambiguity.ts';
import { type List, openDeckFile } from '../decks/file/open.ts';
import { withList } from '../game/preferences.ts';
import type { Asking } from '../ui/menus.ts';
import { listPreview } from '../ui/sentences.ts';
import type { Host } from '../ui/terminal/host.ts';
import type { Session } from './session.ts';
import { commandName, shellWord } from './shell-command.ts';

/** Reading a smaller file takes no time that anyone would notice. */
const SLOW_BYTES = 100_000;

/** The answers in `file`, and any that are remembered for it, are only hints: the file may have changed. */
export async function openList(
  file: DeckFile,
  given: Answers,
  asking: Asking,
  session: Session,
): Promise<List | undefined> {
  const { live, preferences, host } = session;
  const { path } = file;
  const isSlow = (statSync(path, { throwIfNoEntry: false })?.size ?? 0) > SLOW_BYTES;
  const read = (answers: Answers): List => {
    const work = (): List => openDeckFile({ ...answers, path });
    return live ? live.pages.terminal.interruptibly(work, isSlow) : host.interruptibly(work);
  };
  const hints =
    (asking !== 'always' && live && preferences.current.lists.find((known) => known.path === path)) || file;

  const settle = async (answers: Answers): Promise<List | undefined> => {
    let ambiguity: Ambiguity | undefined;
    try {
      const list = read(answers);
      ambiguity = list.doubts.find(({ ways }) => (live && asking === 'always') || ways.some(isHinted));
      if (!ambiguity) return list;
    } catch (error) {
      if (!(error instanceof Ambiguity)) throw error;
      ambiguity = error;
    }
    const hinted = ambiguity.ways.find(isHinted);
    if (hinted) return settle({ ...answers, ...hinted.answers });
    if (!live || asking === 'never') throw new DeckFault(withAdvice(ambiguity), ambiguity.line);
    const choices = ambiguity.ways.map(({ answers, name, sample }) => ({
      value: answers,
      name,
      about: sample,
    }));
    const chosen = await live.pages.choose({ message: ambiguity.question, choices, remarks: [path] });
    return chosen && settle({ ...answers, ...chosen });
  };
  const isHinted = ({ answers }: Way): boolean =>
    Object.entries(answers).every(([key, value]) => hints[key as keyof Answers] === value);

  const list = await settle(asking === 'never' ? file : given);
  if (!list || asking === 'never') return list;
  if (live && !list.isPlain && hints === file) {
    const choices = [{ value: true, name: session.words.start }];
    if (
      !(await live.pages.choose({
        message: 'Is that right?',
        choices,
        remarks: listPreview(deckRecipe(list)),
      }))
    )
      return undefined;
  }
  if (live) preferences.change((old) => withList(old, list.file));
  if (JSON.stringify(list.file) !== JSON.stringify({ ...given, path }))
    session.notices.keep(sharingText(list.file, host));
  // The summary names the code page already.
  for (const doubt of list.doubts.filter(({ ways }) => !ways[0]?.answers.encoding))
    session.notices.warn(new DeckFault(withAdvice(doubt), doubt.line).describe(list.name));
  return list;
}

function withAdvice({ message, ways }: Ambiguity): string {
  if (ways[0]?.answers.columns)
    return `${message}; add --columns with the numbers of two, as in --columns "1,2"`;
  const options = ways.map(({ answers }) => optionsFor(answers).join(' ')).filter(Boolean);
  return options.length > 0 ? `${message}; add ${options.join(' or ')}` : message;
}

function optionsFor({ separator, header, columns }: Answers): string[] {
  const named = separator === '\t' ? 'tab' : separator === ' ' ? 'space' : separator && shellWord(separator);
  return [
    ...(named ? ['--separator', named] : []),
    ...(header === undefined ? [] : [header ? '--header' : '--no-header']),
    ...(columns ? ['--columns', `"${columns}"`] : []),
  ];
}

function sharingText(file: DeckFile, host: Host): string {
  const nearby = relative(host.cwd, file.path);
  const path = shellWord(
    nearby.startsWith('..') ? file.path : /^[\w -]+$|^-/.test(nearby) ? `./${nearby}` : nearby,
  );
  if (!path) return 'To share it, rename the file first: its name has signs that not every shell can take.';
  return `To share it: ${[commandName(host), 'deck', path, ...optionsFor(file)].join(' ')}`;
}
