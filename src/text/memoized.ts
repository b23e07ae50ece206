/** Remembers a pure function's latest results. Arguments are compared with `===`. */
export function memoized<Args extends unknown[], Result>(
  limit: number,
  make: (...args: Args) => Result,
): (...args: Args) => Result {
  const known: { args: Args; result: Result }[] = [];
  return (...args) => {
    const found = known.find((entry) => entry.args.every((argument, index) => argument === args[index]));
    if (found) return found.result;
    const result = make(...args);
    known.unshift({ args, result });
    if (known.length > limit) known.pop();
    return result;
  };
}
