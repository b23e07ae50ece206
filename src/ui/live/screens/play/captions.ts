// The three lines under the live board.

import { type Outcome, openFaces, type Refusal, type View, whichCard } from '../../../../core/view.ts';
import { type Face, isPicture } from '../../../../decks/faces.ts';
import { areAllBots, helpedNames } from '../../../../game/players.ts';
import { faceIn, nameAt, type RoundInfo, truePairOf } from '../../../../game/round-info.ts';
import { VARIANTS } from '../../../../game/variants.ts';
import { compact } from '../../../../text/collections.ts';
import { printable } from '../../../../text/safe.ts';
import { shortened } from '../../../../text/wrap.ts';
import { refusalText } from '../../../sentences.ts';
import type { Words } from '../../../words/english.ts';
import type { Hint } from '../../blocks.ts';
import { POINTING_UP } from '../../cards/board-drawing.ts';
import type { Theme } from '../../theme.ts';
import { hintFor } from '../bindings.ts';
import type { News } from '../events.ts';
import { isStray } from './controls.ts';
import { cardsHoldingUpBot, type PlayScene } from './scene.ts';

const TYPED_SHOWN = 8;
const SIDE_SHOWN = 34;

export interface Captions {
  readonly news: News;
  /** What should happen now, and the keys that do it. */
  readonly call: string;
  readonly hints: readonly Hint[];
  /** The words on the button that opens the menu, if it is there. */
  readonly menu?: string;
}

export function openingNews(info: RoundInfo, view: View, words: Words): News {
  const { play } = words;
  const helped = helpedNames(info.players);
  if (info.lesson) return { text: '' };
  if (info.practice) return { text: words.solo.practice };
  if (info.resumed) return { text: play.welcomeBack };
  if (info.faceUp) return { text: words.faceUp.opening };
  if (helped.length > 0) return { text: play.glowHelps(helped) };
  const call = info.players.length > 1 ? play.starts(nameAt(info, view.turn)) : play.findThePairs;
  return { text: introduced(call, info, view, words) };
}

/** The symbols specification starts the game with a welcome, and NIL needs a word wherever it stands. */
function introduced(text: string, { rules }: RoundInfo, { cells }: View, { play }: Words): string {
  const hasNil = cells.some(({ state }) => state === 'nil');
  return compact([rules === 'symbols' && play.welcome, text, hasNil && play.aboutNil]).join(' ');
}

function refusalNews(reason: Refusal, { info, wasTyped }: PlayScene, words: Words): string {
  if (info.faceUp && reason === 'face-up') return words.faceUp.taken;
  const isPointedAt = !wasTyped && (reason === 'nil' || reason === 'same-card');
  return isPointedAt ? words.play.pointedAt[reason] : refusalText(reason, info.rules, words);
}

export function newsOf(outcome: Outcome, scene: PlayScene, playedSafe: boolean, words: Words): News {
  if (outcome.kind === 'refused' && outcome.reason === 'same-card' && scene.info.lesson)
    return { text: words.lesson.otherSide };
  if (outcome.kind === 'refused') return { text: refusalNews(outcome.reason, scene, words), tone: 'bad' };
  const { info, view } = scene;
  const { play } = words;
  const { seat } = outcome.first;
  const name = nameAt(info, seat);
  const isAlone = info.players.length === 1;
  if (playedSafe) return { text: play.playsSafe(name) };
  switch (outcome.kind) {
    case 'opened':
      if (info.lesson) return { text: words.lesson.toGo(info.lesson.pairsLeft - (view.scores[0] ?? 0)) };
      return { text: info.faceUp ? words.faceUp.picked(name) : play.turnedUp(name) };
    case 'matched': {
      const [one, other] = [outcome.first.face, outcome.second.face];
      const more = one !== other ? pairText(one, other, info) : isAlone ? '' : play.goesAgain(name);
      return { text: `${play.match} ${more}`.trim(), tone: seat };
    }
    case 'missed': {
      const [front, back] = truePairOf(outcome.first.face, info) ?? [];
      if (front && back) return { text: `${play.noMatch} ${pairText(front, back, info)}`, tone: seat };
      return { text: isAlone ? play.noMatch : play.noMatchFor(name) };
    }
  }
}

