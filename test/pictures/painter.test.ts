import { expect, test } from 'vitest';
import { freshHome } from '../support/home.ts';
import { freshPainter } from '../support/painters.ts';

/** A painter whose process does `onStart` and `onOrder`. Both know how many starts there have been. */
function painterThat({ onStart = '', onOrder = '' }, patience) {
  const home = freshHome();
  home.write(
    'dist/painter.cjs',
    `const fs = require('node:fs');
    fs.appendFileSync('starts', 'x');
    const starts = fs.statSync('starts').size;
    ${onStart};
    process.on('message', ({ id, order }) => {
      ${onOrder};
      process.send({ id, drawn: { width: order.width } });
    });
    process.on('disconnect', () => process.exit());
    process.send('ready');`,
  );
  const painter = freshPainter(home.path, patience);
  return (...widths) =>
    Promise.all(
      widths.map(async (width) => {
        const drawn = await painter.draw({ width });
        return drawn.width ?? drawn;
      }),
    );
}

test.each([
  ['crashes with an exit code, as on Windows', { onOrder: 'if (starts === 1) process.exit(3)' }],
  ['is killed while it draws', { onOrder: "if (starts === 1) process.kill(process.pid, 'SIGKILL')" }],
  ['is killed while it starts', { onStart: "if (starts === 1) process.kill(process.pid, 'SIGKILL')" }],
  ['stops answering', { onOrder: 'if (starts === 1) return' }, 1500],
])('a painter that %s is started again, and loses no picture', async (_, script, patience) => {
  expect(await painterThat(script, patience)(1, 2, 3)).toEqual([1, 2, 3]);
});

test('a picture that always crashes the painter costs only itself', async () => {
  const draw = painterThat({ onOrder: 'if (order.width === 3) process.exit(3)' });
  expect(await draw(1, 2, 3)).toEqual([1, 2, 'unreadable']);
  expect(await draw(4)).toEqual([4]);
});

test('a painter that can never start is given up', async () => {
  expect(await painterThat({ onStart: 'process.exit(1)' })(1)).toEqual(['no-library']);
});
