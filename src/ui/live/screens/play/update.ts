import type { BotPick } from '../../../../bots/knowledge.ts';
import { cellAt, type Position, positionOf } from '../../../../core/grid.ts';
import { readPosition } from '../../../../game/answers.ts';
import { areAllBots } from '../../../../game/players.ts';
import { nameAt } from '../../../../game/round-info.ts';
import { refusalText } from '../../../sentences.ts';
import type { Words } from '../../../words/english.ts';
import { does } from '../bindings.ts';
import type { Cue, Input, Mute, SceneContext, SceneEvent, Step } from '../events.ts';
import { FIRST_PAGE, turned } from '../pager.ts';
import { isPress, MUTE_TAPS, muteAfter } from '../presses.ts';
import { newsOf } from './captions.ts';
import { isStray, movesCursor, pathBetween, startsPosition, steer } from './controls.ts';
import { MATCH_MS, motionBetween, nextFrameAt } from './motion.ts';
import { isOnAskedSide, type Phase, type PlayScene, shownBoard } from './scene.ts';
import { afterSlip, slipAfter } from './slips.ts';
import { nextSecondAt } from './solo.ts';

/** The computer players' pace, in milliseconds: slow enough for a child to follow, until nothing is in doubt. */
const PACE = {
  usual: { think: 700, step: 150, longestWalk: 900, rest: 400 },
  clearing: { think: 250, step: 50, longestWalk: 150, rest: 80 },
};
/** How long cards stay up when no person is there to turn them back. */
const UNATTENDED_MS = { miss: 1600, cheatSheet: 3000 };
/** Taps that hurry a bot must not also hide its miss, so that stays up for this long. */
const HURRIED_MISS_MS = 1000;
/** Long enough for the rest of a word to arrive, so that the Space in `ball 2` flips no card. */
const STRAY_MS = 900;
/** How long a lesson rests on a right answer before its next question. */
const RIGHT_ANSWER_MS = 1200;
const DONE = { kind: 'done' } as const;

export function updatePlay(scene: PlayScene, event: SceneEvent, context: SceneContext): Step<PlayScene> {
  const step = stepFor(scene, event, context);
  const motion = context.animated
    ? motionBetween(shownBoard(scene), shownBoard(step.model), context.now)
    : undefined;
  return motion ? { ...step, model: { ...step.model, motion } } : step;
}

export function playWakesAt(
  { phase, motion, solo, strayUntil }: PlayScene,
  now: number,
  showsClock: boolean,
): (number | undefined)[] {
  return [
    phase.name === 'bot' ? phase.walk[0]?.at : undefined,
    phase.until,
    strayUntil,
    nextFrameAt(motion, now),
    showsClock ? nextSecondAt(solo, now) : undefined,
  ];
}

function stepFor(scene: PlayScene, event: SceneEvent, context: SceneContext): Step<PlayScene> {
  switch (event.kind) {
    case 'start':
      return start(scene.info.resumed ? withClockRunning(scene, event.at) : scene, event.at);
    case 'pick':
      return { model: { ...scene, view: event.view, phase: { name: 'pick', pointedAt: event.pointedAt } } };
    case 'watch':
      return { model: watch({ ...scene, view: event.view }, event.choice, event.at) };
    case 'show':
      return show(
        event.outcome.kind === 'refused' ? { ...scene, slip: undefined } : withClockRunning(scene, event.at),
        event,
        context,
      );
    case 'tap':
      return tap(scene, event.at, context.words);
    case 'tick':
      return passTime(scene, event.at);
    default: {
      const slipped = afterSlip(scene, event, context.words);
      return slipped ? { model: slipped } : react({ ...scene, slip: undefined }, event, context.words);
    }
  }
}

function withClockRunning(scene: PlayScene, at: number): PlayScene {
  const elapsed = scene.info.solo?.elapsed;
  return elapsed === undefined ? scene : { ...scene, solo: { zeroAt: at - elapsed, ...scene.solo } };
}

