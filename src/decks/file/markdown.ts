// A Markdown page's tables or lists, without the prose and headings round them.
import MarkdownIt from 'markdown-it';
import type { NumberedLine, Row } from './sheet.ts';
import { ARROW, COLON, DASH, EQUALS, parts } from './signs.ts';

type Token = ReturnType<MarkdownIt['parse']>[number];

const TABLE_RULE = /^[ |]{0,4}:?-+:? *\|[-:| ]*$/m;
const MARKS = /^\s{0,8}([-*+>]|\d+[.)]) |\*\*|`|^---$|\]\(|<table/m;
const FRONT_MATTER = /^---\n(?:.*\n){0,100}?---(?=\n)/;

export interface MarkdownPage {
  /** Each starts with its header. */
  readonly tables: Row[][];
  readonly listItems: NumberedLine[];
  /** Of paragraphs and code. */
  readonly otherLines: NumberedLine[];
}

export function isMarkdown(text: string, fileName: string): boolean {
  return TABLE_RULE.test(text) || (/\.(md|markdown)$/i.test(fileName) && MARKS.test(text));
}

export function readMarkdown(text: string): MarkdownPage {
  const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, ''));
  const page: MarkdownPage = { tables: [], listItems: [], otherLines: [] };
  const tokens = new MarkdownIt({ html: true }).parse(body, {});
  tokens.forEach((token, index) => {
    const line = (token.map?.[0] ?? 0) + 1;
    const opener = tokens[index - 1]?.type;
    const numbered = (texts: string[], first: number): NumberedLine[] =>
      texts.map((text, offset) => ({ line: first + offset, text }));
    if (token.type === 'table_open') page.tables.push([]);
    else if (token.type === 'tr_open') page.tables.at(-1)?.push({ line, cells: [] });
    else if (opener === 'td_open' || opener === 'th_open')
      page.tables.at(-1)?.at(-1)?.cells.push(linesOf(token).join(' '));
    else if (token.type === 'fence' || token.type === 'code_block') {
      for (const each of numbered(token.content.split('\n'), token.type === 'fence' ? line + 1 : line))
        page.otherLines.push(each);
    } else if (opener === 'paragraph_open' && !isOnlyLink(token)) {
      const isItem = tokens[index - 2]?.type === 'list_item_open';
      for (const each of numbered(linesOf(token), line))
        (isItem && each.line === line ? page.listItems : page.otherLines).push(each);
    }
  });
  return page;
}

function isOnlyLink({ children }: Token): boolean {
  return (
    children?.[0]?.type === 'link_open' &&
    children.findIndex(({ type }) => type === 'link_close') === children.length - 1
  );
}

/** HTML is left in, for the reader of cells to drop. */
function linesOf({ children }: Token): string[] {
  const pieces = (children ?? []).map(({ type, content }) => {
    if (type === 'softbreak' || type === 'hardbreak') return '\n';
    if (type === 'strong_close') return '\0';
    return type === 'image' ? '' : content;
  });
  return pieces
    .join('')
    .split('\n')
    .map((text) => {
      const bare = text.replaceAll('\0', '').replace(/^\[[ xX]\] /, '');
      // With no sign on the line, a bold word is one side and the rest is the other.
      const hasSign = !text.includes('\0') || [ARROW, EQUALS, DASH, COLON].some((sign) => parts(bare, sign));
      return hasSign ? bare : text.replace(/\0 (?=\S)/, '  ').replaceAll('\0', '');
    });
}
