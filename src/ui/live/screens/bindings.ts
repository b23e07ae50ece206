// The one table of keys. The hints and the help are made from it, so they can't name a key that does nothing.

import { latinKey } from '../../../text/keyboards.ts';
import type { Words } from '../../words/english.ts';
import type { Hint } from '../blocks.ts';
import type { Input } from './events.ts';

const ARROWS = ['up', 'down', 'left', 'right'];

/** A hint names an action's first key. */
const BINDINGS = {
  // On the board.
  move: [...ARROWS, ...'wasd', ...'hjkl'],
  nextCard: ['tab', 'shift-tab'],
  flip: [' ', 'enter'],
  turnBack: ['enter', ' '],
  hurry: ['enter', ' '],
  flipTyped: ['enter'],
  erase: ['backspace'],
  clear: ['escape'],
  turnPage: ['tab'],
  menu: ['escape'],
  help: ['?'],
  quit: ['q'],
  // At the end. The specification's example answers Play again with n, and no starts with n in every language here.
  decline: ['n'],
  // In a menu.
  select: ARROWS,
  next: ['right', 'tab', 'ctrl-n', 'wheel-down'],
  previous: ['left', 'shift-tab', 'ctrl-p', 'wheel-up'],
  nextPage: ['page-down'],
  previousPage: ['page-up'],
  first: ['home'],
  last: ['end'],
  choose: ['enter', ' '],
  back: ['escape'],
} satisfies Record<string, readonly string[]>;

type Action = keyof typeof BINDINGS;

export function does(input: Input, action: Action): boolean {
  return input.kind === 'key' && BINDINGS[action].includes(latinKey(input.name));
}

const DIRECTIONS = [
  { keys: ['up', 'w', 'k'], rows: -1, columns: 0 },
  { keys: ['down', 's', 'j'], rows: 1, columns: 0 },
  { keys: ['left', 'a', 'h'], rows: 0, columns: -1 },
  { keys: ['right', 'd', 'l'], rows: 0, columns: 1 },
];

/** The way that a key for `move` goes. */
export function directionOf(input: Input): { rows: number; columns: number } | undefined {
  return DIRECTIONS.find(({ keys }) => input.kind === 'key' && keys.includes(latinKey(input.name)));
}

function keyName(key: string, { keys }: Words): string {
  if (ARROWS.includes(key)) return keys.arrows;
  const names: Record<string, string> = {
    ' ': keys.space,
    enter: keys.enter,
    escape: keys.escape,
    backspace: keys.backspace,
    tab: keys.tab,
    'shift-tab': keys.tab,
  };
  return names[key] ?? key;
}

/** A click on it presses the key. `text` says what it does, where that is not the usual. */
export function hintFor(
  action: keyof Words['hints'],
  words: Words,
  text: string = words.hints[action],
): Hint {
  const [key = ''] = BINDINGS[action];
  return { text: words.keys.hint(keyName(key, words), text), key: ARROWS.includes(key) ? undefined : key };
}

export function helpRows(words: Words): { key: string; does: string }[] {
  const actions = Object.keys(words.help.actions) as (keyof Words['help']['actions'])[];
  return actions.map((action) => {
    const names = [...new Set(BINDINGS[action].map((key) => keyName(key, words)))];
    // Letters are run together in fours, as in `wasd`.
    const letters =
      names
        .filter((name) => name.length === 1)
        .join('')
        .match(/.{1,4}/g) ?? [];
    return {
      key: [...names.filter((name) => name.length > 1), ...letters].join(', '),
      does: words.help.actions[action],
    };
  });
}
