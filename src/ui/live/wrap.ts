import { wrapAnsi } from 'fast-wrap-ansi';
import { widthOf } from '../text.ts';

/** Slow to make, and seldom needed. */
let segmenter: Intl.Segmenter | undefined;

/** Breaks at spaces only, so a long word may stick out. */
export function wrapWords(text: string, width: number): string[] {
  return widthOf(text) <= width ? [text] : wrapAnsi(text, width).split('\n');
}

/** Fills each line, and breaks anywhere but inside a letter or an emoji. */
export function wrapAnywhere(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  segmenter ??= new Intl.Segmenter();
  const lines: string[] = [];
  let line = '';
  for (const { segment } of segmenter.segment(text)) {
    if (line !== '' && widthOf(line + segment) > width) {
      lines.push(line);
      line = '';
    }
    line += segment;
  }
  return [...lines, line];
}

export function fitsIn(lines: readonly string[], width: number, height: number): boolean {
  return lines.length <= height && lines.every((line) => widthOf(line) <= width);
}

/** Keeps words whole where there is room for that. */
export function wrap(text: string, width: number, height = Infinity): string[] {
  const lines = wrapWords(text, width);
  return fitsIn(lines, width, height) ? lines : wrapAnywhere(text, width);
}
