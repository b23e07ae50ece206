import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealSymbols, GameBoard } from '../../src/core/index.ts';
import { cheatSheetOf } from '../../src/core/view.ts';
import { symbolsGrid } from '../../src/ui/plain/grids.ts';
import { anyShape } from '../support/deals.ts';

test('the symbols dialogue draws what getBoard() returns', () => {
  const property = fc.property(anyShape(), fc.integer({ min: 1, max: 3 }), ({ columns, rows }, every) => {
    const deal = dealSymbols(columns, rows, 'seed');
    const cells = cheatSheetOf(deal).cells.map((cell, index) => {
      if (cell.state === 'nil') return cell;
      if (index % every !== 0) return { state: 'down' };
      deal.cards[index].toggleFlipped();
      return cell;
    });
    expect(symbolsGrid({ columns, rows, cells }, 1)).toBe(
      new GameBoard(columns, rows, deal.cards).getBoard(),
    );
  });
  fc.assert(property, { numRuns: 60 });
});
