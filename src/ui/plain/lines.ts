import { MAX_LINE } from '../answers.ts';

// Enough to tell that a line is too long, even if each character takes two UTF-16 units.
const HELD = 2 * MAX_LINE + 2;

/** Splits input into lines, holding only the start of a long one. Node's readline would hold it whole. */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  // It drops a byte-order mark, and joins characters that are split between chunks.
  const decoder = new TextDecoder();
  let line = '';
  let afterReturn = false;
  for await (const chunk of input) {
    for (const character of decoder.decode(chunk, { stream: true })) {
      const endsCrLf = afterReturn && character === '\n';
      afterReturn = character === '\r';
      if (endsCrLf) continue;
      if (character === '\r' || character === '\n') {
        yield line;
        line = '';
      } else if (line.length < HELD) line += character;
    }
  }
  line += decoder.decode();
  if (line !== '') yield line;
}
