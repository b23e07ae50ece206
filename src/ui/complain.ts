import { printable } from '../text/safe.ts';
import type { Host } from './terminal/host.ts';

export function complain({ stderr }: Host, message: string): void {
  stderr.write(`memory-game: ${printable(message)}\n`);
}
