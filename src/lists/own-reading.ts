// An own list as a deck. Nothing is guessed, but a damaged line is named.

import { canDeal } from '../decks/deal.ts';
import { MIN_PAIRS, type Pair, pairKey, type ReadOptions, sidesOf } from '../decks/deck.ts';
import { faceFault } from '../decks/faces.ts';
import { DeckFault } from '../decks/fault.ts';
import type { Reason } from '../decks/report.ts';
import { addTo } from '../text/collections.ts';
import { quoted } from '../text/safe.ts';
import type { IsPicture } from './markup.ts';
import type { OwnList, PairFault } from './own-list.ts';
import type { Reading } from './reading.ts';

const REASONS: Record<PairFault, Reason> = {
  noSign: 'half-pair',
  halfPair: 'half-pair',
  tooLong: 'long',
  unprintable: 'unprintable',
};

/** Throws a `DeckFault` for options that make no sense for it. */
export function readOwn(list: OwnList, options: ReadOptions, isPicture: IsPicture): Reading {
  const isTurned = isTurnedRound(options);
  const pairs = new Map<string, Pair>();
  const leftOut = new Map<Reason, number[]>();
  const skipped = { comment: 0, repeat: 0 };
  for (const { number, pair, fault } of list.lines) {
    const namesNoPicture = pair && sidesOf([pair]).some((side) => faceFault(side) && !isPicture(side));
    if (fault || namesNoPicture) addTo(leftOut, REASONS[fault ?? 'tooLong'], number);
    else if (!pair) skipped.comment++;
    else {
      if (pairs.has(pairKey(pair))) skipped.repeat++;
      pairs.set(pairKey(pair), isTurned ? { front: pair.back, back: pair.front } : pair);
    }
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
      skipped,
      leftOut: [...leftOut],
      dropped: [],
    },
    decisions: [],
    omitted: () => [],
    entries: () => list.lines.map(({ number, pair, text }) => ({ line: number, pair, text })),
    isPlain: true,
    fault: canDeal(played) ? undefined : tooFew,
  };
}

function isTurnedRound({ sheet, columns = '1,2', header, separator = '\t' }: ReadOptions): boolean {
  if (sheet) throw new DeckFault((words) => words.hasNoSheets);
  if (header || !['\t', '='].includes(separator)) throw new DeckFault((words) => words.optionsForOwnList);
  const unknown = columns.split(',').find((column) => column !== '1' && column !== '2');
  if (unknown) throw new DeckFault((words) => words.noSuchColumn(quoted(unknown), ['1', '2']));
  return columns === '2,1';
}
