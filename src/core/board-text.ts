import { range, type Shape } from './grid.ts';

/**
 * The grid of the symbols specification. `shown` has a text for each card, and later cells are NIL.
 * The core can't know how wide a terminal draws other scripts, so a caller that does may say.
 */
export function boardText(
  { columns, rows }: Shape,
  shown: readonly string[],
  widestFace: number,
  widthOf: (text: string) => number = (text) => text.length,
): string {
  const centred = (text: string): string => {
    const spare = widestFace + 2 - widthOf(text);
    return ' '.repeat(Math.floor(spare / 2)) + text + ' '.repeat(Math.ceil(spare / 2));
  };
  const line = (label: string, textAt: (column: number) => string): string => {
    const cells = range(columns).map((column) => `${centred(textAt(column))}|`);
    return `${label.padStart(String(rows).length)} |${cells.join('')}`;
  };
  const heading = line('', (column) => String(column + 1));
  const body = range(rows).map((row) =>
    line(String(row + 1), (column) => shown[row * columns + column] ?? 'NIL'),
  );
  return [heading, ...body].map((text) => `${text}\n${'-'.repeat(heading.length)}`).join('\n');
}
