// An equation of Word's, on one line. Only the parts that one line can say exactly are read.

import { UNREADABLE } from '../table.ts';
import { grouped, shifted } from './shifted.ts';
import { childNamed, type Element, findAll } from './xml.ts';

/** Marks where a part ends that must not run into its neighbour, as the 1 and the fraction of 1½ would. */
const EDGE = '\x19';
const TOUCHING_EDGE = new RegExp(`(?<=[\\p{L}\\p{N})])${EDGE}+(?=[\\p{L}\\p{N}(√])`, 'gu');

/** A space keeps two parts apart where they would touch. An equation may touch the text beside it, too. */
export const withEdgesSpaced = (text: string): string =>
  text.includes(EDGE) ? text.replace(TOUCHING_EDGE, ' ').replaceAll(EDGE, '') : text;

/** `textOfRun` reads what is not mathematics. The result is for `withEdgesSpaced`. */
export function equationText(
  node: Element | string | undefined,
  textOfRun: (run: Element) => string,
): string {
  if (typeof node !== 'object' || /Pr$|^(del|moveFrom)$/.test(node.name)) return '';
  const inside = (): string => node.children.map((child) => equationText(child, textOfRun)).join('');
  const read = (child: Element | undefined): string => withEdgesSpaced(equationText(child, textOfRun));
  const part = (name: string): string => read(childNamed(node, name));
  const setting = (name: string): string | undefined =>
    childNamed(childNamed(node, `${node.name}Pr`), name)?.attributes.val;
  const scripts = (): string => {
    const text = shifted(part('sub'), 'subscript') + shifted(part('sup'), 'superscript');
    return /[\^_]/.test(text) && !text.endsWith(')') ? text + EDGE : text;
  };

  switch (node.name) {
    case 'r':
      // Another script, such as the double-struck one of ℝ, changes what a letter means.
      return (setting('scr') ?? 'roman') === 'roman' ? textOfRun(node) : UNREADABLE;
    case 'f':
      return setting('type') === 'noBar' ? UNREADABLE : fractionText(part('num'), part('den'));
    case 'sSub':
    case 'sSup':
    case 'sSubSup':
      return childNamed(childNamed(node, 'e'), 'f') ? UNREADABLE : part('e') + scripts();
    case 'rad':
      return rootText(part('deg'), part('e'));
    case 'd': {
      const terms = findAll(node, 'e').map(read);
      const between = (setting('sepChr') ?? '|').replace(',', ', ');
      return (setting('begChr') ?? '(') + terms.join(between) + (setting('endChr') ?? ')');
    }
    case 'nary':
      return (setting('chr') ?? '∫') + scripts() + part('e');
    case 'func':
      return `${part('fName')} ${part('e')}`;
    default:
      return isWrapper(node) ? inside() : UNREADABLE;
  }
}

/** One that adds nothing to what it holds. An empty one is a bookmark or the like. */
const isWrapper = ({ name, children }: Element): boolean =>
  children.length === 0 || /^(oMath|e|num|den|deg|sub|sup|fName|box|ins|moveTo)$/.test(name);

function fractionText(numerator: string, denominator: string): string {
  const start = /^\p{L}$/u.test(numerator) ? '' : EDGE;
  return `${start}${grouped(numerator)}/${grouped(denominator)}${EDGE}`;
}

function rootText(degree: string, radicand: string): string {
  const raised = shifted(degree, 'superscript');
  if (raised.startsWith('^')) return UNREADABLE;
  return `${degree && EDGE}${raised}√${grouped(radicand)}${[...radicand].length > 1 ? '' : EDGE}`;
}
