// Opens a folder of photos, as its own list says if it has one.

import { join, relative, sep } from 'node:path';
import { type Asking, type Deck, FOLDER_LIST, MIN_PAIRS, sidesOf } from '../../decks/deck.ts';
import { faceFault } from '../../decks/faces.ts';
import { DeckFault, type FaultWords, type SkipReason } from '../../decks/fault.ts';
import { withList } from '../../history/preferences.ts';
import { findPicture, type PictureFolder } from '../../lists/folder.ts';
import { choicesIn } from '../../lists/folder-list.ts';
import { findPictures, fingerprint, openFolder } from '../../lists/open.ts';
import { type OwnList, pairsIn } from '../../lists/own-list.ts';
import type { Interruptibly } from '../../lists/table.ts';
import { OwnListFile, readOwnList } from '../../saves/own-lists.ts';
import { capitalised } from '../../text/phrases.ts';
import { printable } from '../../text/safe.ts';
import { ENGLISH } from '../../ui/words/english.ts';
import { type DeckContext, hasScreen } from '../session.ts';
import { type Photo, showGallery } from './gallery.ts';

const FILES_NAMED = 5;

/** Undefined, if the players go back. */
export async function openPictureFolder(
  path: string,
  asking: Asking,
  interruptibly: Interruptibly,
  context: DeckContext,
): Promise<Deck | undefined> {
  const { notices, preferences, unsavedFolders } = context;
  const folder = openFolder(path, interruptibly);
  const file = unsavedFolders.get(path) ?? new OwnListFile(join(path, FOLDER_LIST), folder.name);
  const readList = (): OwnList | undefined => (file.hasUnsaved ? file.read() : readOwnList(file.path));
  const list = readList();
  const photos = photosOf(folder, path, list);
  const unlisted = list ? photos.filter(({ isListed }) => !isListed).map(({ file }) => printable(file)) : [];
  const skipped = skippedFiles([...folder.leftOut, ['unlisted', unlisted]]);

  if (hasScreen(context) && photos.length >= MIN_PAIRS) {
    const isKnown = list !== undefined || preferences.current.lists.some((known) => known.path === path);
    if (asking === 'always' || (asking === 'if-unsure' && (!isKnown || unlisted.length > 0))) {
      const remarks = skipped.map((say) => capitalised(say(context.ui.words.faults)));
      const wantsToPlay = await showGallery({ title: folder.name, photos, remarks, file }, context);
      if (file.hasUnsaved) unsavedFolders.set(path, file);
      if (!wantsToPlay) return undefined;
    }
    preferences.remember((old) => withList(old, { path, isFolder: true }));
  } else if (asking !== 'never') {
    for (const say of skipped) {
      const inFull = (faults: FaultWords): string => faults.at(folder.name, undefined, say(faults));
      notices.warn(inFull(ENGLISH.faults), (words) => inFull(words.faults));
    }
  }
  return deckOf(folder, path, readList());
}

function deckOf(folder: Deck, path: string, list: OwnList | undefined): Deck {
  const isDealable = (side: string): boolean => !faceFault(side) || findPicture(path, side) !== undefined;
  const pairs = list ? pairsIn(list).filter((pair) => sidesOf([pair]).every(isDealable)) : folder.pairs;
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
