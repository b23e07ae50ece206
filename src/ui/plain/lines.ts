import { MAX_LINE } from '../answers.ts';

// Enough to tell that a line is too long, even if each character takes two UTF-16 units.
const HELD = 2 * MAX_LINE + 2;

/** Splits input into lines, holding only the start of a long one. Node's readline would hold it whole. */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  // It drops a byte-order mark, and joins characters that are split between chunks.
  const decoder = new TextDecoder();
  let line = '';
  let endedOnReturn = false;
  for await (const chunk of input) {
    const text = decoder.decode(chunk, { stream: true });
    const pieces = text.slice(endedOnReturn && text.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    endedOnReturn = text.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      line += piece.slice(0, HELD - line.length);
    }
  }
  line += decoder.decode();
  if (line !== '') yield line;
}
