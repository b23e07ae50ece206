export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A way to count one kind of thing, for a language whose singular is for exactly one. */
export const some =
  (one: string, many?: string) =>
  (count: number): string =>
    counted(count, one, many);

/** Georgian has capitals only for text that is all in capitals, so its letters stay as they are. */
export function capitalised(text: string): string {
  return text.replace(/^[^\u10d0-\u10ff]/u, (first) => first.toUpperCase());
}

/** Such as `Ann, Ben and Cy`. */
export function listed(items: readonly string[], and = 'and'): string {
  return [items.slice(0, -1).join(', '), ...items.slice(-1)].filter(Boolean).join(` ${and} `);
}

/** Each character of `from` becomes the one at its place in `to`. */
export function swapped(text: string, from: string, to: string): string {
  return text.replace(new RegExp(`[${from}]`, 'g'), (character) => to[from.indexOf(character)] ?? character);
}