function start(scene: PlayScene, at: number): Step<PlayScene> {
  const { phase, info } = scene;
  if (phase.name !== 'cheat-sheet') return { model: scene, reply: DONE };
  const until = areAllBots(info.players) ? at + UNATTENDED_MS.cheatSheet : undefined;
  return { model: { ...scene, phase: { ...phase, until } } };
}

function watch(scene: PlayScene, choice: BotPick, at: number): PlayScene {
  const pace = scene.run >= (choice.sure ? 1 : 2) ? PACE.clearing : PACE.usual;
  const path = pathBetween(scene.cursor, choice.cell, scene.view);
  const step = Math.min(pace.step, pace.longestWalk / path.length);
  const walk = path.map((cell, index) => ({ cell, at: at + pace.think + index * step }));
  const until = at + pace.think + path.length * step + pace.rest;
  return { ...scene, typed: '', phase: { name: 'bot', choice, walk, until } };
}

function show(
  before: PlayScene,
  { outcome, view }: Cue & { kind: 'show' },
  { now, animated, words }: SceneContext,
): Step<PlayScene> {
  const playedSafe = before.phase.name === 'bot' && before.phase.choice.safe === true;
  const news = newsOf(outcome, before, playedSafe, words);
  const turns = before.solo.turns + ('second' in outcome ? 1 : 0);
  const scene: PlayScene = {
    ...before,
    solo: { ...before.solo, turns },
    view,
    news,
    fresh: [],
    phase: { name: 'pick' },
  };
  // The cursor starts on the card that a lesson asks about. A stray Enter then gives no answer, and only repeats it.
  if (outcome.kind === 'opened' && scene.info.lesson)
    return { model: { ...scene, cursor: outcome.first.cell }, reply: DONE };
  if (outcome.kind === 'refused' || outcome.kind === 'opened') return { model: scene, reply: DONE };

  const cards = [outcome.first, outcome.second];
  if (outcome.kind === 'matched') {
    const model = { ...scene, fresh: cards.map(({ cell }) => cell), run: scene.run + 1 };
    if (scene.info.lesson)
      return { model: { ...model, phase: { name: 'pause', until: now + RIGHT_ANSWER_MS } } };
    return view.over && animated
      ? { model: { ...model, phase: { name: 'pause', until: now + MATCH_MS } } }
      : { model, reply: DONE };
  }
  const until = areAllBots(scene.info.players) ? now + UNATTENDED_MS.miss : undefined;
  // Whoever hurried a bot is still tapping, and that mute must go on.
  const wasHurried = before.phase.name === 'bot' && before.phase.isHurried;
  return {
    model: { ...scene, phase: { name: 'miss', cards, until, shownAt: now }, run: 0 },
    mute: wasHurried ? undefined : { presses: 'all' },
  };
}

function passTime(before: PlayScene, at: number): Step<PlayScene> {
  const isForgotten = at >= (before.strayUntil ?? Infinity);
  const scene = isForgotten
    ? { ...before, strayUntil: undefined, typed: isStray(before.typed) ? '' : before.typed }
    : before;
  const { phase } = scene;
  const isOver = phase.until !== undefined && at >= phase.until;
  if (phase.name !== 'bot') return isOver ? turnBack(scene) : { model: scene };
  const cursor = phase.walk.findLast((step) => step.at <= at)?.cell ?? scene.cursor;
  const walk = phase.walk.filter((step) => step.at > at);
  return { model: { ...scene, cursor, phase: { ...phase, walk } }, reply: isOver ? DONE : undefined };
}

function turnBack(scene: PlayScene): Step<PlayScene> {
  return { model: { ...scene, phase: { name: 'pick' } }, reply: DONE };
}

