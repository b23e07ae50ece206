// What Anki, web pages and Markdown wrap round a word.
import { decodeHTML } from 'entities/decode';
import { visible } from '../../text/safe.ts';

/** `declared` by Anki's settings, `seen` in the file's cells, or `none`. */
export type Html = 'declared' | 'seen' | 'none';

const KNOWN =
  'a|b|i|u|s|p|em|strong|span|div|font|small|big|mark|code|sub|sup|ruby|rb|ul|ol|li|center|h[1-6]';
const KNOWN_TAG = new RegExp(`</?(?:${KNOWN}|br|hr|img|audio)(?:\\s[^<>]*)?/?>`, 'gi');
const SIGN_OF_HTML = new RegExp(
  `[^\\s<>]</(?:${KNOWN})>|\\S ?<br ?/?> ?[^\\s=]|<img src|\\w&(?:nbsp|#\\d+);`,
  'i',
);
const SUPERSCRIPTS = { plain: '0123456789+-−n', raised: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ' };
const ORDINAL_ENDING = /^(st|nd|rd|th|er|re|e|ème|o|a)$/;

export function looksLikeHtml(text: string): boolean {
  return SIGN_OF_HTML.test(text);
}

/** A cell as a card shows it. Text that shows nothing becomes the empty string. */
export function tidy(cell: string, html: Html): string {
  const text = /[<&[*]/.test(cell) ? withoutMarkup(cell, html) : cell;
  const spaced = text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
  return visible(spaced) === '' ? '' : spaced;
}

export function hasMedia(cell: string): boolean {
  return /<img|<audio|\[sound:/i.test(cell);
}

function withoutMarkup(cell: string, html: Html): string {
  const text = cell.replace(/\[sound:[^[\]]*\]/g, '').replace(/(?<!\w)\*\*(\S(?:[^*]*\S)?)\*\*(?!\w)/g, '$1');
  if (html === 'none') return text;
  const flat = text
    .replace(/<(rt|rp)>[^<>]*<\/\1>/gi, '')
    .replace(/<sup>([^<>]*)<\/sup>/gi, (_, power: string) => raised(power))
    .replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, ' ');
  if (html === 'seen') return decodeHTML(flat.replace(KNOWN_TAG, ''));
  // Anki writes a reading in brackets after its kanji.
  return decodeHTML(
    flat.replace(/<[a-z/!][^<>]*>/gi, '').replace(/(?<=[\u4e00-\u9fff々])\[[\u3040-\u30ff]+\]/g, ''),
  );
}

function raised(power: string): string {
  if (power.trim() === '' || ORDINAL_ENDING.test(power)) return power;
  const signs = [...power].map((sign) => SUPERSCRIPTS.raised[SUPERSCRIPTS.plain.indexOf(sign)]);
  if (signs.every(Boolean)) return signs.join('');
  return power.length === 1 ? `^${power}` : `^(${power})`;
}