function pairText(one: string, other: string, info: RoundInfo): string {
  return (faceIn(info, one).side === 'back' ? [other, one] : [one, other])
    .map((side) => shortened(side, SIDE_SHOWN))
    .join(' = ');
}

/** `showsPairs` is for the cheat sheet's pages of pairs. */
export function captionsOf(scene: PlayScene, theme: Theme, showsPairs = false): Captions {
  const { info, view, phase, typed, news } = scene;
  const { words } = theme;
  const { play, keys } = words;
  const name = nameAt(info, view.turn);
  const whoIsNext = info.players.length > 1 ? play.isNext(name) : '';
  const [first, second] = VARIANTS[info.rules].axes;
  const order = play.inOrder(words.axes[first], words.axes[second]);
  const saying = (call: string, ...hints: Hint[]): Captions => ({
    news,
    call: call.trim(),
    hints: [...hints, hintFor('help', words), hintFor('quit', words)],
    // While something is typed, Esc clears that.
    menu: typed === '' ? hintFor('menu', words).text : words.menu.title,
  });

  if (phase.name === 'cheat-sheet') {
    const about = introduced(play.aboutSheet, info, view, words);
    if (areAllBots(info.players)) return { ...saying(''), news: { text: about } };
    const { call, hints, menu } = saying(play.hideSheet);
    const tab = hintFor('turnPage', words, showsPairs ? undefined : words.end.tabShows.pairs);
    return {
      call,
      menu,
      hints: info.pairs.length > 0 ? [tab, ...hints] : hints,
      news: { text: showsPairs ? '' : about },
    };
  }
  if (phase.name === 'pause')
    return { news: view.over ? { ...news, text: play.lastPair } : news, call: '', hints: [] };
  if (phase.name === 'bot') return saying(play.isChoosing(name), hintFor('hurry', words));
  if (areAllBots(info.players)) return saying(whoIsNext);
  if (phase.name === 'miss' && info.faceUp) return saying(`${whoIsNext} ${words.faceUp.goOn}`);
  if (phase.name === 'miss')
    return saying(`${whoIsNext} ${howToTurnBack(scene, theme)}`, hintFor('turnBack', words));

  const verb = info.faceUp ? words.faceUp.picks : undefined;
  const [asked] = info.lesson ? openFaces(view) : [];
  const call = asked ? questionOn(faceIn(info, asked), words) : play.pick[whichCard(view)](name);
  if (typed === '')
    return saying(asked ? call : `${call} ${order}`, hintFor('move', words), hintFor('flip', words, verb), {
      text: keys.orType,
    });
  const shown = printable([...typed].slice(-TYPED_SHOWN).join(''));
  const typing = saying(
    `${call} ${order}: ${shown}_`,
    hintFor('flipTyped', words, verb),
    hintFor('erase', words),
    hintFor('clear', words),
  );
  if (!isStray(typed)) return typing;
  return {
    ...typing,
    news: { text: play.orUseArrows(refusalText('form', info.rules, words)), tone: 'bad' },
  };
}

function howToTurnBack(scene: PlayScene, { words: { play }, emoji, mouse }: Theme): string {
  const how = mouse ? play.clickToTurnBack : play.turnBack;
  return emoji && cardsHoldingUpBot(scene).length > 0 ? `${POINTING_UP} ${how}` : how;
}

/** A picture's name may be the answer, so it is not given. */
function questionOn(face: Face, { lesson }: Words): string {
  return isPicture(face) ? lesson.whatGoesWithThis : lesson.whatGoesWith(shortened(face.text, SIDE_SHOWN));
}
