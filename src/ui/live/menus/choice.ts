import { printable } from '../../../text/safe.ts';
import { padded, widthOf } from '../../../text/width.ts';
import { shortened } from '../../../text/wrap.ts';

export interface Choice<T> {
  readonly value: T;
  readonly name: string;
  /** Stands beside the name. */
  readonly about?: string;
}

/** Each choice as one line, with the second column aligned. */
export function choiceLines<T>(choices: readonly Choice<T>[], width: number): { value: T; name: string }[] {
  const widest = Math.max(0, ...choices.map(({ name, about }) => (about ? widthOf(printable(name)) : 0)));
  return choices.map(({ value, name, about }) => {
    const line = about
      ? `${padded(printable(name), Math.min(widest, width / 2))}   ${printable(about)}`
      : printable(name);
    // Two columns are the cursor's, and a full line would wrap.
    return { value, name: shortened(line, width - 3) };
  });
}
