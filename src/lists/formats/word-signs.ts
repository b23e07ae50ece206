// The signs of fonts such as Symbol and Wingdings. Their codes mean nothing without the font.

import { UNREADABLE } from '../table.ts';

/** Stands for any font's bullet, which is known to be no text only at the start of a paragraph. */
export const BULLET = '\uf0a7';

/** Each font's codes, as the characters of Latin-1, and under them what it shows for each. */
const SYMBOL = {
  codes: 'abcdefghijklmnopqrstuvwxyzDFGLPQSWXY-\xa3\xa5\xab\xac\xae\xb0\xb1\xb3\xb4\xb8\xb9\xbb\xd6\xde\xb7',
  signs: `αβχδεφγηιϕκλμνοπθρστυϖωξψζΔΦΓΛΠΘΣΩΞΨ−≤∞↔←→°±≥×÷≠≈√⇒${BULLET}`,
};
/** Word types the arrows for `-->`, `==>`, `<--`, `<==` and `<=>`. */
const WINGDINGS = {
  codes: '\xe0\xe8\xdf\xe7\xf3lnoqv\x9f\xa7\xa8\xd8\xfc',
  signs: `→⇒←⇐↔${BULLET.repeat(10)}`,
};
const SAME_IN_SYMBOL = /[\d!#%&()+,./:;<=>?[\]_{|}]/;
const FONT_OF_SIGNS = /^(Symbol|Wingdings.*|Webdings|MT Extra|Marlett|Zapf ?Dingbats)$/i;

/** A text in a font, which is undefined if a style sets it. Word moves the codes of signs up by F000. */
export function inFont(text: string, font = ''): string {
  if (FONT_OF_SIGNS.test(font)) return text.replace(/[!-\xff\uf020-\uf0ff]/g, (code) => signOf(code, font));
  return text.replace(/[\uf020-\uf0ff]/g, (code) =>
    signOf(code, font || (code === '\uf0ae' ? 'Symbol' : 'Wingdings')),
  );
}

export function signOf(character: string, font: string): string {
  const code = String.fromCharCode(character.charCodeAt(0) & 0xff);
  if (code === ' ' || (font === 'Symbol' && SAME_IN_SYMBOL.test(code))) return code;
  const table = font === 'Symbol' ? SYMBOL : font === 'Wingdings' ? WINGDINGS : undefined;
  return table?.signs[table.codes.indexOf(code)] ?? UNREADABLE;
}
