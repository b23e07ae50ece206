// Runs an Inquirer prompt on a page of its own. Inquirer reads from a stream of ours, one key at a time:
// on stdin it would drop whatever was typed past Enter, and it would not survive Ctrl-Z.
import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { MAX_LINE } from '../../../game/answers.ts';
import { toAscii } from '../../../game/keyboards.ts';
import { inputEnded } from '../../../game/stop.ts';
import type { CellBuffer, Size } from '../../terminal/cells.ts';
import { isCharacter, type Key } from '../../terminal/keys.ts';
import type { Terminal } from '../../terminal/terminal.ts';

export interface PromptContext {
  readonly input: NodeJS.ReadableStream;
  readonly output: NodeJS.WritableStream;
  readonly signal: AbortSignal;
}

export interface Page<T> {
  readonly takes: 'text' | 'choice' | 'ticks';
  heading(size: Size): CellBuffer;
  /** `room` is what the heading leaves. */
  prompt(context: PromptContext, room: Size): Promise<T>;
}

/** Undefined, if Esc goes back a step. */
export async function runPrompt<T>(terminal: Terminal, page: Page<T>): Promise<T | undefined> {
  // After a resize or a suspend the page starts afresh, and these bring it back to where it was.
  const keys: Key[] = [];
  for (;;) {
    const ended = await runUntilDisturbed(terminal, page, keys);
    if (ended) return ended.value;
  }
}

async function runUntilDisturbed<T>(
  terminal: Terminal,
  page: Page<T>,
  keys: Key[],
): Promise<{ value?: T } | undefined> {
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
  const feed = async ({ sequence }: Key): Promise<void> => {
    input.write(translated(sequence, page.takes));
    await setImmediate();
  };

  const cancel = new AbortController();
  let outcome: { value: T } | { error: unknown } | undefined;
  const context = {
    input,
    output: Object.assign(output, { isTTY: true, columns: width }),
    signal: cancel.signal,
  };
  const closed = page.prompt(context, { width, height: height - heading.height }).then(
    (value) => {
      outcome = { value };
    },
    (error: unknown) => {
      outcome = { error };
    },
  );

  try {
    await setImmediate();
    for (const key of keys) await feed(key);
    while (!outcome) {
      const event = terminal.take();
      if (!event) {
        flush();
        await terminal.wait();
      } else if (event.kind === 'key') {
        const typed = page.takes === 'text' ? typedLength(keys) : 0;
        if (event.name === 'escape') {
          // As on the board, Esc first clears what is typed.
          keys.length = 0;
          return typed > 0 ? undefined : {};
        }
        if (isCharacter(event) && typed > MAX_LINE) continue;
        keys.push(event);
        await feed(event);
      } else if (event.kind !== 'click') {
        if (event.kind === 'end') throw inputEnded();
        if (event.kind === 'suspend') terminal.suspend();
        return undefined;
      }
    }
    if ('error' in outcome) throw outcome.error;
    return outcome;
  } finally {
    cancel.abort();
    await closed;
  }
}

/** Space chooses as Enter does, and other keyboards' keys count as they do on the board. */
function translated(sequence: string, takes: Page<unknown>['takes']): string {
  if (takes === 'text') return sequence;
  return takes === 'choice' && toAscii(sequence) === ' ' ? '\r' : toAscii(sequence);
}

/** Of the line that is being typed. */
function typedLength(keys: readonly Key[]): number {
  return keys.reduce((length, key) => {
    if (key.name === 'enter' || key.name === 'ctrl-u') return 0;
    return key.name === 'backspace' ? Math.max(0, length - 1) : length + (isCharacter(key) ? 1 : 0);
  }, 0);
}
