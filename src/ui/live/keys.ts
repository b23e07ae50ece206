import { emitKeypressEvents, type Interface, type Key } from 'node:readline';

export interface KeyInput {
  readonly kind: 'key';
  /** A printable key is named by its character; the others have names such as `enter` and `ctrl-c`. */
  readonly name: string;
  /** What the terminal sent. */
  readonly sequence: string;
  /** When it arrived, in milliseconds. */
  readonly at: number;
}

export interface Click {
  readonly kind: 'click';
  /** Counted from 0 at the top left of the window. */
  readonly x: number;
  readonly y: number;
  readonly at: number;
}

export type Input = KeyInput | Click;

const MOUSE_REPORT = '\x1b[<';
/** Terminals without the modern report send this, and then three characters. */
const OLD_MOUSE_REPORT = '\x1b[M';
const LEFT_BUTTON_DOWN = /^0;(\d+);(\d+)M$/;

export function listenForInput(stream: NodeJS.ReadableStream, deliver: (input: Input) => void): void {
  let report: string | undefined;
  let toSkip = 0;
  let previous = '';

  // By default a lone Esc would take half a second to arrive.
  emitKeypressEvents(stream, { escapeCodeTimeout: 30 } as unknown as Interface);
  stream.on('keypress', (_: unknown, key: Key) => {
    const sequence = key.sequence ?? '';
    const endsCrLf = previous === '\r' && sequence === '\n';
    previous = sequence;
    const at = performance.now();

    // readline cuts a mouse report into keys, and its digits would look typed.
    if (report !== undefined && /^[\d;]$/.test(sequence)) {
      report += sequence;
    } else if (report !== undefined && /^m$/i.test(sequence)) {
      const click = LEFT_BUTTON_DOWN.exec(report + sequence);
      report = undefined;
      if (click) deliver({ kind: 'click', x: Number(click[1]) - 1, y: Number(click[2]) - 1, at });
    } else if (toSkip > 0) {
      toSkip--;
    } else if (sequence === OLD_MOUSE_REPORT) {
      toSkip = 3;
    } else {
      report = sequence === MOUSE_REPORT ? '' : undefined;
      if (report === undefined && !endsCrLf) deliver({ kind: 'key', name: nameOf(key), sequence, at });
    }
  });
}

function nameOf({ name, ctrl, sequence = '' }: Key): string {
  if (ctrl) return `ctrl-${name}`;
  if (name === 'return') return 'enter';
  if (sequence.startsWith('\x1b')) return name && name.length > 1 ? name : 'unknown';
  return name && name.length > 1 && name !== 'space' ? name : sequence;
}

export function isKey(input: Input, ...names: string[]): boolean {
  return input.kind === 'key' && names.includes(input.name.toLowerCase());
}

export function isCharacter(input: KeyInput): boolean {
  return input.name === input.sequence;
}
