// The paragraphs and tables of a document, in one flat list. Word lets them lie in cells and in text boxes, too.

import { shown } from './word-text.ts';
import { childNamed, type Element, findAll, isSwitchedOn } from './xml.ts';

export const isTable = ({ name }: Element): boolean => name === 'tbl';

/** A text box comes before the paragraph that it is anchored to. */
export function blocksIn(container: Element): Element[] {
  return findAll(container, 'p', 'tbl').flatMap((block) => {
    if (!isTable(block)) return [...boxesIn(block).flatMap(blocksIn), block];
    if (isFrame(block)) return blocksIn(block);
    const apart = findAll(block, 'tc').flatMap((cell) => contentOf(cell).apart);
    return [block, ...blocksIn({ ...block, children: apart })];
  });
}

/** What a cell says itself, and what only lies in it or floats over it. */
export function contentOf(cell: Element): { own: Element[]; apart: Element[] } {
  const blocks = findAll(cell, 'p', 'tbl');
  const grids = blocks.filter(holdsGrid);
  const own = blocks.filter((block) => !grids.includes(block));
  const boxes = own.flatMap(boxesIn);
  // People also lay a box on an empty cell to write in it.
  const isInBoxes =
    boxes.length > 0 && !boxes.some(holdsGrid) && own.every((block) => !shown(block, []).trim());
  return isInBoxes ? { own: boxes.flatMap(blocksIn), apart: grids } : { own, apart: [...grids, ...boxes] };
}

/** Not the second copy that old programs read, nor one that is deleted or hidden. */
function boxesIn(element: Element): Element[] {
  return findAll(element, 'txbxContent', 'r', 'Fallback', 'del', 'moveFrom').flatMap((found) => {
    if (found.name === 'txbxContent') return found;
    return found.name === 'r' && !isSwitchedOn(childNamed(found, 'rPr'), 'vanish') ? boxesIn(found) : [];
  });
}

const hasSeveralCells = (row: Element): boolean => findAll(row, 'tc').length > 1;

/** A table of one row or one column only arranges the text of the cell that it lies in. */
function holdsGrid(element: Element): boolean {
  if (element.name === 'p') return false;
  const isGrid = isTable(element) && findAll(element, 'tr').filter(hasSeveralCells).length > 1;
  return isGrid || findAll(element, 'tbl', 'p').some(holdsGrid);
}

/** A frame lays other tables out. Its own text is their titles, and no pairs. */
function isFrame(table: Element): boolean {
  const rows = findAll(table, 'tr');
  const holders = rows.filter(holdsGrid).length;
  return holders > 0 && 2 * holders >= rows.filter(hasSeveralCells).length;
}
