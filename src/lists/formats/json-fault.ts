// Where a text stops being JSON, and why. Node's own parser does not always tell the place.

import { printParseErrorCode, visit } from 'jsonc-parser';
import { DeckFault, type JsonSlip } from '../../decks/fault.ts';
import { quoted } from '../../text/safe.ts';

export function jsonFault(text: string): DeckFault {
  try {
    const onError = (code: number, offset: number): never => {
      throw faultAt(text, offset, printParseErrorCode(code));
    };
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    if (error instanceof DeckFault) return error;
    if (!(error instanceof RangeError)) throw error;
  }
  // It is nested deeper than a parser can follow.
  return new DeckFault((words) => words.tooManyCells);
}

function faultAt(text: string, offset: number, error: string): DeckFault {
  const before = text.slice(0, offset).trimEnd();
  const [token = ''] = /^\S*/.exec(text.slice(offset, offset + 20)) ?? [];
  const slip = slipIn(before, token, error);
  // These slips are noticed only at the next token, which may be lines further on.
  const upToIt = slip && slip !== 'openQuote' ? before : text.slice(0, offset);
  const line = upToIt.split('\n').length;
  return new DeckFault(
    (words) => words.notJson(slip ? words.jsonSlips[slip] : words.outOfPlace(quoted(token))),
    line,
  );
}

function slipIn(before: string, token: string, error: string): JsonSlip | undefined {
  if (error === 'UnexpectedEndOfString') return 'openQuote';
  if (token === '') return 'openBracket';
  if (before.endsWith(',') && /^[\]},]/.test(token)) return 'extraComma';
  return error === 'CommaExpected' && /^["[{]/.test(token) ? 'noComma' : undefined;
}
