import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { drawHere } from '../support/pictures.ts';

const draw = (text, width = 120, height = 80) =>
  drawHere({
    subject: {
      kind: 'text',
      text,
      isSign: text.length === 1,
      ink: [0, 0, 0],
      paper: [255, 255, 255],
      smallest: 14,
    },
    width,
    height,
  });

/** The box round the ink. */
async function inkOf(...args) {
  const { width, data } = await draw(...args);
  const inked = range(data.length / 4).filter((pixel) => data[4 * pixel + 3] > 128);
  const [xs, ys] = [inked.map((pixel) => pixel % width), inked.map((pixel) => Math.floor(pixel / width))];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  return { top, bottom, height: bottom - top, width: Math.max(...xs) - Math.min(...xs) };
}

// A machine with no font at all shows terminal text, and has no type to test.
const hasFonts = typeof (await draw('A')) === 'object';

describe.skipIf(!hasFonts)('with a font', () => {
  test('single signs share one size and one baseline', async () => {
    const [capital, small, quote, comma] = await Promise.all([...'Ax",'].map((sign) => inkOf(sign)));
    expect(Math.abs(capital.bottom - small.bottom)).toBeLessThanOrEqual(1);
    expect(small.height).toBeLessThan(0.85 * capital.height);
    expect(quote.bottom).toBeLessThan(small.bottom - 15);
    expect(comma.top).toBeGreaterThan(small.top + 15);
  });

  test('words are as large as the card allows, and wrap', async () => {
    expect((await inkOf('elephant')).width).toBeGreaterThan(95);
    expect((await inkOf('thank you very much')).height).toBeGreaterThan(40);
  });

  test('a text is never markup', async () => {
    const [plain, ...marked] = await Promise.all(
      ['x', '<b>x</b>', '&amp;x', '<span size="0"'].map((text) => inkOf(text, 600, 40)),
    );
    expect(marked.map(({ width }) => width > 4 * plain.width)).toEqual([true, true, true]);
    expect((await inkOf('<')).width).toBeGreaterThan(10);
  });
});

test.each(['\u0378', 'a\u0379b', 'a\u{50001}', 'a'.repeat(40)])(
  '%j is left to the terminal',
  async (text) => {
    expect(await draw(text)).toBe('unreadable');
  },
);

test('the words of a board share one size and one baseline, and keep a margin', async () => {
  const inkOf = async (text) => {
    const subject = {
      kind: 'text',
      text,
      ink: [0, 0, 0],
      paper: [255, 255, 255],
      smallest: 12,
      peers: ['elephant'],
    };
    const { width, height, data } = await drawHere({ subject, width: 140, height: 100 });
    const inked = range(width * height).filter((pixel) => data[4 * pixel + 3] > 128);
    return {
      top: Math.floor(inked[0] / width),
      bottom: Math.floor(inked.at(-1) / width),
      left: Math.min(...inked.map((pixel) => pixel % width)),
    };
  };
  const [short, low, long] = [await inkOf('hen'), await inkOf('sun'), await inkOf('elephant')];
  expect(short.top).toBe(long.top);
  expect(low.bottom).toBe(short.bottom);
  expect(long.left).toBeGreaterThanOrEqual(10);
});
