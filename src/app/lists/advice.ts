// What to type on the command line: the options that settle how a list is read, and the command to share it.

import { basename, dirname } from 'node:path';
import { type Deck, hasTwoSides, type ReadOptions } from '../../decks/deck.ts';
import type { DeckFault } from '../../decks/fault.ts';
import { WIDE_GAP } from '../../decks/report.ts';
import { canBeLearned } from '../../history/learning/evidence.ts';
import { answerFor, byPlace, columnText } from '../../lists/guess/columns.ts';
import type { Decision } from '../../lists/guess/decisions.ts';
import type { List } from '../../lists/open.ts';
import type { Host } from '../../terminal/host.ts';
import { compact } from '../../text/collections.ts';
import { printable, quoted } from '../../text/safe.ts';
import { splitText } from '../../ui/list-summary.ts';
import { ENGLISH, type Words } from '../../ui/words/english.ts';
import { commandElsewhere, shellWord } from '../shell.ts';

export const ADVICE_ON_CODE_PAGE =
  'it is not Unicode, so it was read as Windows-1252; if its letters look wrong, add --encoding with its code page, such as windows-1250, or save it as CSV UTF-8';

/** What to add to the command to settle a decision. It is about options, so it is in English, as they are. */
export function adviceOn(decision: Decision): string {
  switch (decision.topic) {
    case 'sheet': {
      const names = decision.choices.filter(({ isLikely }) => isLikely).map(({ name }) => quoted(name));
      return `it has ${names.length} sheets with pairs (${names.join(', ')}); add --sheet with a name or a number`;
    }
    case 'part': {
      const options = decision.choices
        .filter(({ isLikely }) => isLikely)
        .map(({ name }) => `--sheet ${quoted(name)}`);
      return `its pairs are in ${options.length} parts; add ${options.join(' or ')}`;
    }
    case 'anySign':
      return 'some lines have another sign between their sides; use one sign on every line, or choose Other signs in the preview';
    case 'encoding':
      return ADVICE_ON_CODE_PAGE;
    case 'separator': {
      const rivals = decision.choices.slice(0, 2);
      const flags = rivals.map(({ options }) => flagsFor(options)?.join(' ')).filter(Boolean);
      return `it could be read ${rivals.map(({ split }) => splitText(split, ENGLISH)).join(', or ')}; add ${flags.join(' or ')}`;
    }
    case 'header':
      return `${quoted(decision.sample.join(' = '))} could be a header or a pair; add ${decision.hasHeader ? '--header or --no-header' : '--no-header or --header'}`;
    default: {
      const columns =
        decision.topic === 'columns'
          ? decision.choices.filter(({ isPlausible }) => isPlausible).sort(byPlace)
          : [];
      const example = 'sides' in decision ? answerFor(decision.sides, decision.choices) : '';
      return `it has ${columns.length} columns that could be sides (${columns.slice(0, 10).map(columnText).join(', ')}); add --columns with two of them, as in --columns ${quoted(example)}`;
    }
  }
}

const MOST_PARTS_TRIED = 3;

/** The list's fault, with an option under which the file would play, if one is found. */
export function withRemedy(
  list: List,
  fault: DeckFault,
  read: (options: ReadOptions) => List | undefined,
): DeckFault {
  for (const remedy of list.decisions.flatMap((decision) => remediesFrom(decision, list))) {
    const mended = read({ ...list.file, ...remedy });
    const flags = flagsFor(remedy)?.join(' ');
    if (mended && flags && hasTwoSides(mended.pairs))
      return fault.followedBy(`; or add ${flags}, which gives ${ENGLISH.pairs(mended.pairs.length)}`);
  }
  return fault;
}

function remediesFrom(decision: Decision, { report, file, pairs }: List): ReadOptions[] {
  if (decision.topic === 'sheet' || decision.topic === 'part')
    return decision.choices.slice(1, 1 + MOST_PARTS_TRIED).map(({ name }) => ({ sheet: name }));
  // A list whose lines were understood, and are only too long or the like, is not helped by cutting them elsewhere.
  const isMisread = report.leftOut.some(([reason]) =>
    ['no-separator', 'half-pair', 'extra-column'].includes(reason),
  );
  if (decision.topic !== 'separator' || file.separator || !isMisread) return [];
  const atSigns = decision.choices.filter(
    ({ options, linesSplit }) => options.separator && options.separator !== ' ' && linesSplit >= pairs.length,
  );
  const [best] = atSigns.sort((a, b) => b.linesSplit - a.linesSplit);
  return best ? [best.options] : [];
}

/** The command line's words for a reading. Undefined, if there are none, or if a shell could not be trusted with them. */
function flagsFor(chosen: ReadOptions): string[] | undefined {
  const {
    sheet,
    separator,
    layout,
    header,
    columns,
    encoding,
    numbered,
    skip,
    lastCell,
    continued,
    keepLong,
  } = chosen;
  // No option tells a wide gap from a space, but `space` too splits at a gap first.
  const sign = layout === 'items' || separator === '\t' ? 'tab' : separator?.replace(/^ +$/, 'space');
  const options = Object.entries({ sheet, encoding, separator: sign, columns }).flatMap(([name, value]) =>
    value ? [`--${name}`, shellWord(value)] : [],
  );
  if (header !== undefined) options.push(header ? '--header' : '--no-header');
  const hasNoOption =
    numbered !== undefined ||
    skip ||
    lastCell ||
    continued ||
    keepLong ||
    (layout !== undefined && layout !== 'items');
  return !hasNoOption && options.every((word) => word !== undefined) ? options : undefined;
}

/** What to send, and the commands that work beside it on another computer. */
export function sharingLines(
  list: Deck & Pick<List, 'file' | 'hasOtherSheets'>,
  host: Host,
  { lists }: Words,
): string[] {
  const { file, pictures } = list;
  const name = basename(file.path);
  // A bare name could be taken for a built-in deck or for an option.
  const path = shellWord(/^[\w -]+$|^-/.test(name) ? `./${name}` : name);
  const flags = flagsFor(file);
  if (list.hasOtherSheets) return [lists.otherSheetsToShare];
  if (!path) return [lists.renameToShare];
  if (!flags || file.separator === WIDE_GAP) return [lists.sameAnswersToShare];
  const command = (verb: string): string => [commandElsewhere(host), verb, path, ...flags].join(' ');
  return compact([
    lists.toShare(printable(pictures?.size ? dirname(file.path) : file.path)),
    lists.toShareAsGame(command('deck')),
    canBeLearned(list) && lists.toShareAsLesson(command('learn')),
  ]);
}
