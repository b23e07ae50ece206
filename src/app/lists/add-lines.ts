// Adds the lines that were typed or pasted to a list, and says what became of them.

import { type Pair, pairKey } from '../../decks/deck.ts';
import { isTooLong } from '../../game/answers.ts';
import { type Entered, readEntered, readTypedPair } from '../../lists/own/entered.ts';
import { adding, type Entry } from '../../lists/own/own-edits.ts';
import { lineFor, pairsIn } from '../../lists/own/own-list.ts';
import type { OwnListFile } from '../../saves/own-lists.ts';
import { compact } from '../../text/collections.ts';
import { quoted } from '../../text/safe.ts';
import { type Panel, remark } from '../../ui/menus.ts';
import type { Words } from '../../ui/words/english.ts';

interface Addition {
  readonly entries: readonly Entry[];
  readonly news: Panel;
  /** Why some lines were not added, if the file could not spell them. */
  readonly refusal?: string;
}

export function addLines(lines: readonly string[], file: OwnListFile, words: Words): Addition {
  const entered = lines.filter((line) => !isTooLong(line)).flatMap(readEntered);
  return addEntered(entered, lines.some(isTooLong), file, words);
}

/** `typed` is what stood on the line. Unless that is a whole pair, the paste goes on from it. */
export async function addPaste(
  typed: string,
  text: string,
  file: OwnListFile,
  words: Words,
): Promise<Addition> {
  const isWhole = typeof readTypedPair(typed) === 'object' && !typed.endsWith(' ');
  const lines = (isWhole ? text : typed + text).split(/[\n\u2028\u2029]/);
  // The list reader is large, and typed lines do without it.
  const { readPaste } = await import('../../lists/own/pasted.ts');
  const entered = await readPaste(lines.filter((line) => !isTooLong(line)));
  if (isWhole) addLines([typed], file, words);
  return addEntered(entered, lines.some(isTooLong), file, words);
}

const entryOf = (entered: Entered): Entry => ('pair' in entered ? entered.pair : entered.text);

function addEntered(
  entered: readonly Entered[],
  hasLongLines: boolean,
  file: OwnListFile,
  words: Words,
): Addition {
  const { editor } = words;
  const unspellableIn = file.spellChecker();
  const fresh = withoutRepeats(entered, pairsIn(file.read()));
  const signs = fresh.map((each) => unspellableIn(lineFor(entryOf(each))));
  const added = fresh.filter((_, place) => !signs[place]);
  const entries = added.map(entryOf);
  if (entries.length > 0) file.change(adding(entries));

  const [first] = added;
  const isOneLine = entered.length === 1 && !hasLongLines;
  if (isOneLine && first && 'pair' in first) return { entries, news: { kind: 'saved', pair: first.pair } };
  if (isOneLine && fresh.length === 0) return { entries, news: remark(`${editor.faults.repeated}.`) };

  const [sign] = compact(signs);
  const refusal =
    sign && `${editor.notAdded(fresh.length - added.length)} ${editor.cannotSpell(quoted(sign))}.`;
  const others = added.filter((each) => 'text' in each);
  const faulty = others.find(({ fault }) => fault);
  const [pairs, repeats] = [added.length - others.length, entered.length - fresh.length];
  const sentences = compact([
    pairs > 0 && editor.pasted(pairs),
    repeats > 0 && editor.pastedRepeats(repeats),
    others.length > (faulty ? 1 : 0) && editor.pastedOthers(others.length),
    faulty?.fault && editor.keptBecause(quoted(faulty.text), editor.faults[faulty.fault]),
    hasLongLines && `${words.questions.lineTooLong}.`,
    refusal,
  ]);
  return { entries, news: remark(sentences.join(' ')), refusal };
}

function withoutRepeats(entered: readonly Entered[], known: readonly Pair[]): Entered[] {
  const keys = new Set(known.map(pairKey));
  const kept: Entered[] = [];
  for (const each of entered) {
    if ('pair' in each && keys.has(pairKey(each.pair))) continue;
    if ('pair' in each) keys.add(pairKey(each.pair));
    kept.push(each);
  }
  return kept;
}
