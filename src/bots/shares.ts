/**
 * Rows of the pairs that each seat can expect, starting with the seat that is to move. They lie in one
 * flat array, because making thousands of small ones would slow the expert's first pick.
 */
export class Shares {
  readonly #seats: number;
  readonly #table: Float64Array;

  constructor(rows: number, seats: number) {
    this.#seats = seats;
    this.#table = new Float64Array(rows * seats);
  }

  get(row: number, seat: number): number {
    return this.#table[row * this.#seats + seat] ?? 0;
  }

  fill(row: number, share: number): void {
    this.#table.fill(share, row * this.#seats, (row + 1) * this.#seats);
  }

  /** Adds one way for a turn to go: `mover` is next to move, and takes `pairs` before row `next` follows. */
  add(row: number, chance: number, mover: 0 | 1, pairs: number, next: number): void {
    const table = this.#table;
    const seats = this.#seats;
    for (let seat = 0; seat < seats; seat++) {
      const to = row * seats + ((mover + seat) % seats);
      const share = table[next * seats + seat] ?? 0;
      table[to] = (table[to] ?? 0) + chance * (seat === 0 ? share + pairs : share);
    }
  }
}
