// The live board's own words. Each caption fits 80 columns with the longest name.
import type { Rules } from '../../core/rules.ts';
import type { Outcome, View } from '../../core/view.ts';
import type { Seating } from '../../play.ts';
import { areAllBots } from '../../players.ts';
import { axesFor } from '../answers.ts';
import { printable, widthOf } from '../text.ts';
import { nameAt, refusalText, whichCard } from '../words.ts';
import type { News, Scene } from './scene.ts';

const TYPED_SHOWN = 8;
const TITLE_WIDTH = 20;

const TITLES: Record<Rules, string> = {
  'level-1': 'Letters, level 1',
  'level-2': 'Letters, level 2',
  symbols: 'Symbols',
  deck: 'Deck',
};

const DECK_NOTES: Record<Rules, string> = {
  'level-1': 'A letter is on two or four cards, and any two of them match.',
  'level-2': 'Half of all games hide two single letters, which end the game.',
  symbols: 'Each symbol is on exactly two cards.',
  deck: 'Each card has one mate: its twin, or the other half of its pair.',
};

export function titleOf({ rules, deckName }: Seating): string {
  return deckName && widthOf(deckName) <= TITLE_WIDTH ? deckName : TITLES[rules];
}

export function openingNews(seating: Seating, view: View): string {
  return seating.resumed
    ? 'Welcome back! The game goes on.'
    : `Find the pairs! ${nameAt(seating, view.turn)} starts.`;
}

export function newsOf(outcome: Outcome, seating: Seating, playedSafe: boolean): News {
  if (outcome.kind === 'refused') return { text: refusalText(outcome.reason, seating.rules), tone: 'bad' };
  const name = nameAt(seating, outcome.first.seat);
  if (playedSafe) return { text: `${name} is playing safe: it flipped a card that it knew.` };
  switch (outcome.kind) {
    case 'opened':
      return { text: `${name} turned up a card.` };
    case 'matched':
      return { text: `A match! ${name} goes again.`, tone: 'good' };
    case 'missed':
      return { text: `No match for ${name}.` };
  }
}

/** What should happen now, and the keys that do it. */
export function callToAct(scene: Scene): { call: string; keys: string[] } {
  const { seating, view, phase, overlay, typed } = scene;
  const name = nameAt(seating, view.turn);
  const axes = axesFor(seating.rules).join(' ');
  const always = ['? help', 'q quit'];
  if (overlay === 'quit') return { call: 'Quit this game?', keys: ['y quits', 'any other key goes on'] };
  if (phase === 'bot') return { call: `${name} is choosing...`, keys: always };
  if (areAllBots(seating.players)) return { call: `${name} is next.`, keys: always };
  if (phase === 'cheat-sheet') {
    return {
      call: 'Press Enter or Space to hide it and play.',
      keys: ['--no-cheat-sheet skips it', ...always],
    };
  }
  if (phase === 'miss') {
    return {
      call: `${name} is next. Press Enter to turn the cards back.`,
      keys: ['Enter, Space or a click turns them back', ...always],
    };
  }
  const call = `${name}, pick your ${whichCard(view)} card`;
  if (typed === '')
    return { call, keys: ['arrows move', 'Space flips', `or type ${axes}, or click`, ...always] };
  return {
    call: `${call} (${axes}): ${printable([...typed].slice(-TYPED_SHOWN).join(''))}_`,
    keys: ['Enter flips', 'Backspace erases', 'Esc clears', ...always],
  };
}

export function helpFor({ rules }: Seating): { heading: string; lines: string[] }[] {
  const [first, second] = axesFor(rules);
  const nil = rules === 'level-1' ? [] : ['A place marked NIL has no card.'];
  return [
    {
      heading: 'Rules',
      lines: [
        'Turn up two cards. If they match, you score a pair and go again.',
        'If not, they are turned back and the next player goes.',
        DECK_NOTES[rules],
        ...nil,
        'When no pair is left, the most pairs wins.',
      ],
    },
    {
      heading: 'Keys',
      lines: [
        'Arrows or h j k l   move the cursor',
        'Space or Enter      flip the card under it',
        `2 3 and Enter       flip ${first} 2, ${second} 3`,
        'Backspace, Esc      erase what you typed',
        'A click             flip that card',
        'q                   quit',
      ],
    },
  ];
}
