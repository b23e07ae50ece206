// Files that hold words, but not as pairs that could be read rightly.
import { DeckFault } from '../deck.ts';

const AS_CSV = 'copy its pairs into a spreadsheet, and save that as CSV';
export const EXPORT_NOTES = "it holds Anki's rendered cards; export Notes in Plain Text instead";

const PROGRAM_DATA =
  /^\s*(?:(?:\w+ ){0,3}= *)?(?:\[\s*)*(?:\{\s*["'][^\n]*?["']\s*:|\[\s*\(?["'][^\n]*?["']\s*,)/;

export function refuseUnplayable(text: string): void {
  const start = text.slice(0, 20_000);
  if (/<hr id="*answer|\[\[type:|\.card ?\{/i.test(start)) throw new DeckFault(EXPORT_NOTES);
  if (/^\s*<(table[\s>]|!doctype|html[\s>])/i.test(start) && hasHtmlTable(text)) throw htmlTableFault();
  if (/^\s*<(\?xml|!doctype html|html)[^<>]*>\s*</i.test(start))
    throw new DeckFault(`it is a web page or XML; ${AS_CSV}`);
  if (PROGRAM_DATA.test(start.slice(0, 500)))
    throw new DeckFault(`it is JSON or a program's data; ${AS_CSV}`);
}

export function hasHtmlTable(text: string): boolean {
  return /<table[\s>]/i.test(text) && /<\/t[dh]>/i.test(text);
}

export function htmlTableFault(): DeckFault {
  return new DeckFault(`its words are in an HTML table; ${AS_CSV}`);
}
