// The live board's own words. Each caption fits 80 columns with the longest name.

import { type Outcome, type View, whichCard } from '../../../../core/view.ts';
import { areAllBots, helpedNames } from '../../../../game/players.ts';
import { nameAt, type Seating } from '../../../../game/seating.ts';
import { VARIANTS } from '../../../../game/variants.ts';
import { listed } from '../../../../text/phrases.ts';
import { printable } from '../../../../text/safe.ts';
import { shortened } from '../../../../text/wrap.ts';
import { refusalText } from '../../../sentences.ts';
import { PRACTICE } from '../../../solo-sentences.ts';
import type { Hint } from '../../blocks.ts';
import type { Theme } from '../../theme.ts';
import type { News } from '../events.ts';
import { isStray } from './controls.ts';
import type { PlayScene } from './scene.ts';

const TYPED_SHOWN = 8;
const SIDE_SHOWN = 34;
const ALWAYS: readonly Hint[] = [
  { text: '? help', key: '?' },
  { text: 'Esc menu', key: 'escape' },
  { text: 'q quit', key: 'q' },
];

export interface Captions {
  readonly news: News;
  /** What should happen now, and the keys that do it. */
  readonly call: string;
  readonly hints: readonly Hint[];
}

export function openingNews(seating: Seating, view: View): News {
  const helped = helpedNames(seating.players);
  if (seating.practice) return { text: PRACTICE };
  if (helped.length > 0 && !seating.resumed)
    return { text: `Find the pairs! A glow will help ${listed(helped)}.` };
  if (seating.resumed) return { text: 'Welcome back! The game goes on.' };
  return {
    text:
      seating.players.length > 1
        ? `Find the pairs! ${nameAt(seating, view.turn)} starts.`
        : 'Find the pairs!',
  };
}

export function newsOf(outcome: Outcome, seating: Seating, playedSafe: boolean): News {
  if (outcome.kind === 'refused') return { text: refusalText(outcome.reason, seating.rules), tone: 'bad' };
  const { seat } = outcome.first;
  const name = nameAt(seating, seat);
  const alone = seating.players.length === 1;
  if (playedSafe) return { text: `${name} is playing safe: it flipped a card that it knew.` };
  switch (outcome.kind) {
    case 'opened':
      return { text: `${name} turned up a card.` };
    case 'matched': {
      const [one, other] = [outcome.first.face, outcome.second.face];
      const sides = (seating.backs.includes(one) ? [other, one] : [one, other]).map((side) =>
        shortened(side, SIDE_SHOWN),
      );
      const more = one !== other ? ` ${sides.join(' = ')}` : alone ? '' : ` ${name} goes again.`;
      return { text: `A match!${more}`, tone: seat };
    }
    case 'missed':
      return { text: alone ? 'No match.' : `No match for ${name}.` };
  }
}

export function captionsOf(scene: PlayScene, theme: Theme): Captions {
  const { seating, view, phase, typed, news } = scene;
  const name = nameAt(seating, view.turn);
  const whoIsNext = seating.players.length > 1 ? `${name} is next. ` : '';
  const axes = VARIANTS[seating.rules].axes.join(' ');
  const saying = (call: string, ...hints: string[]): Captions => ({
    news,
    call,
    hints: [
      ...hints.map((text) => ({ text })),
      ...ALWAYS.filter(({ key }) => typed === '' || key !== 'escape'),
    ],
  });

  if (phase.name === 'cheat-sheet') {
    const call = areAllBots(seating.players) ? '' : 'Press Enter or Space to hide it and play.';
    return {
      ...saying(call, '--no-cheat-sheet or the set-up skips it'),
      news: { text: 'Cheat Sheet: each card is shown where it will lie.' },
    };
  }
  if (phase.name === 'last-pair') return { news: { ...news, text: 'The last pair!' }, call: '', hints: [] };
  if (phase.name === 'bot') return saying(`${name} is choosing...`, 'Enter or Space hurries it');
  if (areAllBots(seating.players)) return saying(whoIsNext.trim());
  if (phase.name === 'miss') {
    const presses = theme.mouse ? 'Enter, Space or a click' : 'Enter or Space';
    return saying(`${whoIsNext}Press Enter to turn the cards back.`, `${presses} turns them back`);
  }
  const call = `${name}, pick your ${whichCard(view)} card`;
  if (typed === '') return saying(call, 'arrows move', 'Space flips', `or type ${axes}`);
  const typing = saying(
    `${call} (${axes}): ${printable([...typed].slice(-TYPED_SHOWN).join(''))}_`,
    'Enter flips',
    'Backspace erases',
    'Esc clears',
  );
  if (!isStray(typed)) return typing;
  return {
    ...typing,
    news: { text: `${refusalText('form', seating.rules)}, or use the arrows`, tone: 'bad' },
  };
}
