import { expect } from 'vitest';

/** Counts the cases in which a property came to its assertion, so that one which never meets a hard case fails. */
export function casesOf(...kinds) {
  const counts = Object.fromEntries(kinds.map((kind) => [kind, 0]));
  return {
    /** Takes an object that says for some of the kinds whether this case is of them. */
    note(found) {
      for (const [kind, isSo] of Object.entries(found)) if (isSo && kind in counts) counts[kind]++;
    },
    expectAll() {
      expect(
        kinds.filter((kind) => counts[kind] === 0),
        `never came: ${JSON.stringify(counts)}`,
      ).toEqual([]);
    },
  };
}
