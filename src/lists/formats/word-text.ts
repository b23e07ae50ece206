// The text of a paragraph or a cell, as Word shows it.

import { UNREADABLE } from '../table.ts';
import type { Aside } from './part.ts';
import { joinRuns } from './shifted.ts';
import { equationText, withPartsApart } from './word-equation.ts';
import { BULLET, inFont, signOf } from './word-signs.ts';
import { childNamed, type Element, isSwitchedOn, textOf } from './xml.ts';

export type TakenText = Omit<Aside, 'line'>;

/** Properties, deleted text, the second copy of an emoji, and a text box, which is read by itself. */
const UNSHOWN = /Pr$|^(del|moveFrom|Fallback|txbxContent)$/;
/** The fields that draw an equation or a sign, and keep no text of it. */
const DRAWN_FIELD = /^\s*(EQ|SYMBOL)\s/i;

/** `font` is that of the run which the node is in. */
export function shown(node: Element | string | undefined, takenOff: TakenText[], font?: string): string {
  if (typeof node !== 'object' || UNSHOWN.test(node.name)) return '';
  const { attributes } = node;
  switch (node.name) {
    case 't':
      return inFont(textOf(node), font);
    case 'p':
      return `${withoutBullet(withPartsApart(shownInside(node, takenOff)))}\n`;
    case 'r':
      return runText(node, takenOff);
    case 'tab':
    case 'ptab':
      return '\t';
    case 'br':
    case 'cr':
      return '\n';
    case 'noBreakHyphen':
      return '\u2011';
    case 'sym':
      return signOf(String.fromCharCode(Number.parseInt(attributes.char ?? '', 16)), attributes.font ?? '');
    case 'symEx':
      return emojiOf(attributes.char ?? '');
    case 'ruby':
      takenOff.push({ reason: 'readings', text: textOf(childNamed(node, 'rt')) });
      return shown(childNamed(node, 'rubyBase'), takenOff);
    case 'oMath':
      return equationText(node, (run) => runText(run, takenOff));
    // This is how old versions of Word hold an equation.
    case 'object':
      return UNREADABLE;
    case 'instrText':
      return DRAWN_FIELD.test(textOf(node)) ? UNREADABLE : '';
    default:
      return DRAWN_FIELD.test(attributes.instr ?? '') ? UNREADABLE : shownInside(node, takenOff, font);
  }
}

function shownInside({ children }: Element, takenOff: TakenText[], font?: string): string {
  const runs = children.map((child) => ({
    text: shown(child, takenOff, font),
    shift:
      typeof child === 'object'
        ? childNamed(childNamed(child, 'rPr'), 'vertAlign')?.attributes.val
        : undefined,
  }));
  return joinRuns(runs);
}

function runText(run: Element, takenOff: TakenText[]): string {
  // In an equation a run has two sets of properties.
  const properties = run.children.filter(
    (child): child is Element => typeof child === 'object' && child.name === 'rPr',
  );
  const has = (name: string): boolean => properties.some((each) => isSwitchedOn(each, name));
  const text = shownInside(run, takenOff, childNamed(properties.at(-1), 'rFonts')?.attributes.ascii);
  const reason = has('vanish') ? 'hidden' : has('strike') || has('dstrike') ? 'struck-out' : undefined;
  if (reason && text.trim()) takenOff.push({ reason, text });
  return reason ? '' : text;
}

/** Word keeps a typed emoji as its code point. */
const emojiOf = (code: string): string =>
  /^0*[\da-f]{1,5}$/i.test(code) ? String.fromCodePoint(Number.parseInt(code, 16)) : UNREADABLE;

/** Before a tab it becomes an ordinary bullet, so that the line reads as a list item that was copied. */
function withoutBullet(paragraph: string): string {
  const hasBullet = paragraph.trimStart().startsWith(BULLET);
  const inItsPlace = paragraph.includes(`${BULLET}\t`) ? '•' : '';
  return (hasBullet ? paragraph.replace(BULLET, inItsPlace) : paragraph).replaceAll(BULLET, UNREADABLE);
}
