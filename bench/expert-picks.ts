// Prints the expert's slowest pick in milliseconds. It needs a new process, where nothing is warm.
import { dealSymbols } from '../src/core/index.ts';
import { playOut } from '../test/support/tournament.ts';

// No shape has more than these 91 pairs, although 94 symbols exist.
const deal = dealSymbols(14, 13, 'bench');
let slowest = 0;
playOut({ rules: 'symbols', deal }, Array(8).fill('expert'), 'bench', (_choice, _knowledge, time: number) => {
  slowest = Math.max(slowest, time);
});
console.log(slowest);
