// The text that some HTML shows.

import { joinRuns } from './shifted.ts';
import type { Element } from './xml.ts';

/** Readings over a word, and what a page never shows. */
const UNSHOWN = ['rt', 'rp', 'script', 'style', 'template'];
const BLOCKS = /^(br|div|p|li|h\d|td|th)$/;
const SHIFTS = new Map([
  ['sup', 'superscript'],
  ['sub', 'subscript'],
]);

export const isHidden = ({ attributes }: Element): boolean =>
  'hidden' in attributes ||
  /(^|;)\s*(display\s*:\s*none|visibility\s*:\s*hidden)/i.test(attributes.style ?? '');

const isStruckOut = ({ name, attributes: { style = '' } }: Element): boolean =>
  ['s', 'del', 'strike'].includes(name) || /text-decoration[^;]*line-through/i.test(style);

/** What is struck out is added to `struck` instead. */
export function shownText(node: Element | string, struck: string[]): string {
  if (typeof node === 'string') return node;
  if (UNSHOWN.includes(node.name) || isHidden(node)) return '';
  const runs = node.children.map((child) => ({
    text: shownText(child, struck),
    shift: typeof child === 'string' ? undefined : SHIFTS.get(child.name),
  }));
  const text = BLOCKS.test(node.name) ? `\n${joinRuns(runs)}\n` : joinRuns(runs);
  if (!isStruckOut(node)) return text;
  if (text.trim()) struck.push(text.trim());
  return '';
}
