import type { BotPick } from '../../../../bots/knowledge.ts';
import { type Position, positionOf } from '../../../../core/grid.ts';
import { readPosition } from '../../../../game/answers.ts';
import { areAllBots } from '../../../../game/players.ts';
import { nameAt } from '../../../../game/seating.ts';
import { refusalText } from '../../../sentences.ts';
import { type Cue, type Input, isKey, isPress, type Moment, type SceneEvent, type Step } from '../events.ts';
import { guardFrom, isGuarded, pressName } from '../presses.ts';
import { newsOf, openingNews } from './captions.ts';
import { movesCursor, pathBetween, startsPosition, steer } from './controls.ts';
import { MATCH_MS, motionBetween, nextFrameAt } from './motion.ts';
import { type PlayScene, shownBoard } from './scene.ts';
import { nextSecondAt } from './solo.ts';

/** The computer players' pace, in milliseconds: slow enough for a child to follow, until nothing is in doubt. */
const PACE = {
  usual: { think: 700, step: 150, longestWalk: 900, rest: 400 },
  clearing: { think: 250, step: 50, longestWalk: 150, rest: 80 },
};
/** How long cards stay up when no person is there to turn them back. */
const UNATTENDED_MS = { miss: 1600, cheatSheet: 3000 };
/** Presses this close together are still hurrying, and must not hide a miss for a while. */
const HURRY_MS = { gap: 1500, miss: 1000 };
const DONE = { kind: 'done' } as const;

export function updatePlay(scene: PlayScene, event: SceneEvent, moment: Moment): Step<PlayScene> {
  const step = stepFor(scene, event, moment);
  const motion = moment.animated
    ? motionBetween(shownBoard(scene), shownBoard(step.model), moment.now)
    : undefined;
  return motion ? { ...step, model: { ...step.model, motion } } : step;
}

export function playWakesAt({ phase, motion, solo }: PlayScene, now: number): (number | undefined)[] {
  return [
    phase.name === 'bot' ? phase.walk[0]?.at : undefined,
    phase.until,
    nextFrameAt(motion, now),
    nextSecondAt(solo, now),
  ];
}

function stepFor(scene: PlayScene, event: SceneEvent, moment: Moment): Step<PlayScene> {
  switch (event.kind) {
    case 'start':
      return start(scene.seating.resumed ? withClockRunning(scene, event.at) : scene, event.at);
    case 'best':
      return { model: { ...scene, solo: { ...scene.solo, best: event.best } } };
    case 'pick':
      return { model: { ...scene, view: event.view, phase: { name: 'pick', pointedAt: event.pointedAt } } };
    case 'watch':
      return { model: watch({ ...scene, view: event.view }, event.choice, event.at) };
    case 'show':
      return show(
        event.outcome.kind === 'refused' ? scene : withClockRunning(scene, event.at),
        event,
        moment,
      );
    case 'tick':
      return passTime(scene, event.at);
    default:
      return react(scene, event);
  }
}

function withClockRunning(scene: PlayScene, at: number): PlayScene {
  const elapsed = scene.seating.solo?.elapsed;
  return elapsed === undefined ? scene : { ...scene, solo: { zeroAt: at - elapsed, ...scene.solo } };
}

function start(scene: PlayScene, at: number): Step<PlayScene> {
  const { phase, seating } = scene;
  if (phase.name !== 'cheat-sheet') return { model: scene, reply: DONE };
  const until = areAllBots(seating.players) ? at + UNATTENDED_MS.cheatSheet : undefined;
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
  { outcome, view, notice }: Cue & { kind: 'show' },
  { now, animated }: Moment,
): Step<PlayScene> {
  const playedSafe = before.phase.name === 'bot' && before.phase.choice.safe === true;
  const news = notice ?? newsOf(outcome, before.seating, playedSafe);
  const turns = before.solo.turns + ('second' in outcome ? 1 : 0);
  const scene: PlayScene = {
    ...before,
    solo: { ...before.solo, turns },
    view,
    news,
    fresh: [],
    phase: { name: 'pick' },
  };
  if (outcome.kind === 'refused' || outcome.kind === 'opened') return { model: scene, reply: DONE };

  const cards = [outcome.first, outcome.second];
  if (outcome.kind === 'matched') {
    const model = { ...scene, fresh: cards.map(({ cell }) => cell), run: scene.run + 1 };
    return view.over && animated
      ? { model: { ...model, phase: { name: 'last-pair', until: now + MATCH_MS } } }
      : { model, reply: DONE };
  }
  const until = areAllBots(scene.seating.players) ? now + UNATTENDED_MS.miss : undefined;
  const guard = isHurrying(scene, now) ? { until: now + HURRY_MS.miss } : guardFrom(now);
  return { model: { ...scene, phase: { name: 'miss', cards, until }, guard, run: 0 } };
}

