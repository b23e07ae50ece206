// Opens a list or a folder of one's own. On a terminal the players can check and correct how a list is read.
// Elsewhere, options do.

import { existsSync, statSync } from 'node:fs';
import { type Asking, type Deck, type DeckFile, MIN_PAIRS, type ReadOptions } from '../../decks/deck.ts';
import { DeckFault } from '../../decks/fault.ts';
import { withList } from '../../history/preferences.ts';
import { type List, openListFile } from '../../lists/open.ts';
import type { Interruptibly } from '../../lists/table.ts';
import { summaryText } from '../../ui/list-summary.ts';
import { ENGLISH } from '../../ui/words/english.ts';
import type { Notices } from '../notices.ts';
import type { Opened } from '../places.ts';
import { hasMenus, hasScreen, type Session } from '../session.ts';
import { adviceOn, sharingLines, withRemedy } from './advice.ts';
import { editListAt } from './editor.ts';
import { openPictureFolder } from './open-folder.ts';
import { reviewList } from './preview.ts';

type Read = (options: ReadOptions) => List;

export async function openOwnDeck(
  file: DeckFile,
  given: ReadOptions,
  asking: Asking,
  session: Session,
): Promise<Opened<Deck> | undefined> {
  if (!existsSync(file.path) || !statSync(file.path).isDirectory())
    return openList(file, given, asking, session);
  const { encoding = file.encoding, ...others } = given;
  if (Object.keys(others).length > 0) throw new DeckFault((faults) => faults.optionsForFolder);
  const value = await openPictureFolder(
    { path: file.path, encoding },
    asking,
    interruptiblyIn(session),
    session,
  );
  return value && { value, next: 'set-up' };
}

function interruptiblyIn(session: Session): Interruptibly {
  return (work, isSlow) =>
    hasScreen(session) ? session.ui.interruptibly(work, isSlow) : session.host.interruptibly(work);
}

/**
 * `given` are the options of the command line. Those in `file`, and any that are remembered for it, are only
 * hints, because the file may have changed since.
 */
async function openList(
  file: DeckFile,
  given: ReadOptions,
  asking: Asking,
  session: Session,
): Promise<Opened<List> | undefined> {
  const read = await openListFile(file.path, interruptiblyIn(session));
  // A script must get the same cards whatever has been answered on the screen.
  const remembered = hasMenus(session)
    ? session.preferences.current.lists.find(({ path }) => path === file.path)
    : undefined;
  const { path: _, ...hints } = asking === 'never' ? file : (remembered ?? file);
  const hinted = withHints(read, hints, given);
  const list = hinted ?? read(given);
  if (!hasScreen(session) || asking === 'never')
    return { value: acceptWithoutAsking(list, read, asking === 'never', session.notices), next: 'set-up' };
  if (asking === 'always' && list.isOwn)
    return playEdited(await editListAt(list.file.path, list.name, session), session);

  const wasAccepted = remembered !== undefined && hinted !== undefined;
  if (asking === 'if-unsure' && isSettled(list) && (wasAccepted || list.isPlain)) {
    const hasNews = list.isOwn ? list.report.leftOut.length > 0 : !wasAccepted;
    if (hasNews) session.notices.tell(summaryText(list.report, session.ui.words));
    return accept(list, session);
  }
  const reviewed = await reviewList(list, read, session);
  if (reviewed?.kind !== 'accepted') return playEdited(reviewed?.path, session);
  for (const line of sharingLines(reviewed.list, session.host, session.ui.words)) session.notices.keep(line);
  return accept(reviewed.list, session);
}

function accept(list: List, { preferences }: Session): Opened<List> {
  preferences.change((old) => withList(old, list.file));
  return { value: list, next: 'set-up' };
}

/** `path` is that of a list for which the players chose Play in the editor, if they did. */
async function playEdited(path: string | undefined, session: Session): Promise<Opened<List> | undefined> {
  const opened = path === undefined ? undefined : await openList({ path }, {}, 'if-unsure', session);
  return opened && { ...opened, next: 'game' };
}

const isSettled = ({ fault, decisions }: List): boolean =>
  !fault && decisions.every(({ certainty }) => certainty !== 'unsure');

/** Reads a list as it was read before. Undefined, if those hints no longer suit the file. */
function withHints(read: Read, hints: ReadOptions, given: ReadOptions): List | undefined {
  if (Object.keys(hints).length === 0) return read(given);
  return ifPlayable(read, { ...hints, ...(given.separator && { layout: undefined }), ...given });
}

function ifPlayable(read: Read, options: ReadOptions): List | undefined {
  try {
    const list = read(options);
    return list.fault ? undefined : list;
  } catch (error) {
    if (error instanceof DeckFault) return undefined;
    throw error;
  }
}

/** With no way to ask, an open question is a refusal, and a doubt is a warning. Either names the option to add. */
function acceptWithoutAsking(list: List, read: Read, isQuiet: boolean, notices: Notices): List {
  // Most files in an old code page are Western European, so that question alone is only a doubt.
  const open = list.decisions.filter(({ certainty }) => certainty !== 'sure');
  const question = open.find(({ certainty, topic }) => certainty === 'unsure' && topic !== 'encoding');
  if (question && (list.pairs.length >= MIN_PAIRS || question.topic !== 'separator'))
    throw new DeckFault(() => adviceOn(question), question.line);
  if (list.fault)
    throw isQuiet ? list.fault : withRemedy(list, list.fault, (options) => ifPlayable(read, options));
  const doubts = isQuiet
    ? []
    : open.filter(({ certainty, topic }) => certainty === 'likely' || topic === 'encoding');
  for (const doubt of doubts) notices.warn(ENGLISH.faults.at(list.name, doubt.line, adviceOn(doubt)));
  return list;
}
