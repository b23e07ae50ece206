// An Office file is a zip archive of XML parts, which name one another in lists of relationships.

import { posix } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import { unzipSync } from 'fflate';
import { DeckFault } from '../../decks/fault.ts';
import { decodeText } from '../encoding.ts';
import { findAll, parse } from './xml.ts';

/** The tree of a part needs many times as much memory as its XML. */
const UNPACKED_MEGABYTES = 16;

export interface Relationship {
  readonly id: string;
  /** The last word of its type, such as `worksheet`. */
  readonly type: string;
  /** The part that it leads to. */
  readonly part: string;
}

/** A part's name in one spelling. Programs differ in case, in slashes and in escapes. */
const partName = (path: string): string =>
  posix.join('/', percentDecoded(path).replaceAll('\\', '/')).toLowerCase();

export class OfficePackage {
  readonly #bytes: Buffer;
  /** The size that each part declares. It is never unpacked past that, even if that is a lie. */
  readonly #sizes = new Map<string, number>();

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
    this.#unzip((name, size) => {
      this.#sizes.set(name, size);
      return false;
    });
  }

  findPart(pattern: RegExp): string | undefined {
    return [...this.#sizes.keys()].find((name) => pattern.test(name));
  }

  /** Those of the whole package, if the part is `/`. */
  relationshipsOf(part: string): Relationship[] {
    const { dir, base } = posix.parse(part);
    const list = posix.join(dir, '_rels', `${base}.rels`);
    const elements = findAll(parse(this.unpack([list])(list), 'xml'), 'Relationship');
    return elements.map(({ attributes: { Id = '', Type = '', Target = '' } }) => ({
      id: Id,
      type: posix.basename(Type),
      part: partName(/^[/\\]/.test(Target) ? Target : `${dir}/${Target}`),
    }));
  }

  unpackedSize(parts: readonly string[]): number {
    return [...new Set(parts)].reduce((sum, part) => sum + (this.#sizes.get(part) ?? 0), 0);
  }

  /** Unpacks these parts, and returns a way to get the text of each. One that is missing is empty. */
  unpack(parts: readonly string[]): (part: string) => string {
    if (this.unpackedSize(parts) > UNPACKED_MEGABYTES * 2 ** 20)
      throw new DeckFault((words) => words.tooLargeUnpacked(UNPACKED_MEGABYTES));
    const waiting = new Set(parts);
    const files = this.#unzip((name, size) => this.#sizes.get(name) === size && waiting.delete(name));
    const unpacked = new Map(Object.entries(files).map(([path, bytes]) => [partName(path), bytes]));
    return (part) => decodeText(Buffer.from(unpacked.get(part) ?? []));
  }

  #unzip(isWanted: (name: string, size: number) => boolean): Record<string, Uint8Array> {
    try {
      return unzipSync(this.#bytes, { filter: (file) => isWanted(partName(file.name), file.originalSize) });
    } catch {
      throw new DeckFault((words) => words.damaged);
    }
  }
}
