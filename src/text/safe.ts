// Text from players and files is checked and made harmless here.

// What a terminal obeys rather than shows: control codes, line breaks, changes of direction, and
// halves of surrogate pairs.
const controls = (): RegExp => /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

/** Unicode's tables are slow to load, so the other functions ask this first. Most text is plain ASCII. */
export function isAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

export function hasControls(text: string): boolean {
  return !isAscii(text) && controls().test(text);
}

export function printable(text: string): string {
  return isAscii(text) ? text : text.replace(controls(), (control) => (control === '\t' ? ' ' : '?'));
}

export function visible(text: string): string {
  return isAscii(text) ? text : text.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}

/** Someone's text, cut to a length that suits a message. */
export function quoted(text: string): string {
  const start = [...text.slice(0, 100)].slice(0, 50).join('');
  return `"${printable(start)}${start === text ? '' : '...'}"`;
}
