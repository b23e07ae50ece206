// The editor of an own list. Each change is saved as it is made.

import { canDeal } from '../../decks/deal.ts';
import { type Pair, pairKey } from '../../decks/deck.ts';
import type { Answer } from '../../game/answers.ts';
import { withList } from '../../history/preferences.ts';
import { readTypedPair } from '../../lists/own/entered.ts';
import { type Entry, replacing, restoring, takingOut } from '../../lists/own/own-edits.ts';
import { lineFor, type OwnLine, pairsIn } from '../../lists/own/own-list.ts';
import { OwnListFile, type SaveFailure } from '../../saves/own-lists.ts';
import { compact } from '../../text/collections.ts';
import { quoted } from '../../text/safe.ts';
import type { MenuFrontEnd } from '../../ui/menu-front-ends.ts';
import { type Choice, iconOf, type Menu, type Panel, type Question, remark } from '../../ui/menus.ts';
import type { Words } from '../../ui/words/english.ts';
import type { MenuSession } from '../session.ts';
import { addLines, addPaste } from './add-lines.ts';
import { sharingLines } from './advice.ts';
import { askCodePage, rememberedCodePage, saveFailureText } from './code-page.ts';

type Change =
  | { readonly line: OwnLine }
  | { readonly entered: readonly string[] }
  | { readonly pasted: string; readonly typed: string }
  | 'put-back'
  | 'take-out'
  | 'code-page';

/** What the editor has to say, and to offer, besides the list. */
interface EditorState {
  readonly failure?: SaveFailure;
  readonly news?: Panel;
  /** The latest comes last. */
  readonly deleted: readonly OwnLine[];
  /** What the last paste added. */
  readonly pasted: readonly Entry[];
}

export function editListAt(path: string, name: string, session: MenuSession): Promise<string | undefined> {
  return editList(
    new OwnListFile(path, name, rememberedCodePage(path, session.preferences.current)),
    session,
  );
}

/** Returns the list's path, if the players want to play it. */
export async function editList(file: OwnListFile, session: MenuSession): Promise<string | undefined> {
  const { menus, words } = session.ui;
  let state: EditorState = { failure: file.save(), deleted: [], pasted: [] };
  try {
    for (;;) {
      // Another program may save the file in a code page at any time.
      const isReadable = file.encoding !== undefined || (await settleCodePage(file, session));
      const action = isReadable ? await menus.choose(editorMenu(file, state, session)) : undefined;
      const changed = action && action !== 'play' && (await makeChange(action, file, state, session));
      const failure = file.save();
      state = { ...state, news: undefined, ...changed, failure };
      if (action === 'play' && !failure) return file.path;
      if (!action && (!failure || (await menus.confirm(words.editor.leaveUnsaved)))) return undefined;
    }
  } finally {
    // A disk that was full may have room by now.
    file.save();
    leaveInShell(file, session);
  }
}

/** Asks for the code page of a file that is not Unicode. False, if the players go back. */
async function settleCodePage(file: OwnListFile, { ui, preferences }: MenuSession): Promise<boolean> {
  const choices = file.codePageChoices();
  if (!choices) return true;
  const encoding = await askCodePage(choices, file.read().name, ui, file.encoding);
  if (!encoding) return false;
  file.encoding = encoding;
  preferences.change((old) => withList(old, { path: file.path, encoding }));
  return true;
}

export const changeOrDelete = ({ editor }: Words): Choice<'change' | 'delete'>[] => [
  { value: 'change', name: editor.change, icon: iconOf('📝') },
  { value: 'delete', name: editor.delete, icon: iconOf('🚮') },
];

/** However the editor is left, the shell gets the command to share the list, or else what could not be saved. */
function leaveInShell(file: OwnListFile, { host, notices, ui }: MenuSession): void {
  const list = file.read();
  const pairs = pairsIn(list);
  if (file.hasUnsaved) for (const line of list.lines) notices.rescue(shownLine(line));
  else if (canDeal(pairs))
    for (const line of sharingLines(
      {
        name: list.name,
        pairs,
        file: { path: file.path, encoding: file.codePageChoices() && file.encoding },
      },
      host,
      ui.words,
    ))
      notices.keep(line);
}

const shownLine = ({ pair, text }: OwnLine): string => (pair ? `${pair.front} = ${pair.back}` : text);

