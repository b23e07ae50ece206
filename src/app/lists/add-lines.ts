// Adds the lines that were typed or pasted to a list, and says what became of them.

import { type Pair, pairKey } from '../../decks/deck.ts';
import { isTooLong } from '../../game/answers.ts';
import { type Entered, readEntered } from '../../lists/own/entered.ts';
import { adding } from '../../lists/own/own-edits.ts';
import { pairsIn } from '../../lists/own/own-list.ts';
import type { OwnListFile } from '../../saves/own-lists.ts';
import { compact } from '../../text/collections.ts';
import { quoted } from '../../text/safe.ts';
import { type Panel, remark } from '../../ui/menus.ts';
import type { Words } from '../../ui/words/english.ts';

export function addLines(lines: readonly string[], file: OwnListFile, words: Words): Panel {
  const entered = lines.filter((line) => !isTooLong(line)).flatMap(readEntered);
  const added = withoutRepeats(entered, pairsIn(file.read()));
  const entries = added.map((each) => ('pair' in each ? each.pair : each.text));
  if (entries.length > 0) file.change(adding(entries));

  const { editor } = words;
  const [first] = added;
  const hasLongLines = lines.some(isTooLong);
  if (entered.length === 1 && !hasLongLines && first && 'pair' in first)
    return { kind: 'saved', pair: first.pair };
  if (entered.length === 1 && !hasLongLines && !first) return remark(`${editor.faults.repeated}.`);

  const others = added.filter((each) => 'text' in each);
  const faulty = others.find(({ fault }) => fault);
  const [pairs, repeats] = [added.length - others.length, entered.length - added.length];
  const sentences = compact([
    pairs > 0 && editor.pasted(pairs),
    repeats > 0 && editor.pastedRepeats(repeats),
    others.length > (faulty ? 1 : 0) && editor.pastedOthers(others.length),
    faulty?.fault && editor.keptBecause(quoted(faulty.text), editor.faults[faulty.fault]),
    hasLongLines && `${words.questions.lineTooLong}.`,
  ]);
  return remark(sentences.join(' '));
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
