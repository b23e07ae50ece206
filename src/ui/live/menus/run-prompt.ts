// Runs an Inquirer prompt on a page of its own. Inquirer reads from a stream of ours, one key at a time:
// on stdin it would drop whatever was typed past Enter, and it would not survive Ctrl-Z.
import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { isTooLong, MAX_LINE } from '../../../game/answers.ts';
import { inputEnded } from '../../../game/stop.ts';
import type { CellBuffer, Size } from '../../../terminal/cells.ts';
import { isCharacter, type Key } from '../../../terminal/keys.ts';
import type { Terminal } from '../../../terminal/terminal.ts';
import { toAscii } from '../../../text/keyboards.ts';

export interface PromptContext {
  readonly input: NodeJS.ReadableStream;
  readonly output: NodeJS.WritableStream;
  readonly signal: AbortSignal;
}

/** How far the players have got. A prompt keeps it up to date, and starts from it when the page is drawn again. */
export interface Draft {
  text: string;
  /** The place of the cursor in a list. */
  active?: number;
}

export interface Page<T> {
  /** A `yes-or-no` menu takes no digits, so that a position which is typed by mistake can't answer it. */
  readonly takes: 'text' | 'choice' | 'yes-or-no';
  /** In such a menu, the letter that selects yes. `y` does so too, in every language. */
  readonly yesKey: string;
  heading(size: Size): CellBuffer;
  /** `room` is what the heading leaves. */
  prompt(context: PromptContext, room: Size, draft: Draft): Promise<T>;
}

/** Undefined, if Esc goes back a step. */
export async function runPrompt<T>(terminal: Terminal, page: Page<T>): Promise<T | undefined> {
  const draft: Draft = { text: '' };
  for (;;) {
    const ended = await runUntilRedrawn(terminal, page, draft);
    if (ended !== 'redraw') return ended.value;
  }
}

async function runUntilRedrawn<T>(
  terminal: Terminal,
  page: Page<T>,
  draft: Draft,
): Promise<{ value?: T } | 'redraw'> {
  const { width, height } = terminal.size;
  const heading = page.heading({ width, height });
  let unwritten = '';
  let isOnScreen = false;
  const input = new PassThrough();
  const output = new Writable({
    write(chunk, _, done) {
      unwritten += chunk;
      done();
    },
  });
  const flush = (): void => {
    terminal.write((isOnScreen ? '' : terminal.pageWith(heading)) + unwritten);
    isOnScreen = true;
    unwritten = '';
  };

  const cancel = new AbortController();
  let outcome: { value: T } | { error: unknown } | undefined;
  const context = {
    input,
    output: Object.assign(output, { isTTY: true, columns: width }),
    signal: cancel.signal,
  };
  const closed = page.prompt(context, { width, height: height - heading.height }, draft).then(
    (value) => {
      outcome = { value };
    },
    (error: unknown) => {
      outcome = { error };
    },
  );

  try {
    await setImmediate();
    while (!outcome) {
      const event = terminal.take();
      if (!event) {
        flush();
        await terminal.wait();
      } else if (event.kind === 'end') throw inputEnded();
      else if (event.kind === 'redraw') return 'redraw';
      else if (event.kind === 'key') {
        if (event.name === 'escape') return afterEscape(draft);
        if (page.takes !== 'text') input.write(asMenuKey(event, page));
        else if (isCharacter(event) && event.name !== ' ') {
          // A paste arrives as one key, because Inquirer draws the whole prompt again after each.
          const text = event.sequence + terminal.takeCharacters();
          if (!isTooLong(draft.text)) input.emit('keypress', [...text].slice(0, MAX_LINE + 1).join(''), {});
        } else input.write(event.name === 'tab' ? DOWN : event.sequence);
        await setImmediate();
      }
    }
    if ('error' in outcome) throw outcome.error;
    return outcome;
  } finally {
    cancel.abort();
    await closed;
  }
}

const DOWN = '\x1b[B';

/** As on the board, Esc first clears what is typed. */
function afterEscape(draft: Draft): { value?: undefined } | 'redraw' {
  if (draft.text === '') return {};
  Object.assign(draft, { text: '', active: undefined });
  return 'redraw';
}

/** Space chooses as Enter does, Tab moves down, and other keyboards' keys count as they do on the board. */
function asMenuKey({ name, sequence }: Key, { takes, yesKey }: Page<unknown>): string {
  const key = toAscii(sequence);
  if (name === 'tab') return DOWN;
  if (takes === 'yes-or-no' && /^\d$/.test(key)) return '';
  if (takes === 'yes-or-no' && key === 'y') return yesKey;
  return key === ' ' ? '\r' : key;
}
