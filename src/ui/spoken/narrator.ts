// The sentences of a game in progress. They come from views and outcomes, which hold no hidden face.
// Lists are joined by words, because a comma may not be heard.
import { type Position, positionOf, range, type Shape } from '../../core/grid.ts';
import type { BoardView, Flip, Outcome, Refusal, View } from '../../core/view.ts';
import { nameAt, type RoundInfo } from '../../game/round-info.ts';
import { VARIANTS } from '../../game/variants.ts';
import { capitalised, counted } from '../../text/phrases.ts';
import { ENGLISH } from '../words/english.ts';
import { faceNames, type NameOf } from './face-names.ts';

type Axis = keyof Position;

export class Narrator {
  readonly #info: RoundInfo;
  readonly #nameOf: NameOf;
  readonly #axes: readonly [Axis, Axis];

  constructor(info: RoundInfo) {
    this.#info = info;
    this.#nameOf = faceNames(info);
    this.#axes = VARIANTS[info.rules].axes;
  }

  get order(): string {
    return `the ${this.#axes[0]} and then the ${this.#axes[1]}`;
  }

  opening(view: View): string[] {
    const { rules, subtitle, players, resumed, practice } = this.#info;
    const { title, pairing } = ENGLISH.games[rules];
    const empty = [...view.cells.keys()].filter((cell) => view.cells[cell]?.state === 'nil');
    return [
      `${rules === 'deck' ? `The deck is ${subtitle}` : title}, with ${this.#size(view)}.`,
      pairing,
      ...empty.map((cell) => `There is no card at ${this.place(view, cell)}.`),
      ...(practice ? [ENGLISH.solo.practice] : []),
      ...(players.length > 1
        ? [`The order of play is ${players.map(({ name }) => name).join(', then ')}.`]
        : []),
      ...(resumed ? ['The game goes on.', ...this.score(view)] : []),
    ];
  }

  cheatSheet(sheet: BoardView): string[] {
    const rows = range(sheet.rows).map((row) => {
      const cells = sheet.cells.slice(row * sheet.columns, (row + 1) * sheet.columns);
      const names = cells.map((cell) => ('face' in cell ? this.#nameOf(cell.face) : 'no card'));
      return `Row ${row + 1} has ${names.join(', then ')}.`;
    });
    return [
      'Here is the cheat sheet. To skip it, add --no-cheat-sheet, typed as dash dash no dash cheat dash sheet.',
      ...rows,
      'That was the cheat sheet. The cards are now face down.',
    ];
  }

  /** Whose turn it is, and the card that they have turned up, if any. */
  situation(view: View): string[] {
    return [`${nameAt(this.#info, view.turn)}'s turn.`, ...this.#openCards(view)];
  }

  place(shape: Shape, cell: number): string {
    return this.#axes.map((axis) => `${axis} ${positionOf(shape, cell)[axis]}`).join(', ');
  }

  flip(shape: Shape, { face, cell }: Pick<Flip, 'face' | 'cell'>): string {
    return `${this.#nameOf(face)}, at ${this.place(shape, cell)}.`;
  }

  turnEnd({ kind }: Outcome, view: View): string[] {
    const name = nameAt(this.#info, view.turn);
    const isAlone = view.scores.length === 1;
    if (kind === 'missed') return [isAlone ? 'No match.' : `No match. ${name}'s turn.`];
    const match = `A match. ${name} has ${counted(view.scores[view.turn] ?? 0, 'pair')}`;
    if (!view.over) return [isAlone ? `${match}.` : `${match}, and goes again.`];
    const singles = this.#openCards(view);
    return [
      `${match}. That was the last pair.`,
      ...(singles.length > 0 ? ['The last two cards do not match.', ...singles] : []),
    ];
  }

  refusal(reason: Refusal, shape: Shape): string {
    return {
      outside: `That is off the board, which has ${this.#size(shape)}.`,
      nil: 'There is no card there.',
      'same-card': 'That is your first card. Choose another.',
      'face-up': 'That card is taken. Type left to hear which are face down.',
      'game-over': 'The game is over.',
    }[reason];
  }

  score({ scores }: View): string[] {
    return scores.map((score, seat) => `${nameAt(this.#info, seat)} has ${counted(score, 'pair')}.`);
  }

  left(view: View): string[] {
    const rows = range(view.rows).map((row) => faceDownIn(view, 'row', row + 1));
    const count = rows.flat().length;
    return [
      `${counted(count, 'card')} ${count === 1 ? 'is' : 'are'} face down.`,
      ...rows.flatMap((columns, row) =>
        columns.length > 0 ? `Row ${row + 1}, ${inRanges('column', columns)}.` : [],
      ),
    ];
  }

  /** One row or column: what is face down in it, and then each other place. */
  line(view: View, axis: Axis, number: number): string[] {
    const cells = cellsIn(view, axis, number);
    if (cells.length === 0) return [this.refusal('outside', view)];
    const across = axis === 'row' ? 'column' : 'row';
    const down = faceDownIn(view, axis, number);
    const others = cells.flatMap((cell, index) => {
      const place = `${capitalised(across)} ${index + 1}`;
      if (cell.state === 'claimed')
        return `${place} is ${this.#nameOf(cell.face)}, taken by ${nameAt(this.#info, cell.owner)}.`;
      if (cell.state === 'open') return `${place} is ${this.#nameOf(cell.face)}, your first card.`;
      return cell.state === 'nil' ? `${place} has no card.` : [];
    });
    const faceDown = `${inRanges(across, down) || 'nothing'} ${down.length > 1 ? 'are' : 'is'} face down`;
    return [`In ${axis} ${number}, ${faceDown}.`, ...others];
  }

  help(): string[] {
    return [
      'Turn up two cards. If they match, you keep them and go again.',
      `To turn one up, type ${this.order}, with a space between.`,
      'You can also name them in either order, such as row 2 column 1, or r2c1.',
      'Type left to hear which cards are face down.',
      'Type row or column and a number to hear what is in it.',
      'Type score to hear the score.',
      'Type again to hear what happened last.',
      'Type board to print the grid, for someone who can see it.',
      'Type quit to stop.',
    ];
  }

  #size({ columns, rows }: Shape): string {
    return this.#axes.map((axis) => counted(axis === 'row' ? rows : columns, axis)).join(' and ');
  }

  #openCards(view: View): string[] {
    return view.cells.flatMap((card, cell) =>
      card.state === 'open' ? this.flip(view, { ...card, cell }) : [],
    );
  }
}

function cellsIn(view: View, axis: Axis, number: number): View['cells'] {
  return view.cells.filter((_, cell) => positionOf(view, cell)[axis] === number);
}

function faceDownIn(view: View, axis: Axis, number: number): number[] {
  return cellsIn(view, axis, number).flatMap(({ state }, index) => (state === 'down' ? index + 1 : []));
}

/** Such as `columns 1 to 3 and 5`. With no numbers it is empty. */
function inRanges(axis: Axis, ascending: readonly number[]): string {
  if (ascending.length === 0) return '';
  const lasts = ascending.filter((number) => !ascending.includes(number + 1));
  const ranges = ascending
    .filter((number) => !ascending.includes(number - 1))
    .map((first, index) => {
      const last = lasts[index] ?? first;
      return last === first ? `${first}` : `${first} ${last === first + 1 ? 'and' : 'to'} ${last}`;
    });
  return `${axis}${ascending.length > 1 ? 's' : ''} ${ranges.join(' and ')}`;
}
