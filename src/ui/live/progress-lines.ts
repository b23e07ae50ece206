// How far each person has got with a list, as a bar and in words.

import { playerNumber } from '../../game/players.ts';
import type { Progress } from '../../history/learning/progress.ts';
import { roomFor } from '../../text/width.ts';
import { type Line, type Span, wrapped } from './blocks.ts';
import type { Theme } from './theme.ts';

const BAR = { widest: 20, narrowest: 6 };

/** Player 1 is someone else in each game, so that name has no progress to show. */
export function ofNamedPeople(progress: readonly Progress[]): Progress[] {
  return progress.filter(({ player }) => playerNumber(player) === undefined);
}

export function progressLines(progress: readonly Progress[], width: number, theme: Theme): Line[] {
  const people = ofNamedPeople(progress).map((person) => ({ ...person, name: person.player.name }));
  const texts = people.map(({ seen, pairs, known, due }) =>
    theme.words.learning.progress(seen, pairs, known, due),
  );
  const nameWidth = Math.max(...people.map(({ name }) => roomFor(name)));
  const barWidth = Math.min(BAR.widest, width - nameWidth - Math.max(...texts.map(roomFor)) - 4);
  return people.flatMap((person, row) => {
    const text = texts[row] ?? '';
    if (barWidth < BAR.narrowest) return wrapped(`${person.name}: ${text}`, {}, width);
    const name = `${person.name}${' '.repeat(nameWidth - roomFor(person.name))}  `;
    return [[{ text: name, style: theme.bold }, ...bar(person, barWidth, theme), { text: `  ${text}` }]];
  });
}

/** The known pairs, the others that have been seen, and the unseen ones. Any progress at all shows. */
function bar({ pairs, seen, known }: Progress, width: number, { glyphs, accent, dim }: Theme): Span[] {
  const cellsFor = (count: number): number =>
    Math.min(Math.ceil((width * count) / pairs), count < pairs ? width - 1 : width);
  return [
    { text: glyphs.bar.known.repeat(cellsFor(known)), style: accent },
    { text: glyphs.bar.seen.repeat(cellsFor(seen) - cellsFor(known)), style: accent },
    { text: glyphs.bar.unseen.repeat(width - cellsFor(seen)), style: dim },
  ];
}
