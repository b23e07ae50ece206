import { MAX_LINE } from '../game/answers.ts';

const RETURN = 0x0d;
const NEWLINE = 0x0a;
// Enough to tell that a line is too long, even after a byte-order mark and at four bytes a character.
const HELD_BYTES = 4 * (MAX_LINE + 2);

/** Splits input into lines, holding only the start of a long one. Node's readline would hold it whole. */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  // It drops a byte-order mark.
  const decoder = new TextDecoder();
  const held = new Uint8Array(HELD_BYTES);
  let length = 0;
  let previous = 0;
  for await (const chunk of input) {
    for (const byte of chunk) {
      const endsCrLf = previous === RETURN && byte === NEWLINE;
      previous = byte;
      if (endsCrLf) continue;
      if (byte === RETURN || byte === NEWLINE) {
        yield decoder.decode(held.subarray(0, length));
        length = 0;
      } else if (length < HELD_BYTES) held[length++] = byte;
    }
  }
  if (length > 0) yield decoder.decode(held.subarray(0, length));
}
