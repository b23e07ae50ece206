// Turns a terminal's bytes into keys, clicks and reports. Node's own parser cuts a mouse report into keys,
// lets Alt-[ swallow the next key, and keeps its own time.
import { reportIn, type TerminalReport } from './reports.ts';

export interface Key {
  readonly kind: 'key';
  /** A printable key is named by its character; the others have names such as `enter` and `ctrl-c`. */
  readonly name: string;
  /** What a line editor should be sent for it. */
  readonly sequence: string;
  readonly isPasted?: boolean;
  /** For an Esc: the name of a key that came right behind it. A terminal sends the same for Alt with that key. */
  readonly altKey?: string;
}

export interface Click {
  readonly kind: 'click';
  /** Counted from 0 at the top left of the window. */
  readonly x: number;
  readonly y: number;
}

type ParsedInput = Key | Click | TerminalReport;

const ESC = '\x1b';
const TOKEN = new RegExp(
  [
    `${ESC}_G[ -~]*${ESC}\\\\`,
    // The old kind of mouse report ends in three bytes that look like typing.
    `${ESC}\\[M[^]{3}`,
    `${ESC}\\[\\[[A-E]|${ESC}\\[[0-?]*[ -/]*[@-~]|${ESC}O[@-~]`,
    // Alt with a key, or a sequence that was cut short.
    `${ESC}\\[[0-?]*|${ESC}(?:[ -~]|[\xc0-\xff][\x80-\xbf]*)`,
    '[\xc0-\xff][\x80-\xbf]*|[^]',
  ].join('|'),
  'g',
);
const UNFINISHED = new RegExp(
  `(?:${ESC}(?:\\[(?:M[^]{0,2}|\\[|[0-?]*)|O|_(?:G[ -~]*${ESC}?)?)?|[\xc0-\xff]|[\xe0-\xff][\x80-\xbf]|[\xf0-\xff][\x80-\xbf]{2})$`,
);
/** The keys that Alt puts an Esc before, besides the characters. The marks of a paste are no keys. */
const TAKES_ALT = new RegExp(`^(?:[\r\n\t\b\x7f]|${ESC}(?:O.|\\[(?!20[01]~).+))$`);
/** After the escape character. One with more numbers, such as Ghostty's Shift-Enter, is no key that we know. */
const NAMED_SEQUENCE = /^\[(\d+)(?:;\d+)?~$|^(?:O|\[[\d;]*)([A-Z])$/;
const BUTTON_DOWN = /^.\[<(\d+);(\d+);(\d+)M$/;
const WHEEL: Record<string, string> = { 64: 'wheel-up', 65: 'wheel-down' };

const CONTROL_NAMES: Record<string, string> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  [ESC]: 'escape',
};
/** By a sequence's last character, or by its number if that is a tilde. */
// biome-ignore format: several to a line
const SEQUENCE_NAMES: Record<string, string> = {
  A: 'up', B: 'down', C: 'right', D: 'left', Z: 'shift-tab', H: 'home', F: 'end',
  1: 'home', 7: 'home', 4: 'end', 8: 'end', 3: 'delete', 5: 'page-up', 6: 'page-down',
};
/** What the keypad sends after `ESC O`, and the ordinary key for each. */
const KEYPAD = { sent: 'Mklmnpqrstuvwxy', ordinary: '\r+,-.0123456789' };

/**
 * `bytes` has one character for each byte. The start of a sequence at its end is handed back as `rest`,
 * unless `complete` says that no more is coming.
 */
export function parseInput(bytes: string, complete: boolean): { inputs: ParsedInput[]; rest: string } {
  const rest = complete ? '' : (UNFINISHED.exec(bytes.slice(-200))?.[0] ?? '');
  const tokens = bytes.slice(0, bytes.length - rest.length).match(TOKEN) ?? [];
  return { inputs: tokens.flatMap(inputFor).map(withAltKey), rest };
}

function withAltKey(input: ParsedInput, place: number, inputs: readonly ParsedInput[]): ParsedInput {
  const next = inputs[place + 1];
  if (input.kind !== 'key' || input.name !== 'escape' || next?.kind !== 'key') return input;
  return TAKES_ALT.test(next.sequence) ? { ...input, altKey: next.name } : input;
}

function inputFor(token: string): ParsedInput[] {
  const report = reportIn(token);
  if (report) return [report];
  if (!/^.\[[<M]/.test(token)) return [keyFor(token)];
  const [, button = '', x, y] = BUTTON_DOWN.exec(token) ?? [];
  if (WHEEL[button]) return [{ kind: 'key', name: WHEEL[button], sequence: '' }];
  return button === '0' ? [{ kind: 'click', x: Number(x) - 1, y: Number(y) - 1 }] : [];
}

function keyFor(token: string): Key {
  const onKeypad =
    token.length === 3 && token[1] === 'O' && KEYPAD.ordinary[KEYPAD.sent.indexOf(token[2] ?? '')];
  const sequence = onKeypad || Buffer.from(token, 'latin1').toString();
  return { kind: 'key', name: nameOf(sequence), sequence };
}

function nameOf(sequence: string): string {
  const name = CONTROL_NAMES[sequence];
  if (name) return name;
  if (sequence.startsWith(ESC)) {
    const [, number, letter] = NAMED_SEQUENCE.exec(sequence.slice(1)) ?? [];
    return SEQUENCE_NAMES[number ?? letter ?? ''] ?? 'unknown';
  }
  return sequence < ' ' ? `ctrl-${String.fromCharCode(sequence.charCodeAt(0) + 96)}` : sequence;
}

export function isCharacter(key: Key): boolean {
  return key.name === key.sequence;
}
