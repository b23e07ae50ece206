// Decides what stands between the two sides of a line.
import { quoted } from '../../text/safe.ts';
import { DeckFault } from '../deck.ts';
import { Ambiguity, type Doubt, type Way } from './ambiguity.ts';
import { type NumberedLine, sampleOf, shareOf } from './sheet.ts';
import { ARROW, COLON, DASH, EQUALS, GAP, parts, SIGNS, type Sign, signFor, splitOnce } from './signs.ts';

/** A spreadsheet's character between cells, or a sign that was typed. */
export type Separator = string | Sign;

export const DELIMITERS = ['\t', '|', ';', ','];
const MIXED: Sign = {
  text: 'the sign on each line',
  patterns: [ARROW, EQUALS, DASH, COLON].flatMap(({ patterns }) => patterns.slice(0, 2)),
};

interface Candidate {
  readonly separator: Separator;
  /** Of the lines, those that it parts. */
  readonly share: number;
}

/** Undefined for a list of single items. */
export function chooseSeparator(
  all: readonly NumberedLine[],
  isCsv: boolean,
  doubt: Doubt,
): Separator | undefined {
  const lines = sampleOf(all);
  const texts = lines.map(({ text }) => text.slice(0, 1000).replace(/"[^"]*"/g, 'x'));
  const candidates = [...DELIMITERS, ...SIGNS, MIXED].map((separator) => ({
    separator,
    share: shareOf(texts, (text) =>
      typeof separator === 'string' ? cellCount(text, separator) > 1 : parts(text, separator),
    ),
  }));
  const major = candidates.filter(({ share }) => share > 0.5);
  // Gaps and mixed signs count only where nothing else does.
  const usual = major.filter(({ separator }) => separator !== GAP && separator !== MIXED);
  if (usual.length === 0)
    return major.at(-1)?.separator ?? requireSingleItems(lines, texts, candidates, doubt);

  const [best, rival] = narrowDown(usual, texts, isCsv).map(({ separator }) => separator);
  if (!best || !rival) return best;
  const line =
    lines.find(({ text }) => sidesOf(text, best).length > 1 && sidesOf(text, rival).length > 1) ?? lines[0];
  const cause = `the sides could be split at ${separatorName(best)} or at ${separatorName(rival)}`;
  throw new Ambiguity(
    cause,
    line?.line,
    'Where do the two sides part?',
    [best, rival].map((each) => wayFor(each, line?.text)),
  );
}

/** Each rule in turn keeps the candidates that it prefers, if there are any. */
function narrowDown(
  candidates: readonly Candidate[],
  texts: readonly string[],
  isCsv: boolean,
): readonly Candidate[] {
  const most = (among: readonly Candidate[]): number => Math.max(0, ...among.map(({ share }) => share));
  const holding = (part: string): string[] => texts.filter((text) => text.includes(part));
  const isPunctuation = (separator: Separator): boolean =>
    (separator === ',' || separator === ';') &&
    shareOf(holding(separator), (text) => text.includes(`${separator} `)) > 0.5;
  const isDecimal = (separator: Separator): boolean =>
    separator === ',' && shareOf(holding(','), (text) => !/(?<!\d),|,(?!\d)/.test(text)) > 0.5;
  const isSpaced = (separator: Separator): boolean =>
    typeof separator !== 'string' &&
    (separator === ARROW ||
      shareOf(texts, (text) =>
        Boolean(separator.patterns[0]?.test(text) || (separator === COLON && text.includes(': '))),
      ) > 0.25);
  const isEven = (separator: Separator): boolean =>
    typeof separator !== 'string' ||
    new Set(holding(separator).map((text) => text.split(separator).length)).size === 1;
  const hasSign = (among: readonly Candidate[], share: number): boolean =>
    among.some(
      (other) =>
        isSpaced(other.separator) && other.share >= 0.75 * share && !(isCsv && other.separator === EQUALS),
    );

  const rules: ((candidate: Candidate, among: readonly Candidate[]) => boolean)[] = [
    // A tab is never text.
    ({ separator, share }, among) => separator === '\t' && share >= 0.9 * most(among),
    ({ separator }, among) => !(isDecimal(separator) && among.some((other) => other.separator === ';')),
    ({ separator, share }, among) => !(isPunctuation(separator) && hasSign(among, share)),
    ({ separator, share }, among) => share >= (isSpaced(separator) && !isCsv ? 0.9 : 1) * most(among),
    ({ separator }) => separator === '|',
    ({ separator }) => isCsv && typeof separator === 'string',
    ({ separator }) => isSpaced(separator),
    ({ separator }) => !isPunctuation(separator),
    ({ separator }) => isEven(separator),
    ({ separator }) => separator === ARROW,
    ({ separator }, among) =>
      separator === EQUALS && among.every((other) => typeof other.separator !== 'string'),
    // A colon with no space, as in `12:30,half past`, is text beside a delimiter.
    ({ separator }) => separator !== COLON || isSpaced(separator),
    ({ share }, among) => share === most(among),
  ];
  return rules.reduce((among, prefers) => {
    const kept = among.filter((candidate) => prefers(candidate, among));
    return kept.length > 0 ? kept : among;
  }, candidates);
}

/** A list of single items may hold a few commas, but many lines with a sign are a list gone wrong. */
function requireSingleItems(
  lines: readonly NumberedLine[],
  texts: readonly string[],
  candidates: readonly Candidate[],
  doubt: Doubt,
): undefined {
  const isText = (separator: Separator): boolean =>
    separator === GAP || (separator === ',' && !texts.some((text) => /\S,[^\s\d,]/.test(text)));
  const telling = candidates.find(
    ({ separator, share }) =>
      share >= (separator === '\t' || separator === EQUALS ? 0.1 : 0.3) && !isText(separator),
  );
  if (telling) {
    const lone = lines.find(({ text }) => sidesOf(text, telling.separator).length < 2);
    throw new DeckFault(
      `most lines, such as ${quoted(lone?.text ?? '')}, do not have two sides; put a pair on each line, as in dog = perro`,
      lone?.line,
    );
  }
  const isUnfinished = (mark: string): boolean =>
    shareOf(texts, (text) => text.includes(mark)) > 0.5 &&
    (mark === '=' || texts.some((text) => cellCount(text, mark) > 1));
  if (['=', '\t', ';', ','].some(isUnfinished)) {
    throw new DeckFault(
      'most lines are half a pair; add their other sides',
      lines.find(({ text }) => /[=\t;,]\s*$/.test(text))?.line,
    );
  }
  const inEach = ['-', ' '].find(
    (sign) => lines.length >= 4 && shareOf(texts, (text) => cellCount(text, sign) === 2) >= 0.9,
  );
  const [first] = lines;
  if (inEach && first) {
    const whole = { answers: { separator: '\t' }, name: 'Each line is one item', sample: first.text };
    const sign = signFor(inEach);
    doubt(
      new Ambiguity(
        `each line was read as one item, but could be split at ${separatorName(sign)}`,
        first.line,
        'Is each line a pair?',
        [whole, wayFor(sign, first.text)],
      ),
    );
  }
  return undefined;
}

function cellCount(text: string, delimiter: string): number {
  return text.split(delimiter).filter((cell) => cell.trim()).length;
}

function sidesOf(text: string, separator: Separator): string[] {
  const sides =
    typeof separator === 'string'
      ? text.split(separator)
      : (splitOnce(text, separator)?.slice(0, 2) ?? [text]);
  return sides.map((side) => side.trim()).filter(Boolean);
}

function wayFor(separator: Separator, text = ''): Way {
  const typed =
    typeof separator === 'string' ? separator : separator.text === GAP.text ? ' ' : separator.text;
  const sample = sidesOf(text, separator)
    .map((side) => `[${side}]`)
    .join(' ');
  return { answers: { separator: typed }, name: `At ${separatorName(separator)}`, sample };
}

/** With `lines`, a sign is named as it is written there. */
export function separatorName(separator: Separator, lines: readonly NumberedLine[] = []): string {
  if (typeof separator === 'string') return separator === '\t' ? 'tabs' : `"${separator}"`;
  if (separator === MIXED) return separator.text;
  if (separator.text === GAP.text) return 'spaces';
  const written =
    separator === EQUALS ? undefined : lines.slice(0, 20).findLast(({ text }) => parts(text, separator));
  return quoted((written && splitOnce(written.text, separator)?.[2]) || separator.text);
}
