// Typing is Inquirer's. It is slow to load, so this file is reached only through `import()`. Inquirer reads from a
// stream of ours: on stdin it would drop whatever was typed past Enter, and it would not survive Ctrl-Z.

import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { input } from '@inquirer/prompts';
import { isTooLong, MAX_LINE } from '../../game/answers.ts';
import { printable } from '../../text/safe.ts';

/** The editor would take a tab for up to eight columns, so this noncharacter holds its place. */
const TAB = '\ufdd0';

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
      this.text = line.replaceAll(TAB, '\t');
      return printable(line.replaceAll(TAB, tabSign));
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
    if (!isTooLong(this.text))
      this.#keys.emit('keypress', [...text.replaceAll('\t', TAB)].slice(0, MAX_LINE + 1).join(''), {});
    await setImmediate();
  }

  async press(sequence: string): Promise<void> {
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
