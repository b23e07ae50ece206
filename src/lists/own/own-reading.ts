// An own list as a deck. Nothing is guessed, but a damaged line is named.

import { canDeal } from '../../decks/deal.ts';
import { FOLDER_LIST, MIN_PAIRS, type Pair, pairKey, type ReadOptions, sidesOf } from '../../decks/deck.ts';
import { faceFault } from '../../decks/faces.ts';
import { DeckFault } from '../../decks/fault.ts';
import type { Reason } from '../../decks/report.ts';
import { PICTURE_FILE } from '../../pictures/inspect.ts';
import { quoted } from '../../text/safe.ts';
import { codePageOf, decodeText } from '../encoding.ts';
import type { IsPicture } from '../formats/markup.ts';
import type { ListFile } from '../formats/part.ts';
import { encodingDecisions } from '../guess/decisions.ts';
import { lossesIn, type Omitted } from '../left-out.ts';
import type { Reading } from '../reading.ts';
import { type PairFault, pairsIn, parseOwnList, splitOwnList } from './own-list.ts';

const REASONS: Record<PairFault, Reason> = {
  noSign: 'no-separator',
  halfPair: 'half-pair',
  tooLong: 'long',
  unprintable: 'unprintable',
  damaged: 'damaged',
};

/** Undefined, if the bytes are any other list. Throws a `DeckFault` for options that make no sense for it. */
export function readOwn({ bytes, name, isPicture }: ListFile, options: ReadOptions): Reading | undefined {
  const texts = splitOwnList(decodeText(bytes, options.encoding));
  const list = texts && parseOwnList(texts);
  // One that a spreadsheet has saved again, with commas, is read like any other list.
  if (!list || (list.lines.length > 0 && pairsIn(list).length === 0)) return undefined;
  const isTurned = isTurnedRound(options);
  // In any other list, a side such as `pink.png` may be meant as text.
  const isOfPhotos = name === FOLDER_LIST || sidesOf(pairsIn(list)).some(isPicture);
  const pairs = new Map<string, Pair>();
  const omitted: Omitted[] = [];
  for (const { number: line, text, pair, fault } of list.lines) {
    const reason = fault ? REASONS[fault] : pair && whyUnplayable(pair, isOfPhotos, isPicture);
    if (reason || !pair) {
      omitted.push({ line, text, reason: reason ?? 'comment' });
      continue;
    }
    if (pairs.has(pairKey(pair))) omitted.push({ line, text, reason: 'repeat' });
    pairs.set(pairKey(pair), isTurned ? { front: pair.back, back: pair.front } : pair);
  }
  const played = [...pairs.values()];
  const tooFew = new DeckFault((words) =>
    played.length < MIN_PAIRS ? words.tooFew(played.length) : words.allShareAFace,
  );
  return {
    ownName: list.name,
    pairs: played,
    report: {
      pairs: played.length,
      split: { by: 'separator', separator: '\t' },
      columns: isTurned ? [2, 1] : undefined,
      codePage: codePageOf(bytes, options.encoding),
      ...lossesIn(omitted),
    },
    decisions: encodingDecisions(bytes, options),
    omitted: () => omitted,
    copy: () => list.lines.map(({ pair, text }) => pair ?? text),
    isPlain: true,
    fault: canDeal(played) ? undefined : tooFew,
  };
}

export function whyUnplayable(
  pair: Pair,
  isOfPhotos: boolean,
  isPicture: IsPicture,
): 'media' | 'long' | undefined {
  const texts = sidesOf([pair]).filter((side) => !isPicture(side));
  if (isOfPhotos && texts.some((side) => PICTURE_FILE.test(side))) return 'media';
  return texts.some(faceFault) ? 'long' : undefined;
}

function isTurnedRound({ sheet, columns = '1,2', header, separator = '\t' }: ReadOptions): boolean {
  if (sheet) throw new DeckFault((words) => words.hasNoSheets);
  if (header || !['\t', '='].includes(separator)) throw new DeckFault((words) => words.optionsForOwnList);
  const unknown = columns.split(',').find((column) => column !== '1' && column !== '2');
  if (unknown) throw new DeckFault((words) => words.noSuchColumn(quoted(unknown), ['1', '2']));
  return columns === '2,1';
}