/** Returns what is new in the editor's state. */
async function makeChange(
  change: Change,
  file: OwnListFile,
  { deleted, pasted }: EditorState,
  session: MenuSession,
): Promise<Partial<EditorState>> {
  const { words } = session.ui;
  if (change === 'code-page') {
    await settleCodePage(file, session);
    return {};
  }
  if (change === 'put-back') {
    const line = deleted.at(-1) as OwnLine;
    file.change(restoring(line));
    return { deleted: deleted.slice(0, -1), news: line.pair && { kind: 'saved', pair: line.pair } };
  }
  if (change === 'take-out') {
    file.change(takingOut(pasted));
    return { pasted: [], news: remark(words.editor.pasteIsOut) };
  }
  if ('entered' in change) return { news: addLines(change.entered, file, words).news };
  if ('pasted' in change) {
    const { entries, news } = await addPaste(change.typed, change.pasted, file, words);
    // A paste that comes twice adds no pair the second time, and then the first is still the one to take out.
    const isRepeat = entries.every((entry) => pasted.includes(entry));
    return { news, pasted: isRepeat ? [...pasted, ...entries] : entries };
  }

  const { line } = change;
  const wanted = await askToChangeLine(line, file, session.ui);
  if (!wanted) return {};
  if (wanted === 'delete') {
    file.change(replacing(line, []));
    return { deleted: [...deleted, line], news: remark(words.editor.deleted(shownLine(line))) };
  }
  file.change(replacing(line, [wanted]));
  return { news: { kind: 'saved', pair: wanted } };
}

/** The latest pair comes first, right under the line that it was typed on. */
function editorMenu(
  file: OwnListFile,
  { failure, news, deleted, pasted }: EditorState,
  { ui: { words }, notices }: MenuSession,
): Menu<Change | 'play'> {
  const list = file.read();
  const { editor } = words;
  const pairs = pairsIn(list);
  const isPlayable = canDeal(pairs);
  const lastDeleted = deleted.at(-1);
  const rows = list.lines.map((line) => ({
    value: { line },
    name: line.pair?.front ?? line.text,
    about: line.pair?.back ?? editor.notPlayed,
  }));
  return {
    id: 'editor',
    title: `${list.name}: ${words.pairs(pairs.length)}`,
    panels: compact([
      failure
        ? remark(editor.notSaved(saveFailureText(failure, words)), true)
        : remark(editor.savedIn(file.path)),
      !(failure && news?.kind === 'saved') && news,
    ]),
    choices: compact<Choice<Change | 'play'>>([
      isPlayable && { value: 'play', name: editor.play },
      pasted.length > 0 && {
        value: 'take-out',
        name: editor.takeOutPaste,
        about: editor.lines(pasted.length),
      },
      lastDeleted && { value: 'put-back', name: words.folder.putBack, about: shownLine(lastDeleted) },
      file.codePageChoices() && { value: 'code-page', name: words.lists.topics.encoding },
      ...rows.reverse(),
    ]),
    startsOnLine: true,
    typing: {
      ...pairQuestion(words),
      hint: isPlayable ? editor.enterPlays : editor.howToType,
      read(text): Answer<Change | 'play'> {
        if (text.trim() !== '') return { value: { entered: [text] } };
        return isPlayable ? { value: 'play' } : { refusal: editor.needsTwo };
      },
      readLines: (entered) => ({ entered }),
      readPaste: (pasted, typed) => ({ pasted, typed }),
      keepUnfinished(text) {
        const { refusal } = addLines([text], file, words);
        if (refusal) notices.refuse(refusal);
        file.save();
      },
    },
  };
}

function pairQuestion({ editor }: Words): Omit<Question<never>, 'read'> {
  return {
    prompt: editor.askPair,
    helpTopic: 'editor',
    keepsRefused: true,
    letsPasteRunOn: true,
    tab: 'is-text',
  };
}

/** Asks what is to become of a line. Undefined, if it stays as it is. */
async function askToChangeLine(
  line: OwnLine,
  file: OwnListFile,
  { menus, words }: MenuFrontEnd,
): Promise<Pair | 'delete' | undefined> {
  const chosen = await menus.choose({
    title: shownLine(line),
    helpTopic: 'editor',
    choices: changeOrDelete(words),
  });
  if (chosen !== 'change') return chosen;
  const others = file.read().lines.flatMap(({ raw, pair }) => (pair && raw !== line.raw ? pair : []));
  const draft = line.pair?.front.includes('=') ? lineFor(line.pair) : shownLine(line);
  const read = (text: string): Answer<Pair> => {
    const pair = readTypedPair(text);
    if (typeof pair === 'string') return { refusal: words.editor.faults[pair] };
    const sign = file.spellChecker()(lineFor(pair));
    if (sign) return { refusal: words.editor.cannotSpell(quoted(sign)) };
    const isRepeat = others.some((other) => pairKey(other) === pairKey(pair));
    return isRepeat ? { refusal: words.editor.faults.repeated } : { value: pair };
  };
  return menus.ask<Pair>({ ...pairQuestion(words), draft, read });
}