/** Tapping hurries a bot and turns its miss back, but it flips no card for the next person. */
function tap(scene: PlayScene, at: number, words: Words): Step<PlayScene> {
  const { phase, info, view } = scene;
  if (phase.name === 'bot') return hurry(scene, phase);
  if (phase.name === 'pick')
    return { model: { ...scene, news: { text: words.play.moveFirst(nameAt(info, view.turn)) } } };
  const hasBeenSeen = phase.name === 'miss' && at >= phase.shownAt + HURRIED_MISS_MS;
  return hasBeenSeen && phase.until === undefined ? turnBack(scene) : { model: scene };
}

function hurry(scene: PlayScene, phase: Phase & { name: 'bot' }): Step<PlayScene> {
  return {
    model: { ...scene, cursor: phase.choice.cell, phase: { ...phase, isHurried: true } },
    reply: DONE,
  };
}

function react(scene: PlayScene, input: Input, words: Words): Step<PlayScene> {
  const { phase, info } = scene;
  if (phase.name === 'bot')
    return isPress(input) ? { ...hurry(scene, phase), mute: MUTE_TAPS } : { model: scene };
  if (phase.name === 'pick') return pick(scene, input, words);
  if (phase.until !== undefined) return { model: scene };
  if (phase.name === 'cheat-sheet' && does(input, 'turnPage') && info.pairs.length > 0)
    return { model: { ...scene, phase: { ...phase, pager: turned(phase.pager ?? FIRST_PAGE) } } };

  if (startsNextTurn(scene, input)) return { ...turnBack(scene), isUnused: true };
  if (isPress(input)) {
    // After a miss the keyboard changes hands, unless one person plays alone.
    const afterMiss: Mute = info.players.length > 1 ? MUTE_TAPS : { presses: 'all' };
    return { ...turnBack(scene), mute: phase.name === 'miss' ? afterMiss : muteAfter(input) };
  }
  // Such a key also counts towards the next pick, so pasted moves are kept.
  const counts = startsPosition(input) || (phase.name === 'miss' && movesCursor(input));
  return counts ? turnBack(pick(scene, input, words).model) : { model: scene };
}

/** Whether this is a click on another face-down card while a miss is up, by a person whose turn it is. */
function startsNextTurn({ phase, view, info }: PlayScene, input: Input): boolean {
  if (phase.name !== 'miss' || input.kind !== 'click' || info.faceUp || info.players[view.turn]?.bot)
    return false;
  return (
    view.cells[input.cell ?? -1]?.state === 'down' && phase.cards.every(({ cell }) => cell !== input.cell)
  );
}

function pick(scene: PlayScene, input: Input, words: Words): Step<PlayScene> {
  const { view, info, typed } = scene;
  const flip = (position: Position, cursor: number = scene.cursor): Step<PlayScene> => {
    const model = { ...scene, cursor, typed: '', wasTyped: typed !== '' && input.kind === 'key' };
    if (isOnAskedSide(scene, cellAt(view, position)))
      return { model: { ...model, news: { text: words.lesson.otherSide } } };
    const slip = typed === '' ? slipAfter(input) : undefined;
    return { model: { ...model, slip }, mute: { presses: 'same' }, reply: { kind: 'pick', position } };
  };

  if (input.kind === 'click')
    return input.cell === undefined ? { model: scene } : flip(positionOf(view, input.cell), input.cell);
  if (typed === '' && isPress(input)) return flip(positionOf(view, scene.cursor));
  // A second Space ends what was typed, so that a child who has hit some key gets back to flipping.
  if (does(input, 'flipTyped') || (input.name === ' ' && typed.endsWith(' '))) {
    const position = readPosition(typed, info.rules);
    if (position) return flip(position);
    return {
      model: { ...scene, typed: '', news: { text: refusalText('form', info.rules, words), tone: 'bad' } },
    };
  }
  const controls = steer(scene, input, view, info.rules);
  const strayUntil = isStray(controls.typed) && input.name !== ' ' ? input.at + STRAY_MS : scene.strayUntil;
  return { model: { ...scene, ...controls, strayUntil } };
}
