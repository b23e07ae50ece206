/** The items without the empty ones, so that a list can hold an item under a condition. */
export function compact<T>(items: readonly (T | false | undefined)[]): T[] {
  return items.filter((item): item is T => Boolean(item));
}

/** Adds an item to the list that a map has under this key. */
export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key) ?? [];
  list.push(item);
  lists.set(key, list);
}
