import { range } from '../../core/grid.ts';
import type { Line } from '../table.ts';
import { padded, widthOf } from '../text.ts';
import { titleOf } from './captions.ts';
import type { Scene } from './scene.ts';
import type { Theme } from './theme.ts';

const GAP = '  ';

/** A title over a column of scores, for beside the board. */
export function scoreColumn(scene: Scene, theme: Theme): Line[] {
  const title = scene.phase === 'cheat-sheet' ? 'CHEAT SHEET' : 'MEMORY';
  const subtitle = titleOf(scene.seating);
  return [
    [theme.bold(`  ${title}`)],
    [theme.dim(`  ${subtitle}`)],
    [],
    ...entries(scene, widthOf(subtitle) - 3, theme).map((entry) => [entry]),
  ];
}

/** As many scores to a line as fit, for under the board. */
export function scoreRows(scene: Scene, width: number, theme: Theme): Line[] {
  const all = entries(scene, 0, theme);
  const perLine = Math.max(1, Math.floor((width + GAP.length) / (widthOf(all[0] ?? '') + GAP.length)));
  return range(Math.ceil(all.length / perLine)).map((line) => [
    all.slice(line * perLine, (line + 1) * perLine).join(GAP),
  ]);
}

function entries({ seating, view }: Scene, leastNameWidth: number, theme: Theme): string[] {
  const nameWidth = Math.max(leastNameWidth, ...seating.players.map(({ name }) => widthOf(name)));
  return seating.players.map(({ name }, seat) => {
    const text = `${padded(name, nameWidth)} ${String(view.scores[seat]).padStart(2)}`;
    return theme.player(seat)(
      seat === view.turn ? theme.bold(`${theme.glyphs.arrows[0]} ${text}`) : `  ${text}`,
    );
  });
}
