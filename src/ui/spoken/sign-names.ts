// What characters are called aloud.

// biome-ignore format: several to a line
export const SIGN_NAMES: Readonly<Record<string, string>> = {
  '!': 'exclamation mark', '"': 'double quote', '#': 'hash', $: 'dollar', '%': 'percent', '&': 'ampersand',
  "'": 'apostrophe', '(': 'open parenthesis', ')': 'close parenthesis', '*': 'star', '+': 'plus',
  ',': 'comma', '-': 'hyphen', '.': 'dot', '/': 'forward slash', ':': 'colon', ';': 'semicolon',
  '<': 'less than', '=': 'equals', '>': 'greater than', '?': 'question mark', '@': 'at sign',
  '[': 'open square bracket', '\\': 'backslash', ']': 'close square bracket', '^': 'caret',
  _: 'underscore', '`': 'grave accent', '{': 'open curly brace', '|': 'vertical bar',
  '}': 'close curly brace', '~': 'tilde',
  '×': 'times', '÷': 'divided by', '−': 'minus', '√': 'root', '²': 'squared', '³': 'cubed', '°': 'degrees',
  '≤': 'at most', '≥': 'at least', '≠': 'is not', '£': 'pound', '€': 'euro', '→': 'arrow',
  '–': 'dash', '—': 'long dash',
};

/** Between two numbers, these are read as in a sum. */
// biome-ignore format: one line
export const OPERATORS: Readonly<Record<string, string>> = {
  x: 'times', '*': 'times', '·': 'times', '-': 'minus', '–': 'minus', '/': 'over', '^': 'to the power of', ':': 'colon',
};

// biome-ignore format: several to a line
export const ACCENT_NAMES: Readonly<Record<string, string>> = {
  '\u0300': 'grave', '\u0301': 'acute', '\u0302': 'circumflex', '\u0303': 'tilde', '\u0304': 'macron',
  '\u0308': 'umlaut', '\u030a': 'ring', '\u030c': 'caron', '\u0327': 'cedilla',
};

/** Nearly every letter rhymes with another, so each has its word. */
// biome-ignore format: several to a line
export const LETTER_WORDS = [
  'Alpha', 'Bravo', 'Charlie', 'Delta', 'Echo', 'Foxtrot', 'Golf', 'Hotel', 'India', 'Juliet', 'Kilo', 'Lima',
  'Mike', 'November', 'Oscar', 'Papa', 'Quebec', 'Romeo', 'Sierra', 'Tango', 'Uniform', 'Victor', 'Whiskey',
  'Xray', 'Yankee', 'Zulu',
];
