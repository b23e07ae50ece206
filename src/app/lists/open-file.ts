// Opens a list or a folder of one's own. On a terminal the players can check and correct how a list is read.
// Elsewhere, options do.

import { existsSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { type Asking, type Deck, type DeckFile, MIN_PAIRS, type ReadOptions } from '../../decks/deck.ts';
import { DeckFault } from '../../decks/fault.ts';
import { canBeLearned } from '../../history/learning/evidence.ts';
import { withList } from '../../history/preferences.ts';
import { byPlace, columnText } from '../../lists/columns.ts';
import type { Decision } from '../../lists/decisions.ts';
import { type List, openListFile } from '../../lists/open.ts';
import type { Interruptibly } from '../../lists/table.ts';
import { readOwnList } from '../../saves/own-lists.ts';
import { quoted } from '../../text/safe.ts';
import { splitText, summaryText } from '../../ui/list-summary.ts';
import { ENGLISH } from '../../ui/words/english.ts';
import type { Session } from '../session.ts';
import { commandName, shellWord } from '../shell.ts';
import { editList } from './editor.ts';
import { openPictureFolder } from './gallery.ts';
import { reviewList } from './preview.ts';

export async function openOwnDeck(
  file: DeckFile,
  given: ReadOptions,
  asking: Asking,
  session: Session,
): Promise<Deck | undefined> {
  const { screen, host } = session;
  const interruptibly: Interruptibly = (work, isSlow) =>
    screen ? screen.interruptibly(work, isSlow) : host.interruptibly(work);
  if (!existsSync(file.path) || !statSync(file.path).isDirectory())
    return openList(file, given, asking, interruptibly, session);
  if (Object.keys(given).length > 0) throw new DeckFault((faults) => faults.optionsForFolder);
  return openPictureFolder(file.path, asking, interruptibly, session);
}

/**
 * `given` are the answers of the command line. Those in `file`, and any that are remembered for it, are only
 * hints, because the file may have changed since.
 */
async function openList(
  file: DeckFile,
  given: ReadOptions,
  asking: Asking,
  interruptibly: Interruptibly,
  session: Session,
): Promise<List | undefined> {
  const { screen, preferences, notices, words } = session;
  const { path } = file;
  const read = await openListFile(path, interruptibly);
  const remembered =
    session.frontEnd === 'plain' ? undefined : preferences.current.lists.find((known) => known.path === path);
  const { path: _, ...hints } = asking === 'never' ? file : (remembered ?? file);
  const hinted = withHints(read, hints, given);
  const list = hinted ?? read(given);
  if (!screen || asking === 'never') return acceptWithoutAsking(list, asking === 'never', session);

  const own = asking === 'always' && list.isOwn && readOwnList(path);
  if (own)
    return (await editList(path, own, session))
      ? openList(file, {}, 'if-unsure', interruptibly, session)
      : undefined;
  const isAccepted = remembered !== undefined && hinted !== undefined;
  const needsLook = asking === 'always' || !isSettled(list) || !(isAccepted || list.isPlain);
  const accepted = needsLook ? await reviewList(list, read, session) : list;
  if (!accepted) return undefined;
  if (typeof accepted === 'string')
    return openList({ path: accepted }, {}, 'if-unsure', interruptibly, session);
  if (!needsLook && !isAccepted && !accepted.isOwn) notices.tell(summaryText(accepted.report, words));
  if (needsLook) for (const line of sharingLines(accepted, session)) notices.keep(line);
  preferences.change((old) => withList(old, accepted.file));
  return accepted;
}

const isSettled = ({ fault, decisions }: List): boolean =>
  !fault && decisions.every(({ certainty }) => certainty !== 'unsure');

/** Undefined, if the hints no longer suit the file. */
function withHints(
  read: (answers: ReadOptions) => List,
  hints: ReadOptions,
  given: ReadOptions,
): List | undefined {
  if (Object.keys(hints).length === 0) return read(given);
  try {
    const list = read({ ...hints, ...(given.separator && { layout: undefined }), ...given });
    return list.fault ? undefined : list;
  } catch (error) {
    if (error instanceof DeckFault) return undefined;
    throw error;
  }
}

/** With no way to ask, an open question is a refusal, and a doubt is a warning. Either names the option to add. */
function acceptWithoutAsking(list: List, isQuiet: boolean, { notices }: Session): List {
  // Most files in an old code page are Western European, so that question alone is only a doubt.
  const open = list.decisions.filter(({ certainty }) => certainty !== 'sure');
  const question = open.find(({ certainty, topic }) => certainty === 'unsure' && topic !== 'encoding');
  if (question && (list.pairs.length >= MIN_PAIRS || question.topic !== 'separator'))
    throw new DeckFault(() => adviceOn(question), question.line);
  if (list.fault) throw list.fault;
  for (const doubt of open.filter(
    ({ certainty, topic }) => !isQuiet && (certainty === 'likely' || topic === 'encoding'),
  ))
    notices.warn(ENGLISH.faults.at(list.name, doubt.line, adviceOn(doubt)));
  return list;
}

/** This is about options, so it is in English, as they are. */
function adviceOn(decision: Decision): string {
  switch (decision.topic) {
    case 'sheet':
      return `it has ${decision.choices.length} sheets with pairs (${decision.choices.map(({ name }) => quoted(name)).join(', ')}); add --sheet with a name or a number`;
    case 'encoding':
      return 'it is not Unicode, so it was read as Windows-1252; if its letters look wrong, save it as CSV UTF-8';
    case 'separator': {
      const rivals = decision.choices.slice(0, 2);
      const options = rivals.map(({ answers }) => optionsFor(answers)?.join(' ')).filter(Boolean);
      return `it could be read ${rivals.map(({ split }) => splitText(split, ENGLISH)).join(', or ')}; add ${options.join(' or ')}`;
    }
    case 'header':
      return `${quoted(decision.sample.join(' = '))} could be a header or a pair; add ${decision.hasHeader ? '--header or --no-header' : '--no-header or --header'}`;
    default: {
      const columns =
        decision.topic === 'columns'
          ? decision.choices.filter(({ isPlausible }) => isPlausible).sort(byPlace)
          : [];
      const example = 'sides' in decision ? decision.sides.map(({ index }) => index + 1) : [];
      return `it has ${columns.length} columns that could be sides (${columns.slice(0, 10).map(columnText).join(', ')}); add --columns with two of them, as in --columns "${example}"`;
    }
  }
}

/** Undefined, if no option gives one of the answers, or if a shell could not be trusted with it. */
function optionsFor(answers: ReadOptions): string[] | undefined {
  const {
    sheet,
    separator,
    layout,
    header,
    columns,
    encoding,
    numbered,
    skip,
    lastCell,
    continued,
    keepLong,
  } = answers;
  const sign = layout === 'items' || separator === '\t' ? 'tab' : separator === ' ' ? 'space' : separator;
  const options = Object.entries({ sheet, separator: sign, columns }).flatMap(([name, value]) =>
    value ? [`--${name}`, shellWord(value)] : [],
  );
  if (header !== undefined) options.push(header ? '--header' : '--no-header');
  const hasNoOption =
    (encoding ?? 'windows-1252') !== 'windows-1252' ||
    numbered !== undefined ||
    skip ||
    lastCell ||
    continued ||
    keepLong ||
    (layout !== undefined && layout !== 'items');
  return !hasNoOption && options.every((word) => word !== undefined) ? options : undefined;
}

function sharingLines(list: List, { host, words }: Session): string[] {
  const { file } = list;
  const nearby = relative(host.cwd, file.path);
  // A bare name could be taken for a built-in deck or for an option.
  const path = shellWord(
    nearby.startsWith('..') ? file.path : /^[\w -]+$|^-/.test(nearby) ? `./${nearby}` : nearby,
  );
  const options = optionsFor(file);
  if (!path) return [words.lists.renameToShare];
  if (!options) return [words.lists.sameAnswersToShare];
  const command = (name: string): string => [commandName(host), name, path, ...options].join(' ');
  const asGame = words.lists.toShare(command('deck'));
  return canBeLearned(list) ? [asGame, words.lists.toShareAsLesson(command('learn'))] : [asGame];
}
