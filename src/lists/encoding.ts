// From bytes to text. Excel saves plain CSV in its system's code page, and does not say which that is.

import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { range } from '../core/grid.ts';
import { CODE_PAGES, type CodePage } from '../decks/report.ts';

const LINES_COMPARED = 200;
/** A sample starts this close to its first letter beyond ASCII, so that the letter is in sight. */
const SAMPLE = /[ -~\t]{0,20}[\x80-\xff].{0,200}/;

/** The code page to read a file in: none if it is Unicode, and Western European unless the players name another. */
export function codePageOf(bytes: Buffer, answer?: string): CodePage | undefined {
  if (isUtf8(bytes) || getBOMEncoding(bytes)) return undefined;
  return CODE_PAGES.find((known) => known === answer) ?? 'windows-1252';
}

/** Stands for bytes that are no character in the file's encoding. */
export const DAMAGE = '\ufffd';

/** The text of a file, with `\n` for every line ending. */
export function decodeText(bytes: Buffer, answer?: string): string {
  return legacyHookDecode(bytes, codePageOf(bytes, answer) ?? 'utf-8').replace(/\r\n?/g, '\n');
}

export interface CodePageChoices {
  /** A line on which the choices differ. */
  readonly line: number;
  readonly choices: readonly { readonly encoding: CodePage; readonly sample: string }[];
}

/** The code pages that the file could be in, without any that would read just as an earlier one does. */
export function codePageChoices(bytes: Buffer): CodePageChoices {
  const lines = bytes.toString('latin1').split(/\r\n?|\n/);
  const foreign = [...lines.keys()]
    .filter((line) => /[\x80-\xff]/.test(lines[line] ?? ''))
    .slice(0, LINES_COMPARED);
  const samples = foreign.map((line) => Buffer.from(SAMPLE.exec(lines[line] ?? '')?.[0] ?? '', 'latin1'));
  const readings = CODE_PAGES.map((encoding) => ({
    encoding,
    // A sample may end in the middle of a character.
    texts: samples.map((sample) => legacyHookDecode(sample, encoding).replace(/(?<=.{99})\ufffd$/, '')),
  }))
    .filter(({ encoding, texts }) => encoding === 'utf-8' || !texts.join().includes(DAMAGE))
    .filter(
      ({ texts }, place, all) => all.findIndex((other) => other.texts.join() === texts.join()) === place,
    );
  // A line that is sound UTF-8 shows best whether the rest is only damaged.
  const sound = range(samples.length).filter((sample) => isUtf8(samples[sample] as Buffer));
  if (sound.length > 0)
    readings.sort((a, b) => Number(b.encoding === 'utf-8') - Number(a.encoding === 'utf-8'));
  // One line may not tell them all apart, so the commoner code pages narrow the choice first.
  const [best = 0] = readings.reduce(
    (candidates, { texts }) => {
      const differing = candidates.filter((sample) => texts[sample] !== readings[0]?.texts[sample]);
      return differing.length > 0 ? differing : candidates;
    },
    sound.length > 0 ? sound : range(samples.length),
  );
  return {
    line: (foreign[best] ?? 0) + 1,
    choices: readings.map(({ encoding, texts }) => ({ encoding, sample: texts[best] ?? '' })),
  };
}
