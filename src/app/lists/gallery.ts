// Opens a folder of pictures. The full screen shows them as a sheet, where any can be left out or given a name.

import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { canDeal } from '../../decks/deal.ts';
import { type Asking, type Deck, FOLDER_LIST, MIN_PAIRS } from '../../decks/deck.ts';
import type { Face } from '../../decks/faces.ts';
import { DeckFault, type FaultWords, type SkipReason } from '../../decks/fault.ts';
import { withList } from '../../history/preferences.ts';
import { nameInFile, type PictureFolder } from '../../lists/folder.ts';
import { findPictures, fingerprint, openFolder } from '../../lists/open.ts';
import { type OwnLine, type OwnList, ownListText, pairsIn, readPair } from '../../lists/own-list.ts';
import type { Interruptibly } from '../../lists/table.ts';
import { readOwnList, saveOwnList } from '../../saves/own-lists.ts';
import { hasControls, printable } from '../../text/safe.ts';
import type { MenuFrontEnd, ScreenFrontEnd } from '../../ui/menu-front-ends.ts';
import { type Choice, iconOf, remark } from '../../ui/menus.ts';
import { ENGLISH } from '../../ui/words/english.ts';
import type { DeckContext } from '../session.ts';
import { hasScreen } from '../session.ts';

const FILES_NAMED = 5;

interface Picture {
  /** Its path from the folder, as a list writes it. */
  readonly file: string;
  readonly face: Face;
  readonly isLeftOut?: boolean;
  readonly name?: string;
}

export async function openPictureFolder(
  path: string,
  asking: Asking,
  interruptibly: Interruptibly,
  context: DeckContext,
): Promise<Deck | undefined> {
  const { notices, preferences, unsavedFolders } = context;
  const screen = hasScreen(context) ? context : undefined;
  const folder = openFolder(path, interruptibly);
  const before = unsavedFolders.get(path) ?? readOwnList(join(path, FOLDER_LIST));
  const pictures = picturesOf(folder, path, before);
  const isKnown =
    before !== undefined || (screen && preferences.current.lists.some((known) => known.path === path));
  const showsSheet =
    screen && pictures.length >= MIN_PAIRS && (asking === 'always' || (asking === 'if-unsure' && !isKnown));

  const named = before && new Set(before.lines.map((line) => (typeof line === 'string' ? line : line.front)));
  const added = named
    ? pictures.filter(({ file }) => !named.has(file)).map(({ file }) => printable(file))
    : [];
  const leftOut: [SkipReason, readonly string[]][] = [...folder.leftOut, ['unlisted', added]];
  for (const [reason, names] of asking === 'never' ? [] : leftOut.filter(([, names]) => names.length > 0)) {
    const say = (faults: FaultWords): string =>
      faults.at(
        folder.name,
        undefined,
        faults.picturesLeftOut[reason](
          faults.andMore(names.slice(0, FILES_NAMED), names.length - FILES_NAMED),
        ),
      );
    notices.warn(say(ENGLISH.faults), (words) => say(words.faults));
  }

  let list = before;
  if (showsSheet) {
    const chosen = await showGallery(folder.name, pictures, screen);
    if (!chosen) return undefined;
    const changed = { name: folder.name, lines: chosen.map(lineOf) };
    const isAsItWas =
      ownListText(changed) === ownListText({ ...changed, lines: pictures.map(lineOf) }) && added.length === 0;
    if (!isAsItWas) list = await saveChoices(changed, path, screen);
  }
  const pairs = list ? pairsIn(list) : folder.pairs;
  if (pairs.length < MIN_PAIRS) throw new DeckFault((faults) => faults.tooFewPictures(pairs.length));
  if (screen) preferences.remember((old) => withList(old, { path, isFolder: true }));
  return list
    ? { ...folder, pairs, pictures: findPictures(pairs, path), id: fingerprint(pairs), isOwn: true }
    : folder;
}

function picturesOf({ pictures }: PictureFolder, folder: string, list: OwnList | undefined): Picture[] {
  const backs = list && new Map(pairsIn(list).map(({ front, back }) => [front, back]));
  return [...pictures].map(([text, path]) => {
    const file = relative(folder, path).replaceAll(sep, '/').normalize();
    const back = backs?.get(file);
    return {
      file,
      face: { kind: 'photo', text, path },
      isLeftOut: backs && !back,
      name: back === file ? undefined : back,
    };
  });
}

