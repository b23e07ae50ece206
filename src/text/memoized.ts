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

/** Keeps the result for each object, for as long as that object lives. */
export function oncePer<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Result;
  };
}

/** As `memoized`, for a function that takes one record, whose fields always come in the same order. */
export function memoizedByFields<Fields extends object, Result>(
  limit: number,
  make: (fields: Fields) => Result,
): (fields: Fields) => Result {
  const slotFor = memoized(limit, (..._values: unknown[]): { result?: Result } => ({}));
  return (fields) => {
    const slot = slotFor(...Object.values(fields));
    slot.result ??= make(fields);
    return slot.result;
  };
}
