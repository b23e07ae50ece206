// Opens a folder of photos, as its own list says if it has one.

import { join, relative, sep } from 'node:path';
import { type Deck, type DeckFile, FOLDER_LIST, MIN_PAIRS } from '../../decks/deck.ts';
import { DeckFault, type FaultWords, type SkipReason } from '../../decks/fault.ts';
import { withList } from '../../history/preferences.ts';
import { isPictureIn, type PictureFolder } from '../../lists/folder.ts';
import { findPictures, fingerprint, folderName, openFolder } from '../../lists/open.ts';
import { choicesIn } from '../../lists/own/folder-list.ts';
import { type OwnList, pairsIn } from '../../lists/own/own-list.ts';
import { whyUnplayable } from '../../lists/own/own-reading.ts';
import type { Interruptibly } from '../../lists/table.ts';
import { PICTURE_FILE } from '../../pictures/inspect.ts';
import { OwnListFile, readOwnList } from '../../saves/own-lists.ts';
import { addTo } from '../../text/collections.ts';
import { capitalised } from '../../text/phrases.ts';
import { printable, quoted } from '../../text/safe.ts';
import { ENGLISH } from '../../ui/words/english.ts';
import { hasMenus, hasScreen, type Session } from '../session.ts';
import { ADVICE_ON_CODE_PAGE } from './advice.ts';
import { askCodePage, rememberedCodePage } from './code-page.ts';
import { type Photo, showGallery } from './gallery.ts';
import type { Opening } from './opening.ts';

const FILES_NAMED = 5;

/** `given` has the folder's path, and perhaps the code page of its list. Undefined, if the players go back. */
export async function openPictureFolder(
  given: DeckFile,
  opening: Opening,
  interruptibly: Interruptibly,
  session: Session,
): Promise<Deck | undefined> {
  const { notices, preferences, unsavedFolders } = session;
  const { path } = given;
  const file = unsavedFolders.get(path) ?? new OwnListFile(join(path, FOLDER_LIST), folderName(path));
  const folder = openFolder(path, interruptibly);
  if (!(await settleCodePage(file, given, opening, session))) return undefined;
  const deckFile = { path, isFolder: true, encoding: file.encoding };
  const readList = (): OwnList | undefined =>
    file.hasUnsaved ? file.read() : readOwnList(file.path, file.encoding);
  const list = readList();
  const photos = photosOf(folder, path, list);
  const unlisted = list ? photos.filter(({ isListed }) => !isListed).map(({ file }) => printable(file)) : [];
  const lostLines = list ? unplayableLines(list, path) : [];
  const skipped = skippedFiles([...folder.leftOut, ['unlisted', unlisted], ...lostLines]);

  if (hasScreen(session) && photos.length >= MIN_PAIRS) {
    const inWords = (say: (faults: FaultWords) => string): string =>
      capitalised(say(session.ui.words.faults));
    const isKnown = list !== undefined || preferences.current.lists.some((known) => known.path === path);
    if (
      opening.review === 'always' ||
      (opening.review === 'if-unsure' && (!isKnown || unlisted.length > 0))
    ) {
      const wantsToPlay = await showGallery(
        { title: folder.name, photos, remarks: skipped.map(inWords), file },
        session,
      );
      if (file.hasUnsaved) unsavedFolders.set(path, file);
      if (!wantsToPlay) return undefined;
    } else for (const say of skippedFiles(lostLines)) notices.tell(inWords(say));
    preferences.remember((old) => withList(old, deckFile));
  } else if (!opening.isQuiet) {
    for (const say of skipped) {
      const inFull = (faults: FaultWords): string => faults.at(folder.name, undefined, say(faults));
      notices.warn(inFull(ENGLISH.faults), (words) => inFull(words.faults));
    }
  }
  return deckOf({ ...folder, file: deckFile }, path, readList());
}

/** Finds out the code page of a folder's list that is not Unicode. False, if the players go back. */
async function settleCodePage(
  file: OwnListFile,
  { path, encoding }: DeckFile,
  opening: Opening,
  session: Session,
): Promise<boolean> {
  const choices = file.codePageChoices();
  if (!choices) return true;
  // A script must get the same cards whatever has been answered on the screen.
  file.encoding =
    encoding ?? (hasMenus(session) ? rememberedCodePage(path, session.preferences.current) : undefined);
  if (opening.review === 'never' || (file.encoding && opening.review === 'if-unsure')) return true;
  if (!hasScreen(session)) {
    session.notices.warn(ENGLISH.faults.at(FOLDER_LIST, undefined, ADVICE_ON_CODE_PAGE));
    return true;
  }
  file.encoding = await askCodePage(choices, FOLDER_LIST, session.ui, file.encoding);
  return file.encoding !== undefined;
}

/** The photos that the list names though they have gone, and its lines that are no pair. */
function unplayableLines({ lines }: OwnList, folder: string): [SkipReason, string[]][] {
  const lost = new Map<SkipReason, string[]>();
  for (const { pair, fault, text } of lines) {
    const reason = pair && whyUnplayable(pair, true, isPictureIn(folder));
    if (pair && reason === 'media')
      addTo(lost, 'gone', printable(PICTURE_FILE.test(pair.front) ? pair.front : pair.back));
    else if (fault || reason) addTo(lost, 'unread', quoted(text));
  }
  return [...lost];
}

function deckOf(folder: Deck, path: string, list: OwnList | undefined): Deck {
  const pairs = list
    ? pairsIn(list).filter((pair) => !whyUnplayable(pair, true, isPictureIn(path)))
    : folder.pairs;
  if (pairs.length < MIN_PAIRS) throw new DeckFault((faults) => faults.tooFewPictures(pairs.length));
  return list ? { ...folder, ...findPictures(pairs, path), id: fingerprint(pairs), isOwn: true } : folder;
}

function photosOf({ pictures }: PictureFolder, folder: string, list: OwnList | undefined): Photo[] {
  const files = [...pictures.values()].map((path) => relative(folder, path).replaceAll(sep, '/').normalize());
  const choices = list ? choicesIn(list, files) : [];
  return [...pictures].map(([text, path], index) => ({
    file: files[index] ?? '',
    isLeftOut: list !== undefined,
    ...choices[index],
    isListed: choices[index] !== undefined,
    face: { kind: 'photo', text, path },
  }));
}

/** A sentence for each kind of file that is not dealt. */
function skippedFiles(kinds: readonly [SkipReason, readonly string[]][]): ((faults: FaultWords) => string)[] {
  return kinds
    .filter(([, names]) => names.length > 0)
    .map(
      ([reason, names]) =>
        (faults) =>
          faults.picturesLeftOut[reason](
            faults.andMore(names.slice(0, FILES_NAMED), names.length - FILES_NAMED),
          ),
    );
}
