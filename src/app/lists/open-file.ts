// Opens a list or a folder of one's own. On a terminal the players can check and correct how a list is read.
// Elsewhere, options do.

import { existsSync, statSync } from 'node:fs';
import { type Deck, type DeckFile, MIN_PAIRS, type ReadOptions } from '../../decks/deck.ts';
import { DeckFault } from '../../decks/fault.ts';
import { withList } from '../../history/preferences.ts';
import type { Decision } from '../../lists/guess/decisions.ts';
import { type List, openListFile } from '../../lists/open.ts';
import type { Interruptibly } from '../../lists/table.ts';
import { summaryText } from '../../ui/list-summary.ts';
import { ENGLISH } from '../../ui/words/english.ts';
import type { Notices } from '../notices.ts';
import type { Opened } from '../places.ts';
import { hasMenus, hasScreen, type MenuSession, type Session } from '../session.ts';
import { adviceOn, sharingLines, withRemedy } from './advice.ts';
import { askToChange } from './change-reading.ts';
import { editListAt } from './editor.ts';
import { openPictureFolder } from './open-folder.ts';
import { FROM_MENU, type Opening } from './opening.ts';
import { reviewList } from './preview.ts';

type Read = (options: ReadOptions) => List;

export async function openOwnDeck(
  file: DeckFile,
  given: ReadOptions,
  opening: Opening,
  session: Session,
): Promise<Opened<Deck> | undefined> {
  if (!existsSync(file.path) || !statSync(file.path).isDirectory())
    return openList(file, given, opening, session);
  const { encoding = file.encoding, ...others } = given;
  if (Object.keys(others).length > 0) throw new DeckFault((faults) => faults.optionsForFolder);
  const value = await openPictureFolder(
    { path: file.path, encoding },
    opening,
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
  opening: Opening,
  session: Session,
): Promise<Opened<List> | undefined> {
  const read = await openListFile(file.path, interruptiblyIn(session));
  // A script must get the same cards whatever has been answered on the screen.
  const remembered = hasMenus(session)
    ? session.preferences.current.lists.find(({ path }) => path === file.path)
    : undefined;
  const { path: _, ...hints } = (opening.prefersRemembered && remembered) || file;
  const hinted = withHints(read, hints, given);
  const list = hinted ?? read(given);
  if (!hasScreen(session) || opening.review === 'never') {
    const answered = opening.asksByEar && hasMenus(session) ? await askByEar(list, read, session) : list;
    return (
      answered && {
        value: acceptWithoutReview(answered, read, opening.isQuiet, session.notices),
        next: 'set-up',
      }
    );
  }
  if (opening.review === 'always' && list.isOwn)
    return playEdited(await editListAt(list.file.path, list.name, session), session);

  const wasAccepted = remembered !== undefined && hinted !== undefined;
  if (opening.review === 'if-unsure' && isSettled(list) && (wasAccepted || list.isPlain)) {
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
  const opened = path === undefined ? undefined : await openList({ path }, {}, FROM_MENU, session);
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

/** Most files in an old code page are Western European, so that question alone is only a doubt. */
function openQuestionIn({ decisions, pairs }: List): Decision | undefined {
  const question = decisions.find(({ certainty, topic }) => certainty === 'unsure' && topic !== 'encoding');
  return question?.topic === 'separator' && pairs.length < MIN_PAIRS ? undefined : question;
}

/** By ear there is no preview, but no option can be added from a menu either. Undefined, if the players go back. */
async function askByEar(list: List, read: Read, session: MenuSession): Promise<List | undefined> {
  const question = openQuestionIn(list);
  if (!question) return list;
  const change = await askToChange(question, list, session.ui);
  return change && askByEar(read({ ...list.file, ...change }), read, session);
}

/** With no way to ask, an open question is a refusal, and a doubt is a warning. Either names the option to add. */
function acceptWithoutReview(list: List, read: Read, isQuiet: boolean, notices: Notices): List {
  const question = openQuestionIn(list);
  if (question) throw new DeckFault(() => adviceOn(question), question.line);
  if (list.fault)
    throw isQuiet ? list.fault : withRemedy(list, list.fault, (options) => ifPlayable(read, options));
  const doubts = list.decisions.filter(
    ({ certainty, topic }) => certainty === 'likely' || (certainty === 'unsure' && topic === 'encoding'),
  );
  for (const doubt of isQuiet ? [] : doubts)
    notices.warn(ENGLISH.faults.at(list.name, doubt.line, adviceOn(doubt)));
  return list;
}
