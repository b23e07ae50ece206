import { QUADRANTS } from '../src/ui/terminal/block-drawing.ts';

/** The rectangles that a block character inks, each as left, top, width and height in shares of its cell. */
export function blocksOf(character: string): number[][] | undefined {
  const quarters = QUADRANTS.indexOf(character);
  if (quarters > 0) {
    return [0, 1, 2, 3]
      .filter((at) => (quarters >> at) % 2 === 1)
      .map((at) => [(at % 2) / 2, Math.floor(at / 2) / 2, 0.5, 0.5]);
  }
  const [lower, left] = ['▁▂▃▄▅▆▇', '▏▎▍▌▋▊▉'].map((eighths) => (eighths.indexOf(character) + 1) / 8);
  if (lower > 0) return [[0, 1 - lower, 1, lower]];
  return left > 0 ? [[0, 0, left, 1]] : undefined;
}
