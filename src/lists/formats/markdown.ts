// The parts of a Markdown page: its tables, its lists and its paragraphs.

import MarkdownIt from 'markdown-it';
import { DeckFault } from '../../decks/fault.ts';
import { ANY_SIGN, COLON, isSplitBy } from '../guess/signs.ts';
import { type NumberedLine, type Row, TABLE_RULE } from '../table.ts';
import { tableParts } from './joined-tables.ts';
import { asLiteral, htmlIn, type IsPicture, pictureNamed } from './markup.ts';
import type { Aside, ListFile, Part } from './part.ts';
import { readPage } from './web-page.ts';

type Token = ReturnType<MarkdownIt['parse']>[number];

/** Two rules with a list between them are no front matter, so it must start with a key. */
const FRONT_MATTER = /^---\n(?:#.*\n|\n){0,9}[\w-]+:.*\n(?:.*\n){0,100}?---(?=\n)/;
/** The parser needs a thousand times as much memory as the text, so it gets a long page in parts. */
const PART_LENGTH = 100_000;
const LONGEST_LINE = 2000;
/** The parser is slow on these signs. More of them than a long list has would keep everyone waiting. */
const MOST_MARKS = 1_500_000;
const END_OF_BOLD = '\0';

interface MarkdownPage {
  /** Each starts with its header. */
  readonly tables: Row[][];
  readonly listItems: NumberedLine[];
  /** The lines of paragraphs and of code. */
  readonly otherLines: NumberedLine[];
  readonly asides: Aside[];
}

export function markdownParts(text: string, { isPicture }: ListFile): Part[] {
  const page = readMarkdown(text, isPicture);
  const { listItems, otherLines } = page;
  const inHtml = page.tables.length === 0 ? readPage(text).tables : [];
  const tables = [...tableParts(page.tables, 'table', []), ...inHtml];
  const isList = listItems.length >= 2 && 3 * listItems.length >= otherLines.length;
  const prose = isList ? otherLines : [...listItems, ...otherLines].sort((a, b) => a.line - b.line);
  const list: Part[] = isList ? [{ kind: 'lists', name: 'lists', lines: listItems }] : [];
  const paragraphs: Part = { kind: 'paragraphs', name: 'paragraphs', lines: prose, isProse: true };

  const tableRows = tables.reduce(
    (sum, { rows }) => sum + rows.filter(({ isHeader }) => !isHeader).length - 1,
    0,
  );
  const isOfTables = tableRows > 0 && 3 * tableRows >= listItems.length;
  const parts = isOfTables ? [...tables, ...list, paragraphs] : [...list, paragraphs, ...tables];
  const asides = [...page.asides, ...unreadLines(inHtml.length > 0 ? withoutHtmlRows(text) : text, page)];
  const html = htmlIn(text);
  return parts.map((part, place) =>
    place === 0 ? { ...part, html, asides: [...(part.asides ?? []), ...asides] } : { ...part, html },
  );
}

const blanked = (text: string): string => text.replace(/[^\n]/g, '');
const withoutHtmlRows = (text: string): string => text.replace(/<tr[\s>].*?(?:<\/table>|$)/gis, blanked);

/** The lines with words that are in no part, such as headings and front matter. */
function unreadLines(text: string, { tables, listItems, otherLines }: MarkdownPage): Aside[] {
  const isRead: boolean[] = [];
  for (const pieces of [...tables, listItems, otherLines]) for (const { line } of pieces) isRead[line] = true;
  return text.split('\n').flatMap((line, index): Aside[] => {
    if (isRead[index + 1] || !/[\p{L}\p{N}]/u.test(line.replace(/^\s*(```|~~~).*|<[^<>]*>/g, ''))) return [];
    return [{ line: index + 1, text: line, reason: line.startsWith('#') ? 'title' : 'other-line' }];
  });
}

function readMarkdown(text: string, isPicture: IsPicture): MarkdownPage {
  const lines = text
    .replace(FRONT_MATTER, blanked)
    .split('\n')
    .map((line) => line.slice(0, LONGEST_LINE));
  if (workFor(lines) > MOST_MARKS) throw new DeckFault((words) => words.tooManyCells);

  const page: MarkdownPage = { tables: [], listItems: [], otherLines: [], asides: [] };
  const parser = new MarkdownIt({ html: true });
  // A table or a block of code that runs on into the next part is opened there again.
  let reopening: string[] = [];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    let length = 0;
    for (; end < lines.length && length < PART_LENGTH; end++) length += (lines[end]?.length ?? 0) + 1;
    const part = [...reopening, ...lines.slice(start, end)];
    if (workFor(part) > 2 * PART_LENGTH) throw new DeckFault((words) => words.tooManyCells);
    const tokens = parser.parse(`${part.join('\n')}\n`, {});
    addTokens(tokens, start + 1 - reopening.length, page, isPicture);
    const open = tokens.findLast(
      ({ type, map }) => (type === 'table_open' || type === 'fence') && map?.[1] === part.length,
    );
    const isClosed = open?.type === 'fence' && part.at(-1)?.trim() === open.markup;
    reopening =
      open?.map && !isClosed ? part.slice(open.map[0], open.map[0] + (open.type === 'fence' ? 1 : 2)) : [];
  }
  for (const table of page.tables)
    for (const row of table) row.unused = cellsPastHeader(lines[row.line - 1] ?? '', row);
  return page;
}

/** The parser drops them, as Markdown's rules say. */
function cellsPastHeader(line: string, { cells }: Row): string[] | undefined {
  const written = line.replace(/^[\s>]*\|?/, '').split(/(?<!\\)\|/);
  const extra = written.slice(cells.length).flatMap((cell) => cell.trim() || []);
  return extra.length > 0 ? extra : undefined;
}

/** The signs that open something, and the cells that the parser adds to short rows of a table. */
function workFor(lines: readonly string[]): number {
  let [work, columns] = [0, 0];
  for (const line of lines) {
    if (line.trim() === '') columns = 0;
    else if (columns === 0 && TABLE_RULE.test(line)) columns = line.split('|').length;
    else work += Math.max(columns, 1 + (line.match(/[-*+_>|[~`]|\d[.)] /g)?.length ?? 0));
  }
  return work;
}

function addTokens(
  tokens: readonly Token[],
  firstLine: number,
  page: MarkdownPage,
  isPicture: IsPicture,
): void {
  for (const [index, token] of tokens.entries()) {
    const line = (token.map?.[0] ?? 0) + firstLine;
    const opener = tokens[index - 1]?.type;
    const row = page.tables.at(-1)?.at(-1);
    if (token.type === 'table_open') page.tables.push([]);
    else if (token.type === 'tr_open') page.tables.at(-1)?.push({ line, cells: [] });
    else if (opener === 'td_open' || opener === 'th_open')
      row?.cells.push(linesOf(token, row.line, page.asides, isPicture).join(' '));
    else if (token.type === 'fence') addLines(token.content.split('\n'), line + 1, page.otherLines);
    else if (token.type === 'code_block') addLines(token.content.split('\n'), line, page.otherLines);
    else if (isText(token, tokens[index - 1])) {
      const [first = '', ...rest] = linesOf(token, line, page.asides, isPicture);
      addLines(
        [first],
        line,
        tokens[index - 2]?.type === 'list_item_open' ? page.listItems : page.otherLines,
      );
      addLines(rest, line + 1, page.otherLines);
    }
  }
}

function addLines(texts: readonly string[], firstLine: number, lines: NumberedLine[]): void {
  for (const [offset, text] of texts.entries())
    if (text.trim()) lines.push({ line: firstLine + offset, text });
}

/** A rule straight under some lines makes a heading of them. Nobody means that for several lines, or for a pair. */
function isText(token: Token, opener: Token | undefined): boolean {
  const isOverRule = opener?.type === 'heading_open' && !opener.markup.startsWith('#');
  if (isOverRule) return /\n| = /.test(token.content);
  return opener?.type === 'paragraph_open' && !isOnlyLink(token);
}

function isOnlyLink({ children }: Token): boolean {
  return (
    children?.[0]?.type === 'link_open' &&
    children.findIndex(({ type }) => type === 'link_close') === children.length - 1
  );
}

/** HTML is left in, for the reader of cells to drop. */
function linesOf({ children }: Token, line: number, asides: Aside[], isPicture: IsPicture): string[] {
  const pieces = (children ?? []).filter(({ type, content }) => type !== 'text' || content !== '');
  // A bold word and a code span with only space between them are two sides, and what follows is a remark.
  const [opening, front, closing, gap, back, ...remark] = pieces;
  if (
    opening?.type === 'strong_open' &&
    closing?.type === 'strong_close' &&
    gap?.content.trim() === '' &&
    back?.type === 'code_inline'
  ) {
    const text = remark.map(({ content }) => content).join(' ');
    if (text) asides.push({ line, text, reason: 'remarks' });
    return [`${front?.content}  ${asLiteral(back.content)}`];
  }

  let isStruck = false;
  const texts = pieces.map((piece) => {
    const { type, content } = piece;
    const strikeTag = type === 'html_inline' && /^<(\/?)(?:s|del|strike)>$/i.exec(content);
    if (strikeTag || type === 's_open' || type === 's_close') {
      isStruck = strikeTag ? !strikeTag[1] : type === 's_open';
      return '';
    }
    if (type === 'softbreak' || type === 'hardbreak') return '\n';
    if (isStruck) {
      if (content) asides.push({ line, text: content, reason: 'struck-out' });
      return '';
    }
    if (type === 'image') return pictureNamed(piece.attrGet('src') ?? '', isPicture);
    if (type === 'code_inline') return asLiteral(content);
    return type === 'strong_close' ? END_OF_BOLD : content;
  });
  return texts.join('').split('\n').map(withBoldSideApart);
}

/** With no sign on the line, a bold word is one side and the rest is the other. */
function withBoldSideApart(text: string): string {
  const bare = text.replaceAll(END_OF_BOLD, '').replace(/^\[[ xX]\] /, '');
  const hasSign = !text.includes(END_OF_BOLD) || isSplitBy(bare, ANY_SIGN) || isSplitBy(bare, COLON);
  return hasSign ? bare : text.replace(/\0 (?=\S)/, '  ').replaceAll(END_OF_BOLD, '');
}
