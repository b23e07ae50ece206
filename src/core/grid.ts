// A cell is an index into the flat grid: 0 is top left, and they run in reading order.

export interface Shape {
  readonly columns: number;
  readonly rows: number;
}

/** A place as players name it, counted from 1. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

export const MAX_SIDE = 16;
export const MIN_CARDS = 2;
/** Two cards for each of the 94 ASCII symbols from `!` to `~`. */
export const MAX_CARDS = 188;

export function isWholeBetween(number: number, low: number, high: number): boolean {
  return Number.isInteger(number) && number >= low && number <= high;
}

/** How many cards fill a shape: an odd one leaves its last cell NIL. */
export function cardCount({ columns, rows }: Shape): number {
  const cells = columns * rows;
  return cells - (cells % 2);
}

export function isLegalShape(shape: Shape): boolean {
  return (
    isWholeBetween(shape.columns, 1, MAX_SIDE) &&
    isWholeBetween(shape.rows, 1, MAX_SIDE) &&
    isWholeBetween(cardCount(shape), MIN_CARDS, MAX_CARDS)
  );
}

export function requireLegalShape(shape: Shape): void {
  if (isLegalShape(shape)) return;
  throw new RangeError(
    `A board has sides of 1 to ${MAX_SIDE} and ${MIN_CARDS} to ${MAX_CARDS} cards, ` +
      `so it can't be ${shape.columns}x${shape.rows}`,
  );
}

/** The cell at a position, or undefined if that is off the grid. */
export function cellAt({ columns, rows }: Shape, { row, column }: Position): number | undefined {
  const inside = isWholeBetween(row, 1, rows) && isWholeBetween(column, 1, columns);
  return inside ? (row - 1) * columns + column - 1 : undefined;
}

export function positionOf({ columns }: Shape, cell: number): Position {
  return { row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 };
}

/** The numbers from 0 to `length - 1`. */
export function range(length: number): number[] {
  // This is several times quicker than `Array.from`, and nearly everything calls it.
  const numbers: number[] = [];
  while (numbers.length < Math.floor(length)) numbers.push(numbers.length);
  return numbers;
}