function passTime(scene: PlayScene, at: number): Step<PlayScene> {
  const { phase } = scene;
  const isOver = phase.until !== undefined && at >= phase.until;
  if (phase.name !== 'bot') return isOver ? turnBack(scene) : { model: scene };
  const cursor = phase.walk.findLast((step) => step.at <= at)?.cell ?? scene.cursor;
  const walk = phase.walk.filter((step) => step.at > at);
  return { model: { ...scene, cursor, phase: { ...phase, walk } }, reply: isOver ? DONE : undefined };
}

function turnBack(scene: PlayScene): Step<PlayScene> {
  const news = scene.news.more ? openingNews(scene.seating, scene.view) : scene.news;
  return { model: { ...scene, news, phase: { name: 'pick' } }, reply: DONE };
}

function isHurrying({ hurry }: PlayScene, at: number): boolean {
  return hurry !== undefined && at - hurry.at < HURRY_MS.gap;
}

function react(before: PlayScene, input: Input): Step<PlayScene> {
  const { phase, seating, view } = before;
  const isSamePress = before.hurry?.press === pressName(input) && isHurrying(before, input.at);
  const isDouble = isGuarded(before.guard, input);
  const hurries = isSamePress || (phase.name === 'bot' && isPress(input) && !isDouble);
  const scene = { ...before, hurry: hurries ? { press: pressName(input), at: input.at } : undefined };
  if (isDouble) return { model: scene };

  if (phase.name === 'bot')
    return hurries ? { model: { ...scene, cursor: phase.choice.cell }, reply: DONE } : { model: scene };
  if (phase.name === 'pick') {
    if (!hurries) return pick(scene, input);
    return {
      model: { ...scene, news: { text: `Your turn, ${nameAt(seating, view.turn)}! Move to a card first.` } },
    };
  }
  if (phase.until !== undefined) return { model: scene };

  if (isPress(input)) {
    // After a miss the keyboard changes hands, and a mouse may slip between the halves of a double click.
    const only = phase.name === 'cheat-sheet' && input.kind === 'key' ? pressName(input) : undefined;
    return turnBack({ ...scene, guard: guardFrom(input.at, only) });
  }
  // Such a key also counts towards the next pick, so pasted moves are kept.
  const counts = startsPosition(input) || (phase.name === 'miss' && movesCursor(input));
  return counts ? turnBack(pick(scene, input).model) : { model: scene };
}

function pick(scene: PlayScene, input: Input): Step<PlayScene> {
  const { view, seating, typed } = scene;
  const flip = (position: Position, cursor: number = scene.cursor): Step<PlayScene> => ({
    model: { ...scene, cursor, typed: '', guard: guardFrom(input.at, pressName(input)) },
    reply: { kind: 'pick', position },
  });

  if (input.kind === 'click')
    return input.cell === undefined ? { model: scene } : flip(positionOf(view, input.cell), input.cell);
  if (typed === '' && isPress(input)) return flip(positionOf(view, scene.cursor));
  // A second Space ends what was typed, so that a child who has hit some key gets back to flipping.
  if (isKey(input, 'enter') || (isKey(input, ' ') && typed.endsWith(' '))) {
    const position = readPosition(typed, seating.rules);
    if (position) return flip(position);
    return {
      model: { ...scene, typed: '', news: { text: refusalText('form', seating.rules), tone: 'bad' } },
    };
  }
  // Moving or typing is deliberate, and so is the press that follows it.
  return { model: { ...scene, ...steer(scene, input, view, seating.rules), guard: undefined } };
}
