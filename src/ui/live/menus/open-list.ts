// Opens a list, and asks about whatever is ambiguous in it.

import type { DeckFile } from '../../../decks/deck.ts';
import { Ambiguity, type Answers } from '../../../decks/file/ambiguity.ts';
import { type List, openDeckFile } from '../../../decks/file/open.ts';
import { printable } from '../../../text/safe.ts';
import { wrapped } from '../blocks.ts';
import { choose } from './choose.ts';
import type { Pages } from './pages.ts';

export interface Opening {
  /** From an earlier time. They settle a question, but never overrule a file that raises none. */
  readonly remembered?: Answers;
  /** Whether to ask even where the first way is likely. */
  readonly thorough: boolean;
}

/** Undefined, if the players go back. Throws a `DeckFault` if the file can't be used. */
export async function openList(
  pages: Pages,
  file: DeckFile,
  opening: Opening,
  asked = false,
): Promise<(List & { asked: boolean }) | undefined> {
  const outcome = read(pages, file);
  const isRemembered = ({ answers }: { answers: Answers }): boolean =>
    Object.entries(answers).every(([key, value]) => opening.remembered?.[key as keyof Answers] === value);
  const ambiguity =
    outcome instanceof Ambiguity
      ? outcome
      : outcome.doubts.find(({ ways }) => opening.thorough || ways.some(isRemembered));
  if (!ambiguity) return { ...(outcome as List), asked };

  const known = ambiguity.ways.find(isRemembered);
  if (known) return openList(pages, { ...file, ...known.answers }, opening, asked);
  for (;;) {
    const answers = await choose(pages, {
      message: ambiguity.question,
      choices: ambiguity.ways.map(({ answers, name, sample }) => ({ value: answers, name, about: sample })),
      above: ({ width }) => wrapped(printable(file.path), pages.theme.dim, width),
    });
    const list = answers && (await openList(pages, { ...file, ...answers }, opening, true));
    if (list || !answers) return list;
  }
}

function read(pages: Pages, file: DeckFile): List | Ambiguity {
  try {
    return pages.terminal.interruptibly(() => openDeckFile(file));
  } catch (error) {
    if (error instanceof Ambiguity) return error;
    throw error;
  }
}