/** One that is left out stays in the list as a comment, so that it can be told from one that is added later. */
const lineOf = ({ file, name = file, isLeftOut }: Picture): OwnLine =>
  isLeftOut || hasControls(file) ? file : { front: file, back: name };

/** Undefined, if the players go back. */
async function showGallery(
  title: string,
  first: readonly Picture[],
  context: DeckContext<ScreenFrontEnd>,
): Promise<Picture[] | undefined> {
  const { notices } = context;
  const { menus, words } = context.ui;
  const { folder } = words;
  let hasNames = first.some(({ name }) => name);
  let pictures = hasNames ? first : first.map((picture) => ({ ...picture, name: nameInFile(picture.file) }));
  for (let initialValue: number | 'play' | 'names' = 'play'; ; ) {
    const shown = pictures.map((picture) => ({ ...picture, name: hasNames ? picture.name : undefined }));
    const choices: Choice<number | 'play' | 'names'>[] = [
      { value: 'play', name: folder.play, icon: iconOf('▶️') },
      { value: 'names', ...(hasNames ? folder.withNames : folder.withTwins), icon: iconOf('🔖') },
      ...shown.map(({ file, face, name, isLeftOut }, value) => ({
        value,
        name: isLeftOut ? folder.leftOut : (name ?? face.text),
        about: file,
        icon: { kind: 'faces' as const, faces: [face], isFaded: isLeftOut },
      })),
    ];
    const chosen: number | 'play' | 'names' | undefined = await menus.choose({
      title,
      panels: [remark(folder.howTo)],
      choices,
      initialValue,
    });
    if (chosen === undefined) return undefined;
    initialValue = chosen;
    if (chosen === 'names') hasNames = !hasNames;
    else if (chosen !== 'play') {
      const change = await askAboutPicture(pictures[chosen] as Picture, context.ui);
      pictures = pictures.map((picture, place) => (place === chosen ? { ...picture, ...change } : picture));
      hasNames ||= change?.name !== undefined;
    } else if (canDeal(pairsIn({ name: title, lines: shown.map(lineOf) }))) return shown;
    else notices.refuse(words.editor.needsTwo);
  }
}

async function askAboutPicture(
  { file, name, isLeftOut }: Picture,
  { menus, words }: MenuFrontEnd,
): Promise<Partial<Picture> | undefined> {
  const { folder, editor } = words;
  const chosen = await menus.choose({
    title: file,
    choices: [
      {
        value: 'switch',
        name: isLeftOut ? folder.putBack : folder.leaveOut,
        icon: iconOf(isLeftOut ? '➕' : '❌'),
      },
      { value: 'name', name: folder.giveName, icon: iconOf('🔖') },
    ],
  });
  if (chosen !== 'name') return chosen ? { isLeftOut: !isLeftOut } : undefined;
  return menus.ask<Partial<Picture>>({
    prompt: folder.askName,
    hint: name,
    keepsRefused: true,
    read(text) {
      const pair = text.trim() ? readPair(`.\t${text}`) : undefined;
      return typeof pair === 'string'
        ? { refusal: editor.faults[pair] }
        : { value: { name: pair?.back, isLeftOut: false } };
    },
  });
}

/** Saves the list in its folder, if the players agree and the folder allows it. Otherwise it holds for this run. */
async function saveChoices(
  list: OwnList,
  folder: string,
  { ui, notices, unsavedFolders }: DeckContext<ScreenFrontEnd>,
): Promise<OwnList> {
  const { menus, words } = ui;
  const path = join(folder, FOLDER_LIST);
  const isWanted = await menus.confirm(words.folder.saveIt, [path]);
  const isSomeoneElses = existsSync(path) && !readOwnList(path);
  const failure = isWanted && (isSomeoneElses ? 'another file has its name' : saveOwnList(path, list));
  if (failure) notices.refuse(words.folder.notSaved(failure));
  if (isWanted && !failure) unsavedFolders.delete(folder);
  else unsavedFolders.set(folder, list);
  return list;
}
