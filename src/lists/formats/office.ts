// Tells Excel's and Word's files from other zip archives, and hands each to its reader.

import { DeckFault, type OtherFormat, otherFormat } from '../../decks/fault.ts';
import { OfficePackage } from './office-package.ts';
import type { ListFile, Part } from './part.ts';
import { documentParts } from './word.ts';
import { USUAL_STRINGS_PART, workbookSheets } from './workbook.ts';
import { childNamed, parse } from './xml.ts';

const SLOW_UNPACKED_BYTES = 1_000_000;
const PARTS_READ = /^(worksheet|sharedStrings|styles|header|footer|footnotes|endnotes)$/;
/** Where the main part is, in a file that does not say. */
const USUAL_MAIN_PART = /^\/(word\/document\d*|xl\/workbook)\.xml$/;

export function officeParts(_: string, { bytes, interruptibly }: ListFile): readonly Part[] {
  const archive = new OfficePackage(bytes);
  const named = archive.relationshipsOf('/').find(({ type }) => type === 'officeDocument')?.part;
  const main = named && archive.unpackedSize([named]) > 0 ? named : archive.findPart(USUAL_MAIN_PART);
  if (!main) throw otherFormat(formatOf(archive));

  const relationships = archive.relationshipsOf(main);
  const wanted = relationships.filter(({ type }) => PARTS_READ.test(type)).map(({ part }) => part);
  const parts = [main, USUAL_STRINGS_PART, ...wanted];
  const read = (): readonly Part[] => {
    const textOfPart = archive.unpack(parts);
    const root = parse(textOfPart(main), 'xml');
    if (childNamed(root, 'document')) return documentParts(root, relationships, textOfPart);
    if (childNamed(root, 'workbook')) return workbookSheets(root, relationships, textOfPart);
    throw USUAL_MAIN_PART.test(main) ? new DeckFault((words) => words.damaged) : otherFormat('archive');
  };
  return interruptibly(read, archive.unpackedSize(parts) > SLOW_UNPACKED_BYTES);
}

function formatOf(archive: OfficePackage): OtherFormat {
  if (archive.findPart(/^\/collection\.anki/)) return 'anki';
  if (archive.findPart(/^\/content\.xml$/)) return 'openDocument';
  return archive.findPart(/\.iwa$/) ? 'apple' : 'archive';
}
