// Excel's and Word's files, which are both zip archives of XML.

import { unzipSync } from 'fflate';
import { DeckFault, otherFormat } from '../decks/fault.ts';
import type { Interruptibly } from './table.ts';
import { wordContents } from './word.ts';
import { workbookSheets } from './workbook.ts';

/** The tree of a part needs many times as much memory as its XML. */
const UNPACKED_MEGABYTES = 16;
const SLOW_UNPACKED_BYTES = 1_000_000;

export function officeContents(bytes: Buffer, interruptibly: Interruptibly): ReturnType<typeof wordContents> {
  const sizes = new Map<string, number>();
  unpacked(bytes, ({ name, originalSize }) => !sizes.set(name, originalSize));
  const named = (pattern: RegExp): string | undefined => [...sizes.keys()].find((name) => pattern.test(name));
  const document = named(/^word\/document\d*\.xml$/);
  if (!document && !sizes.has('xl/workbook.xml')) {
    if (named(/^collection\.anki/)) throw otherFormat('anki');
    throw otherFormat(sizes.has('content.xml') ? 'openDocument' : named(/\.iwa$/) ? 'apple' : 'archive');
  }

  // Pictures are never unpacked. A part never grows past the size that it declares, even if that is a lie.
  const wanted = new Map(
    [...sizes].filter(([name]) => (document ? name === document : /^xl\/.*\.(xml|rels)$/.test(name))),
  );
  const total = [...wanted.values()].reduce((sum, size) => sum + size, 0);
  if (total > UNPACKED_MEGABYTES * 2 ** 20)
    throw new DeckFault((words) => words.tooLargeUnpacked(UNPACKED_MEGABYTES));
  return interruptibly(() => {
    const parts = unpacked(
      bytes,
      ({ name, originalSize }) => wanted.get(name) === originalSize && wanted.delete(name),
    );
    const part = (name: string): string => Buffer.from(parts[name] ?? []).toString();
    return document ? wordContents(part(document)) : { sheets: workbookSheets(part) };
  }, total > SLOW_UNPACKED_BYTES);
}

function unpacked(
  bytes: Buffer,
  filter: (file: { name: string; originalSize: number }) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter });
  } catch {
    throw new DeckFault((words) => words.damaged);
  }
}
