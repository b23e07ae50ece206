// A folder's photos side by side, where any can be left out or given a name.

import { isDeepStrictEqual } from 'node:util';
import { canDeal } from '../../decks/deal.ts';
import type { Pair } from '../../decks/deck.ts';
import type { Face } from '../../decks/faces.ts';
import type { Answer } from '../../game/answers.ts';
import { nameInFile } from '../../lists/folder.ts';
import { readTypedPair } from '../../lists/own/entered.ts';
import { type PhotoChoice, photoEntries, withPhotos } from '../../lists/own/folder-list.ts';
import type { OwnListFile } from '../../saves/own-lists.ts';
import { quoted } from '../../text/safe.ts';
import type { MenuFrontEnd } from '../../ui/menu-front-ends.ts';
import { iconOf, type Menu, remark, yesOrNo } from '../../ui/menus.ts';
import type { Words } from '../../ui/words/english.ts';
import type { ScreenSession } from '../session.ts';
import { saveFailureText } from './code-page.ts';

export interface Photo extends PhotoChoice {
  readonly face: Face;
  /** Whether the folder's list has it. */
  readonly isListed: boolean;
}

interface Gallery {
  readonly title: string;
  readonly photos: readonly Photo[];
  /** What there is to say about the folder's other files. */
  readonly remarks: readonly string[];
  readonly file: OwnListFile;
}

/** A photo's place, or one of the gallery's own choices. */
type Action = number | 'play' | 'mates';

/** Lets the players choose, and notes their choices in the folder's list. False, if they go back. */
export async function showGallery(gallery: Gallery, session: ScreenSession): Promise<boolean> {
  const { ui, notices } = session;
  let { photos } = gallery;
  let showsNames = photos.some(({ showsName }) => showsName);
  let action: Action | undefined = 'play';
  for (;;) {
    action = await ui.menus.choose<Action>({
      ...galleryMenu({ ...gallery, photos }, showsNames, ui.words),
      initialValue: action,
    });
    const photo: Photo | undefined = typeof action === 'number' ? photos[action] : undefined;
    if (photo) {
      const changed = await askAboutPhoto(photo, gallery.file, ui);
      photos = photos.map((each) => (each === photo ? changed : each));
      if (changed.name && changed.name !== photo.name && !showsNames) {
        showsNames = true;
        photos = withMates(photos, showsNames);
      }
    } else if (action === 'mates') {
      showsNames = !showsNames;
      photos = withMates(photos, showsNames);
    } else if (action === 'play' && !canDeal(pairsOfPhotos(photos))) notices.refuse(ui.words.editor.needsTwo);
    else if (await offerToSave(gallery, photos, action === 'play', session)) return action === 'play';
  }
}

/** With names for mates, a photo that has none takes that of its file. */
function withMates(photos: readonly Photo[], showsName: boolean): Photo[] {
  return photos.map((photo) => ({
    ...photo,
    showsName,
    name: photo.name ?? (showsName ? nameInFile(photo.file) : undefined),
  }));
}

function pairsOfPhotos(photos: readonly Photo[]): Pair[] {
  return photos.flatMap(({ file, isLeftOut, name, showsName }) =>
    isLeftOut ? [] : { front: file, back: (showsName && name) || file },
  );
}

function galleryMenu(
  { title, photos, remarks }: Gallery,
  showsNames: boolean,
  { folder }: Words,
): Menu<Action> {
  return {
    title,
    panels: [folder.howTo, ...remarks].map((text) => remark(text)),
    choices: [
      { value: 'play', name: folder.play, icon: iconOf('▶️') },
      { value: 'mates', ...(showsNames ? folder.withNames : folder.withTwins), icon: iconOf('🔖') },
      ...photos.map(({ file, face, name, isLeftOut, showsName }, value) => ({
        value,
        name: isLeftOut ? folder.leftOut : (showsName && name) || face.text,
        about: file,
        icon: { kind: 'faces' as const, faces: [face], isFaded: isLeftOut },
      })),
    ],
  };
}

/** Shows a photo large, and returns it as the players leave it. */
async function askAboutPhoto(
  photo: Photo,
  list: OwnListFile,
  { menus, words }: MenuFrontEnd,
): Promise<Photo> {
  const { folder, editor } = words;
  const { file, face, isLeftOut } = photo;
  const shown = { title: file, panels: [{ kind: 'pairs', pairs: [], faces: [face] }] } as const;
  const chosen = await menus.choose({
    ...shown,
    choices: [
      { value: 'switch', name: isLeftOut ? folder.putBack : folder.leaveOut },
      { value: 'name', name: folder.giveName },
    ],
  });
  if (!chosen) return photo;
  if (chosen === 'switch') {
    const comesBackNamed = isLeftOut && photo.name !== undefined;
    return { ...photo, isLeftOut: !isLeftOut, showsName: photo.showsName || comesBackNamed };
  }
  const read = (text: string): Answer<Photo> => {
    const pair = text.trim() ? readTypedPair(`.\t${text}`) : undefined;
    if (typeof pair === 'string') return { refusal: editor.faults[pair] };
    const sign = list.spellChecker()(text);
    if (sign) return { refusal: editor.cannotSpell(quoted(sign)) };
    return { value: { ...photo, name: pair?.back, showsName: true, isLeftOut: false } };
  };
  const typing = { prompt: folder.askName, hint: photo.name, keepsRefused: true, read };
  const named = await menus.choose({ ...shown, choices: [], typing });
  return named ?? photo;
}

/** Asks whether to save what has changed. False, if the players go back to the gallery. */
async function offerToSave(
  { photos: before, file }: Gallery,
  photos: readonly Photo[],
  isForPlay: boolean,
  { ui, notices }: ScreenSession,
): Promise<boolean> {
  const { menus, words } = ui;
  const isChanged = (photo: Photo, place: number): boolean =>
    !isDeepStrictEqual(photoEntries(photo), photoEntries(before[place] ?? photo));
  const hasNewPhotos = photos.some(({ isListed }) => isListed) && photos.some(({ isListed }) => !isListed);
  if (!photos.some(isChanged) && !(isForPlay && hasNewPhotos)) return true;

  const isWanted = await menus.choose({
    kind: 'yes-or-no',
    title: words.folder.saveIt,
    panels: [remark(file.path), remark(words.folder.ifNotSaved)],
    choices: yesOrNo(words),
    initialValue: true,
  });
  if (isWanted === undefined) return false;
  const toWrite = photos.filter((photo, place) => !photo.isListed || isChanged(photo, place));
  file.change((lines) => withPhotos(lines, toWrite));
  const failure = isWanted && file.save();
  if (failure) notices.refuse(words.folder.notSaved(saveFailureText(failure, words)));
  return true;
}
