// An equation of Word's, on one line. Only the parts that one line can say exactly are read.

import { UNREADABLE } from '../table.ts';
import { asAtom, asDenominator, asNumerator } from './brackets.ts';
import { shifted } from './shifted.ts';
import { childNamed, type Element, findAll } from './xml.ts';

/** Marks where a part ends that must not run into its neighbour, as the 1 and the fraction of 1½ would. */
const EDGE = '\x19';
const TOUCHING_EDGE = new RegExp(`(?<=[\\p{L}\\p{N})])${EDGE}+(?=[\\p{L}\\p{N}(√])`, 'gu');

/** These enclose a fraction until its neighbours are known, which may be outside the equation. */
const [START, END] = ['\x1a', '\x1b'];
const FRACTION = new RegExp(`(\\d{0,20})${START}([^${START}${END}]*)${END}`, 'g');

/** Settles the marks in a text: a fraction gets brackets if it needs them, and a space parts what would touch. */
export function withPartsApart(text: string): string {
  if (!text.includes(EDGE) && !text.includes(START)) return text;
  const settled = text.replace(FRACTION, (all, whole: string, fraction: string, place: number) =>
    inPlace(fraction, whole, text.slice(Math.max(0, place - 4), place), text[place + all.length] ?? ''),
  );
  return settled.replace(TOUCHING_EDGE, ' ').replaceAll(EDGE, '');
}

/** `whole` is the number that touches the fraction, as in 1½. */
function inPlace(fraction: string, whole: string, before: string, after: string): string {
  const isMixed = whole !== '' && /^\d+\/\d+$/.test(fraction);
  const isDivisor = /(÷ ?|\/|\d[:∶])[-−]?$/.test(before) && (isMixed || whole === '');
  const isBound = isDivisor || /[⁰-ⁿ¹²³^!]/.test(after);
  if (isMixed) return isBound ? `(${whole} ${fraction})` : `${whole} ${fraction}${EDGE}`;

  // After a factor, a sign would subtract, and a number might make a mixed one.
  const followsNumber = whole !== '' || before.endsWith(END) || before.endsWith(EDGE);
  const followsFactor = followsNumber || /[\p{L}\p{N})]$/u.test(before);
  const isMisread = (followsNumber && /^\d/.test(fraction)) || (followsFactor && /^[-−+]/.test(fraction));
  if (isBound || isMisread) return `${whole}${EDGE}(${fraction})`;
  return `${whole}${/^\p{L}\//u.test(fraction) ? '' : EDGE}${fraction}${EDGE}`;
}

/** `textOfRun` reads what is not mathematics. The result is for `withPartsApart`. */
export function equationText(
  node: Element | string | undefined,
  textOfRun: (run: Element) => string,
): string {
  if (typeof node !== 'object' || /Pr$|^(del|moveFrom)$/.test(node.name)) return '';
  const inside = (): string =>
    node.children.map((child) => equationText(child, textOfRun)).reduce(joined, '');
  const read = (child: Element | undefined): string => withPartsApart(equationText(child, textOfRun));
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
      if (setting('type') === 'noBar') return UNREADABLE;
      return `${START}${asNumerator(part('num'))}/${asDenominator(part('den'))}${END}`;
    case 'sSub':
    case 'sSup':
    case 'sSubSup': {
      const isCompound = ['f', 'sSup', 'sSubSup'].some((name) => childNamed(childNamed(node, 'e'), name));
      return (isCompound ? `(${part('e')})` : part('e')) + scripts();
    }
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

/** A power that touched a root would be taken for its degree. */
const joined = (text: string, next: string): string =>
  /[⁰-ⁿ¹²³]$/.test(text) && next.startsWith('√') ? text + EDGE + next : text + next;

function rootText(degree: string, radicand: string): string {
  const raised = shifted(degree, 'superscript');
  if (raised.startsWith('^')) return UNREADABLE;
  const atom = asAtom(radicand);
  return `${degree && EDGE}${raised}√${atom}${atom.endsWith(')') ? '' : EDGE}`;
}
