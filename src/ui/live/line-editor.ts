// Typing is Inquirer's. It is slow to load, so this file is reached only through `import()`. Inquirer reads from a
// stream of ours: on stdin it would drop whatever was typed past Enter, and it would not survive Ctrl-Z.

import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { input } from '@inquirer/prompts';
import { isTooLong, MAX_LINE } from '../../game/answers.ts';
import type { Key } from '../../terminal/keys.ts';
import { swapped } from '../../text/phrases.ts';
import { isAscii, printable } from '../../text/safe.ts';
import { lettersOf } from '../../text/wrap.ts';

/**
 * Noncharacters hold the places of what Node's line editor would spoil. It takes a tab for up to eight columns, and
 * Unicode's two separators for the end of the line.
 */
const HELD = { characters: '\t\u2028\u2029', standIns: '\ufdd0\ufdd1\ufdd2' };
/** It is typed and erased again, because Inquirer does not tell where its cursor is. */
const CURSOR_MARK = '\ufdd3';
const BACKSPACE = '\x7f';
/** These keys work on one code point, on this side of the cursor. */
const SIDES: Record<string, 'before' | 'after'> = {
  backspace: 'before',
  left: 'before',
  delete: 'after',
  'ctrl-d': 'after',
  right: 'after',
};

/** After the escape character: what Node's line editor parses whole. It would type the end of any other sequence. */
const PARSED_SEQUENCE = /^(?:[a-z]|O[A-Z]|\[\d?(?:;\d)?[A-Z~])$/;
/** As in a shell, it takes the signs and spaces behind it along. */
const LAST_WORD = /[\p{L}\p{M}\p{N}]*[^\p{L}\p{M}\p{N}]*$/u;

const isEmoji = (letter: string): boolean => /\p{Extended_Pictographic}|\p{RI}|\u20e3/u.test(letter);

interface LineStyle {
  readonly width: number;
  /** These two stand before the text, each with a space after it. They have their own indent and colours. */
  readonly prefix: string;
  readonly prompt: string;
  readonly tabSign: string;
}

/** One run of Inquirer's `input`. */
export class LineEditor {
  text = '';
  /** Whether Enter has ended the line. */
  isDone = false;
  readonly #keys = new PassThrough();
  readonly #cancel = new AbortController();
  readonly #closed: Promise<unknown>;
  #output = '';

  static async open(text: string, style: LineStyle): Promise<LineEditor> {
    const editor = new LineEditor(style);
    await setImmediate();
    // Inquirer would print a default value as it is, control characters and all, so the text is typed in.
    if (text) await editor.insert(text);
    return editor;
  }

  private constructor({ width, prefix, prompt, tabSign }: LineStyle) {
    const output = new Writable({
      write: (chunk, _, done) => {
        this.#output += chunk;
        done();
      },
    });
    const transformer = (line: string): string => {
      this.text = swapped(line, HELD.standIns, HELD.characters);
      return printable(this.text.replaceAll('\t', tabSign).replace(CURSOR_MARK, ''));
    };
    const theme = { prefix, style: { message: (message: string) => message } };
    this.#closed = input(
      { message: prompt, transformer, theme },
      {
        input: this.#keys,
        output: Object.assign(output, { isTTY: true, columns: width }),
        signal: this.#cancel.signal,
      },
    ).then(
      () => {
        this.isDone = true;
      },
      // It rejects only when it is closed.
      () => {},
    );
  }

  /** A paste goes in as one key, because Inquirer draws the whole line again after each. */
  async insert(text: string): Promise<void> {
    const start = [...text].slice(0, MAX_LINE + 1).join('');
    if (!isTooLong(this.text)) await this.#type(swapped(start, HELD.characters, HELD.standIns));
  }

  /** An emoji may be several code points, and a key takes all of them. It takes a letter's marks one at a time. */
  async press({ name, sequence }: Key): Promise<void> {
    if (sequence.startsWith('\x1b') && !PARSED_SEQUENCE.test(sequence.slice(1))) return;
    const side = SIDES[name];
    const letter = side && !isAscii(this.text) ? await this.#letterAtCursor(side) : '';
    await this.#send(sequence.repeat(isEmoji(letter) ? [...letter].length : 1));
  }

  /** Node's own way to do this knows only the English alphabet. */
  async deleteWord(): Promise<void> {
    const [before] = await this.#halves();
    const [word = ''] = LAST_WORD.exec(before) ?? [];
    await this.#send(BACKSPACE.repeat([...word].length));
  }

  async #letterAtCursor(side: 'before' | 'after'): Promise<string> {
    const [before, after] = await this.#halves();
    return (side === 'before' ? lettersOf(before).at(-1) : lettersOf(after)[0]) ?? '';
  }

  /** The text before the cursor, and after it. */
  async #halves(): Promise<[string, string]> {
    await this.#type(CURSOR_MARK);
    const [before = '', after = ''] = this.text.split(CURSOR_MARK);
    await this.#send(BACKSPACE);
    return [before, after];
  }

  async #type(text: string): Promise<void> {
    this.#keys.emit('keypress', text, {});
    await setImmediate();
  }

  async #send(sequence: string): Promise<void> {
    this.#keys.write(sequence);
    await setImmediate();
  }

  /** What Inquirer has written since this was last called. */
  takeOutput(): string {
    const output = this.#output;
    this.#output = '';
    return output;
  }

  async close(): Promise<void> {
    this.#cancel.abort();
    await this.#closed;
  }
}
