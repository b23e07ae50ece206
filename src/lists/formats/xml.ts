// XML and HTML as a tree. This is the one door to htmlparser2.

import { Parser } from 'htmlparser2';
import { DeckFault } from '../../decks/fault.ts';

export interface Element {
  /** Names have no prefix, so Word's `w:p` is `p`. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: (Element | string)[];
}

/** The parser slows down with depth, and no list is nested like this. */
const DEEPEST = 500;

/** A tree of more elements than this would take too much memory. */
const MOST_ELEMENTS = 1_000_000;

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** An element that `takes` accepts is not kept in the tree, which saves memory on a long sheet. */
export function parse(text: string, kind: 'xml' | 'html', takes?: (element: Element) => boolean): Element {
  const root: Element = { name: '', attributes: {}, children: [] };
  const open = [{ element: root, countBefore: 0 }];
  let count = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        for (const key in attributes)
          if (key.includes(':')) attributes[withoutPrefix(key)] ??= attributes[key] ?? '';
        open.push({ element: { name: withoutPrefix(name), attributes, children: [] }, countBefore: count });
        count++;
        if (open.length > DEEPEST || count > MOST_ELEMENTS)
          throw new DeckFault((words) => words.tooManyCells);
      },
      onclosetag() {
        const closed = open.length > 1 ? open.pop() : undefined;
        if (!closed) return;
        if (takes?.(closed.element)) count = closed.countBefore;
        else open.at(-1)?.element.children.push(closed.element);
      },
      ontext: (piece) => open.at(-1)?.element.children.push(piece),
    },
    { xmlMode: kind === 'xml' },
  );
  parser.end(text);
  return root;
}

/** The elements with one of these names, however deep they lie, but not those inside them. */
export function findAll(element: Element | undefined, ...names: string[]): Element[] {
  return (element?.children ?? []).flatMap((child) =>
    typeof child === 'string' ? [] : names.includes(child.name) ? child : findAll(child, ...names),
  );
}

export function childNamed(element: Element | undefined, name: string): Element | undefined {
  return element?.children.find(
    (child): child is Element => typeof child !== 'string' && child.name === name,
  );
}

export function textOf(node: Element | string | undefined): string {
  return typeof node === 'object' ? node.children.map(textOf).join('') : (node ?? '');
}

/** Office switches a property on by naming it, unless its value says otherwise. */
export function isSwitchedOn(properties: Element | undefined, name: string): boolean {
  const property = childNamed(properties, name);
  return property !== undefined && !/^(0|false|off)$/.test(property.attributes.val ?? '');
}
