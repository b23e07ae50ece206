import { range } from './core/grid.ts';
import type { Reading } from './ui/answers.ts';
import { hasControls, visible, widthOf } from './ui/text.ts';

export interface Player {
  readonly name: string;
}

export const MAX_NAME_WIDTH = 20;

export function numberedPlayers(count: number): Player[] {
  return range(count).map((seat) => ({ name: `Player ${seat + 1}` }));
}

/** Reads a typed name for someone who joins those already `seated`. */
export function readPlayer(text: string, seated: readonly Player[]): Reading<Player> {
  const name = capitalised(text.trim());
  const refusal = nameFault(name, seated);
  return refusal ? { refusal } : { value: { name } };
}

export function nameFault(name: string, seated: readonly Player[]): string | undefined {
  if (hasControls(name)) return 'A name cannot contain control characters. Choose another name';
  if (nameKey(name) === '') return 'A name needs a visible character. Choose another name';
  if (widthOf(name) > MAX_NAME_WIDTH) {
    return `A name can be at most ${MAX_NAME_WIDTH} columns wide. Choose a shorter name`;
  }
  return isTaken(name, seated) ? 'Repeated name. Choose another name' : undefined;
}

/** Equal for names that differ only in case, spacing or Unicode form. */
export function nameKey(name: string): string {
  // Going through capitals folds ß with ss, and ς with σ.
  const folded = visible(name).normalize('NFKD').toLowerCase().toUpperCase();
  return folded.normalize('NFKD').replace(/\s/g, '');
}

/** Dictionary order, the same in every locale. */
export function compareNames(a: string, b: string): number {
  return a.localeCompare(b, 'en', { numeric: true });
}

function isTaken(name: string, seated: readonly Player[]): boolean {
  return seated.some((player) => nameKey(player.name) === nameKey(name));
}

function capitalised(name: string): string {
  return name.replace(/^./u, (first) => first.toUpperCase());
}
