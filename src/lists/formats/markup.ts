// What Anki, web pages and Markdown wrap round a word.

import { unescape as percentDecoded } from 'node:querystring';
import { visible } from '../../text/safe.ts';
import { shownText } from './html.ts';
import { findAll, parse } from './xml.ts';

/** `declared` by Anki's directives, `seen` in the file's cells, or `none`. */
export type Html = 'declared' | 'seen' | 'none';

/** Whether a side such as `mia.jpg` names a picture that can be put on a card. */
export type IsPicture = (side: string) => boolean;

const KNOWN =
  'a|b|i|u|s|del|ins|strike|p|em|strong|span|div|font|small|big|mark|code|sub|sup|ruby|rb|ul|ol|li|dl|dt|dd|center|h[1-6]';
/** Where HTML was only seen and not declared, any other `<` is text, as in `x <y`. */
const NO_KNOWN_TAG = new RegExp(`<(?!/?(?:${KNOWN}|br|hr|img|audio|rt|rp)(?:[\\s"][^<]*)?/?>)`, 'gi');
const NO_TAG = /<(?![a-z/!][^<]*>)/gi;
const SIGN_OF_HTML = new RegExp(
  `[^\\s<>]</(?:${KNOWN})>|\\S ?<br ?/?> ?[^\\s=]|<img src|\\w&(?:nbsp|#\\d+);`,
  'i',
);

/** Signs that would be taken for markup, and the noncharacters that stand in for them until markup is gone. */
const LITERALS = { signs: '<&[*', standIns: '\ufdd0\ufdd1\ufdd2\ufdd3' };

export const htmlIn = (text: string): Html => (SIGN_OF_HTML.test(text) ? 'seen' : 'none');

/** Protects text from `tidy`, as a Markdown code span needs. */
export function asLiteral(text: string): string {
  return text.replace(/[<&[*]/g, (sign) => LITERALS.standIns[LITERALS.signs.indexOf(sign)] ?? sign);
}

/** The picture that an image's address leads to, which may be written as in a link. Otherwise the empty string. */
export function pictureNamed(address: string, isPicture: IsPicture): string {
  return [address, percentDecoded(address)].find(isPicture) ?? '';
}

/** A cell as a card shows it. Text that shows nothing becomes the empty string, and struck-out text goes to `struck`. */
export function tidy(
  cell: string,
  html: Html,
  isPicture: IsPicture,
  struck: string[] = [],
): { text: string; hadMarkup: boolean } {
  if (/^[\w ]*$/.test(cell) && !cell.includes('  ')) return { text: cell.trim(), hadMarkup: false };
  const bare = /[<&[*]/.test(cell) ? withoutMarkup(cell, html, struck) : cell;
  const text = bare
    .replace(/[\ufdd0-\ufdd3]/g, (standIn) => LITERALS.signs[LITERALS.standIns.indexOf(standIn)] ?? '')
    .trim()
    .replace(/\s{2,}|[^\S ]/g, spaceOrBreak);
  if (visible(text) !== '') return { text, hadMarkup: bare !== cell };
  // A cell that was not unquoted still has its quotation marks doubled.
  const [image] = cell.includes('<')
    ? findAll(parse(cell.replace(/""(?=[^\s>])|(?<=[^=])""/g, '"'), 'html'), 'img')
    : [];
  const address = image?.attributes.src;
  return { text: address ? pictureNamed(address, isPicture) : '', hadMarkup: false };
}

/** A cell's lines are kept apart by a semicolon, unless some punctuation does that already. */
function spaceOrBreak(space: string, place: number, text: string): string {
  const isApart =
    /[,;:.!?/。，；、]/.test(text[place - 1] ?? '') || /[-–•([（]/.test(text[place + space.length] ?? '');
  return space.includes('\n') && !isApart ? '; ' : ' ';
}

export function hasMedia(cell: string): boolean {
  return /<img|<audio|\[sound:/i.test(cell);
}

function withoutMarkup(cell: string, html: Html, struck: string[]): string {
  const text = cell.replace(/\[sound:[^[\]]*\]/g, '').replace(/(?<!\w)\*\*(\S(?:[^*]*\S)?)\*\*(?!\w)/g, '$1');
  if (html === 'none') return text;
  const flat = shownText(
    parse(text.replace(html === 'seen' ? NO_KNOWN_TAG : NO_TAG, '&lt;'), 'html'),
    struck,
  );
  if (html === 'seen') return flat;
  // Anki writes a reading in brackets after its word, and marks where the word starts with a space.
  const withReading =
    /(?:(?<=[\u3040-\u9fff\]]) )?([\u4e00-\u9fff々][\u3040-\u9fff々]{0,20})\[[\u3040-\u30ff]+\]/g;
  return flat.replace(withReading, '$1');
}

/** Anki's cloze notes hide a part of a sentence, and so have no two sides. */
export const isCloze = (cell: string): boolean => cell.includes('{{c');
