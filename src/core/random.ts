/** Gives a number from 0 up to, but not including, 1, in steps of 2^-32 or finer. */
export type Random = () => number;

const TWO_TO_THE_32 = 2 ** 32;

/**
 * The SFC32 generator, with the seed's characters stirred into its state.
 * People share seeds, so nothing in this file may ever change what a seed gives.
 */
export function seededRandom(seed: string): Random {
  let a = 0;
  let b = 0;
  let c = 0;
  let counter = 1;

  const next: Random = () => {
    const output = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return (output >>> 0) / TWO_TO_THE_32;
  };
  const stir = (rounds: number): void => {
    for (let round = 0; round < rounds; round++) next();
  };

  for (let index = 0; index < seed.length; index++) {
    a ^= seed.charCodeAt(index);
    stir(3);
  }
  stir(16);
  return next;
}

/** A whole number from 0 to `limit - 1`, each as likely as the others. */
export function below(limit: number, random: Random): number {
  // 2^32 is rarely a multiple of the limit, and the remainder would favour the low numbers.
  const fairRange = TWO_TO_THE_32 - (TWO_TO_THE_32 % limit);
  for (;;) {
    const draw = Math.floor(random() * TWO_TO_THE_32);
    if (draw < fairRange) return draw % limit;
  }
}

export function coin(random: Random): boolean {
  return random() < 0.5;
}

/** A copy in random order, by the Fisher-Yates shuffle. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = below(last + 1, random);
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}
