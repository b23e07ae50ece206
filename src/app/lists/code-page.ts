// The question of which code page a list is in, for one that is not Unicode.

import type { CodePage } from '../../decks/report.ts';
import type { Preferences } from '../../history/preferences.ts';
import type { CodePageChoices } from '../../lists/encoding.ts';
import type { SaveFailure } from '../../saves/own-lists.ts';
import { quoted } from '../../text/safe.ts';
import type { MenuFrontEnd } from '../../ui/menu-front-ends.ts';
import { remark } from '../../ui/menus.ts';
import type { Words } from '../../ui/words/english.ts';

/** Undefined, if the players go back. */
export function askCodePage(
  { line, choices }: CodePageChoices,
  listName: string,
  { menus, words }: MenuFrontEnd,
  current?: string,
): Promise<CodePage | undefined> {
  return menus.choose({
    title: words.lists.whichCodePage(line),
    panels: [remark(listName)],
    choices: choices.map(({ encoding, sample }) => ({
      value: encoding,
      name: words.lists.codePages[encoding],
      about: sample,
    })),
    initialValue: choices.find(({ encoding }) => encoding === current)?.encoding,
  });
}

export function rememberedCodePage(path: string, { lists }: Preferences): string | undefined {
  return lists.find((file) => file.path === path)?.encoding;
}

export function saveFailureText({ cause, unspellable }: SaveFailure, { editor }: Words): string {
  return unspellable ? editor.unspellable(quoted(unspellable)) : cause;
}
