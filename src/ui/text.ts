// Text from players and files is measured, checked and made harmless here.
import stringWidth from 'fast-string-width';

// What a terminal obeys rather than shows: control codes, line breaks, changes of direction, and
// halves of surrogate pairs.
const CONTROLS = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
// These take no room on a terminal, but the width library counts them.
const ZERO_WIDTH = /[\u200b\u200c\u200e\u200f\u2060\ufeff]/g;

/** The number of terminal columns that the text fills. Colour codes fill none. */
export function widthOf(text: string): number {
  return stringWidth(text.normalize().replace(ZERO_WIDTH, ''));
}

export function hasControls(text: string): boolean {
  return text.search(CONTROLS) >= 0;
}

export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => (control === '\t' ? ' ' : '?'));
}

export function visible(text: string): string {
  return text.replace(INVISIBLE, '');
}

/** Someone's text, cut to a length that suits a message. */
export function quoted(text: string): string {
  const start = [...text.slice(0, 100)].slice(0, 50).join('');
  return `"${printable(start)}${start === text ? '' : '...'}"`;
}

export function centred(text: string, width: number): string {
  const spare = Math.max(0, width - widthOf(text));
  return ' '.repeat(Math.floor(spare / 2)) + text + ' '.repeat(Math.ceil(spare / 2));
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

export function isUtf8Locale(): boolean {
  const { LC_ALL, LC_CTYPE, LANG } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG;
  // Windows sets no locale, and Node writes Unicode to its console.
  return locale ? /utf-?8/i.test(locale) : process.platform === 'win32';
}

export function complain(message: string): void {
  process.stderr.write(`memory-game: ${printable(message)}\n`);
}
