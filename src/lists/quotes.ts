/** What a cell says that is all in quotes, as a spreadsheet writes it. Undefined for any other cell. */
export function insideQuotes(cell: string): string | undefined {
  return /^"((?:[^"]|"")*)"$/.exec(cell)?.[1]?.replaceAll('""', '"');
}
