import type { Choice } from '../../../../bots/knowledge.ts';
import { type Position, positionOf } from '../../../../core/grid.ts';
import type { Outcome, View } from '../../../../core/view.ts';
import { readPosition } from '../../../../game/answers.ts';
import { areAllBots } from '../../../../game/players.ts';
import { refusalText } from '../../../words.ts';
import { type Input, isKey, isPress, type News, type SceneEvent, type Step } from '../events.ts';
import { guardFrom, isGuarded, pressName } from '../presses.ts';
import { newsOf } from './captions.ts';
import { movesCursor, pathBetween, startsPosition, steer } from './controls.ts';
import type { BoardScene } from './scene.ts';

/** The computer players' pace, in milliseconds: slow enough for a child to follow. */
const PACE = { think: 700, step: 150, longestWalk: 900, rest: 400 };
/** How long cards stay up when no person is there to turn them back. */
const UNATTENDED_MS = { miss: 1600, cheatSheet: 3000 };
const DONE = { kind: 'done' } as const;

export function updateBoard(scene: BoardScene, event: SceneEvent): Step<BoardScene> {
  switch (event.kind) {
    case 'start':
      return start(scene, event.at);
    case 'pick':
      return { model: { ...scene, view: event.view, phase: { name: 'pick' } } };
    case 'watch':
      return { model: watch({ ...scene, view: event.view }, event.choice, event.at) };
    case 'show':
      return show(scene, event.outcome, event.view, event.notice, event.at);
    case 'tick':
      return passTime(scene, event.at);
    default:
      return isGuarded(scene.guard, event) ? { model: scene } : react(scene, event);
  }
}

export function boardWakesAt({ phase }: BoardScene): number | undefined {
  return (phase.name === 'bot' ? phase.walk[0]?.at : undefined) ?? phase.until;
}

function start(scene: BoardScene, at: number): Step<BoardScene> {
  const { phase, seating } = scene;
  if (phase.name !== 'cheat-sheet') return { model: scene, reply: DONE };
  const until = areAllBots(seating.players) ? at + UNATTENDED_MS.cheatSheet : undefined;
  return { model: { ...scene, phase: { ...phase, until } } };
}

function watch(scene: BoardScene, choice: Choice, at: number): BoardScene {
  const path = pathBetween(scene.cursor, choice.cell, scene.view);
  const step = Math.min(PACE.step, PACE.longestWalk / path.length);
  const walk = path.map((cell, index) => ({ cell, at: at + PACE.think + index * step }));
  const until = at + PACE.think + path.length * step + PACE.rest;
  return { ...scene, typed: '', phase: { name: 'bot', choice, walk, until } };
}

function show(
  before: BoardScene,
  outcome: Outcome,
  view: View,
  notice: News | undefined,
  at: number,
): Step<BoardScene> {
  const playedSafe = before.phase.name === 'bot' && before.phase.choice.safe === true;
  const news = notice ?? newsOf(outcome, before.seating, playedSafe);
  const fresh = outcome.kind === 'matched' ? [outcome.first.cell, outcome.second.cell] : [];
  const scene: BoardScene = { ...before, view, news, fresh, phase: { name: 'pick' } };
  if (outcome.kind !== 'missed') return { model: scene, reply: DONE };
  const until = areAllBots(scene.seating.players) ? at + UNATTENDED_MS.miss : undefined;
  const phase = { name: 'miss', cards: [outcome.first, outcome.second], until } as const;
  return { model: { ...scene, phase, guard: guardFrom(at) } };
}

function passTime(scene: BoardScene, at: number): Step<BoardScene> {
  const { phase } = scene;
  const isOver = phase.until !== undefined && at >= phase.until;
  if (phase.name !== 'bot') return isOver ? turnBack(scene) : { model: scene };
  const cursor = phase.walk.findLast((step) => step.at <= at)?.cell ?? scene.cursor;
  const walk = phase.walk.filter((step) => step.at > at);
  return { model: { ...scene, cursor, phase: { ...phase, walk } }, reply: isOver ? DONE : undefined };
}

function turnBack(scene: BoardScene): Step<BoardScene> {
  return { model: { ...scene, phase: { name: 'pick' } }, reply: DONE };
}

function react(scene: BoardScene, input: Input): Step<BoardScene> {
  const { phase } = scene;
  if (phase.name === 'pick') return pick(scene, input);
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

function pick(scene: BoardScene, input: Input): Step<BoardScene> {
  const { view, seating, typed } = scene;
  const flip = (position: Position, cursor: number = scene.cursor): Step<BoardScene> => ({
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
