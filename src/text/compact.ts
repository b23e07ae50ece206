/** The items without the empty ones, so that a list can hold an item under a condition. */
export function compact<T>(items: readonly (T | false | undefined)[]): T[] {
  return items.filter((item): item is T => Boolean(item));
}
