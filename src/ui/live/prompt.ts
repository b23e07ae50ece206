import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { input } from '@inquirer/prompts';
import { isTooLong, LINE_TOO_LONG, type Reading } from '../answers.ts';
import type { Question } from '../questions.ts';
import { printable } from '../text.ts';
import { isCharacter, isKey } from './keys.ts';
import type { Terminal } from './terminal.ts';
import type { Theme } from './theme.ts';

/** Asks through Inquirer, on the main screen. */
export async function prompt<T>(question: Question<T>, terminal: Terminal, theme: Theme): Promise<T> {
  const draft = { text: '' };
  for (;;) {
    const answer = await promptUntilSuspended(question, draft, terminal, theme);
    if (answer) return answer.value;
    terminal.suspend();
  }
}

// Inquirer reads from a stream of our own, one key at a time. On stdin it would drop whatever was
// typed past Enter, and it would not survive Ctrl-Z.
async function promptUntilSuspended<T>(
  question: Question<T>,
  draft: { text: string },
  terminal: Terminal,
  theme: Theme,
): Promise<{ value: T } | undefined> {
  const keys = new PassThrough();
  const cancel = new AbortController();
  let accepted: { value: T } | undefined;

  const closed = input(
    {
      message: question.prompt,
      default: draft.text,
      prefill: 'editable',
      validate(text) {
        const reading: Reading<T> = isTooLong(text) ? { refusal: LINE_TOO_LONG } : question.read(text);
        if ('refusal' in reading) return reading.refusal;
        accepted = reading;
        return true;
      },
      transformer(text, { isFinal }) {
        draft.text = text;
        return isFinal ? theme.accent(printable(text)) : printable(text);
      },
      theme: {
        validationFailureMode: 'clear',
        prefix: { idle: theme.accent('?'), done: theme.good(theme.glyphs.done) },
        style: {
          message: (text: string) => theme.bold(text),
          error: (text: string) => theme.bad(`> ${text}`),
        },
      },
    },
    { input: keys, signal: cancel.signal },
  ).catch((error: unknown) => {
    if (!cancel.signal.aborted) throw error;
  });

  try {
    while (!accepted) {
      const event = await terminal.next();
      if (event?.kind === 'suspend') break;
      // An Esc would swallow the key after it.
      if (event?.kind !== 'key' || isKey(event, 'escape')) continue;
      if (isCharacter(event) && isTooLong(draft.text)) continue;
      keys.write(event.sequence);
      await setImmediate();
    }
    return accepted;
  } finally {
    cancel.abort();
    await closed;
  }
}
