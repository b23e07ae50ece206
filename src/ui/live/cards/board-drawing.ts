import type { BoardView } from '../../../core/view.ts';
import type { Face } from '../../../decks/faces.ts';
import type { RoundInfo } from '../../../game/round-info.ts';
import type { Cell, Style } from '../../../terminal/cells.ts';
import type { Theme } from '../theme.ts';

/** In a game face up: the turn's first card, a wrong second one, or one of the pair that should have been taken. */
export interface CardMark {
  readonly cell: number;
  readonly kind: 'picked' | 'wrong' | 'mate';
}

/** Each kind has a sign of its own, so that none depends on colour. */
export function lookOf({ kind }: CardMark, theme: Theme): Cell {
  const { ink } = { picked: theme.glow, wrong: theme.bad, mate: theme.good }[kind];
  return { text: { picked: '?', wrong: 'x', mate: '=' }[kind], style: { ink, bold: true, inverse: true } };
}

export const POINTING_UP = '👆';

/** All that the cards are drawn from. */
export interface BoardDrawing {
  readonly info: RoundInfo;
  readonly board: BoardView;
  readonly cursor?: { readonly cell: number; readonly seat: number };
  /** The row or column whose number has just been typed. */
  readonly typedLine?: readonly number[];
  /** The face-down card that a helping hand points out. */
  readonly glowing?: number;
  /** The cards that wait for a click. Under each large one, a hand points at it. */
  readonly waiting?: readonly number[];
  readonly marks?: readonly CardMark[];
  /** Taken cards that are drawn as brightly as open ones. */
  readonly fresh: readonly number[];
  /** Only large cards move. Progress runs from 0 to 1, as does the flourish of a match. */
  readonly turning?: {
    readonly cells: readonly number[];
    readonly from: BoardView;
    readonly progress: number;
  };
  readonly flourish?: number;
}

/**
 * The signs of each tint. Look-alikes have different ones, such as H and N, O and 0, or a bracket and its mirror
 * image, and no tint has more than five capitals. Any other sign goes by its code.
 */
const SIGNS_BY_TINT = [
  'BOTW<.|-/^',
  'CEHIU(,_\\"082s',
  "DMSX){'~*1bo",
  'GKNPY[>`=&5l',
  'AJLZ}:!',
  'FQRV];$iz',
];

/** A card's colours. They follow from the face alone, so they say nothing of a word's mate. */
export function tintOf(face: Face, tints: readonly Style[]): Style {
  return tints[tintNumber(face) % tints.length] ?? {};
}

function tintNumber({ text, side }: Face): number {
  if (side || text.length > 1) return side === 'back' ? 1 : 0;
  const listed = SIGNS_BY_TINT.findIndex((signs) => signs.includes(text));
  return listed < 0 ? text.charCodeAt(0) : listed;
}
