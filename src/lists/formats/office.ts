// Tells Excel's and Word's files from other zip archives, and hands each to its reader.

import { DeckFault, type OtherFormat, otherFormat } from '../../decks/fault.ts';
import type { Cells, Interruptibly, PlainText } from '../table.ts';
import { OfficePackage } from './office-package.ts';
import { wordContents } from './word.ts';
import { partsToRead, workbookSheets } from './workbook.ts';
import { childNamed, parse } from './xml.ts';

const SLOW_UNPACKED_BYTES = 1_000_000;
/** Where the main part is, in a file that does not say. */
const USUAL_MAIN_PART = /^\/(word\/document\d*|xl\/workbook)\.xml$/;

export function officeContents(bytes: Buffer, interruptibly: Interruptibly): PlainText | Cells {
  const archive = new OfficePackage(bytes);
  const named = archive.relationshipsOf('/').find(({ type }) => type === 'officeDocument')?.part;
  const main = named && archive.unpackedSize([named]) > 0 ? named : archive.findPart(USUAL_MAIN_PART);
  if (!main) throw otherFormat(formatOf(archive));

  const relationships = archive.relationshipsOf(main);
  const parts = [main, ...partsToRead(relationships)];
  const read = (): PlainText | Cells => {
    const textOfPart = archive.unpack(parts);
    const root = parse(textOfPart(main), 'xml');
    if (childNamed(root, 'document')) return wordContents(root);
    if (childNamed(root, 'workbook')) return { sheets: workbookSheets(root, relationships, textOfPart) };
    throw USUAL_MAIN_PART.test(main) ? new DeckFault((words) => words.damaged) : otherFormat('archive');
  };
  return interruptibly(read, archive.unpackedSize(parts) > SLOW_UNPACKED_BYTES);
}

function formatOf(archive: OfficePackage): OtherFormat {
  if (archive.findPart(/^\/collection\.anki/)) return 'anki';
  if (archive.findPart(/^\/content\.xml$/)) return 'openDocument';
  return archive.findPart(/\.iwa$/) ? 'apple' : 'archive';
}
