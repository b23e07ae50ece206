// Tells an Enter that the player has pressed from an empty line in a paste that the terminal does not mark.

/** An empty line stands alone if nothing comes for this long before it, and no text for this long after it. */
export const ALONE_MS = 400;

export type Arrival = 'nothing' | 'empty lines' | 'text';

/** `nextWithin` waits for what comes next. Further empty lines are only the same Enter again. */
export async function standsAlone(
  msSinceAsked: number,
  nextWithin: (milliseconds: number) => Promise<Arrival>,
): Promise<boolean> {
  if (msSinceAsked < ALONE_MS) return false;
  for (;;) {
    const next = await nextWithin(ALONE_MS);
    if (next !== 'empty lines') return next === 'nothing';
  }
}
