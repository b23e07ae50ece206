import { isWholeBetween } from './grid.ts';

const FIRST_SYMBOL = '!'.charCodeAt(0);
const LAST_SYMBOL = '~'.charCodeAt(0);

/** One card. Its id is its own, its value decides a match, and its face is what players see. */
export class MemoryCard {
  readonly #id: number;
  readonly #value: number;
  readonly #face: string;
  #flipped = false;

  /** A face-down card. By default ids 0 and 1 are a pair showing `!`, 2 and 3 show `"`, and so on. */
  constructor(id: number, value: number = Math.floor(id / 2), face?: string) {
    if (!isWholeBetween(id, 0, Infinity) || !isWholeBetween(value, 0, Infinity)) {
      throw new RangeError(`A card's id and value are whole numbers from 0, not ${id} and ${value}`);
    }
    this.#id = id;
    this.#value = value;
    this.#face = face ?? symbolFor(value);
  }

  getId(): number {
    return this.#id;
  }

  getValue(): number {
    return this.#value;
  }

  /** The face, whichever way up the card lies. */
  getFace(): string {
    return this.#face;
  }

  toggleFlipped(): void {
    this.#flipped = !this.#flipped;
  }

  isFlipped(): boolean {
    return this.#flipped;
  }

  /** The face if the card is up, otherwise one space. */
  displayCard(): string {
    return this.#flipped ? this.#face : ' ';
  }
}

function symbolFor(value: number): string {
  if (FIRST_SYMBOL + value > LAST_SYMBOL) throw new RangeError(`ASCII has no symbol for the value ${value}`);
  return String.fromCharCode(FIRST_SYMBOL + value);
}
