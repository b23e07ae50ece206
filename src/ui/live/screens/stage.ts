// A scene, and what can come over it at any time: help, the cheat sheet, the question before quitting,
// a window that is too small.

import type { BoardView } from '../../../core/view.ts';
import { CellBuffer, type Size } from '../../../terminal/cells.ts';
import { latinKey, toAscii } from '../../../text/keyboards.ts';
import { withShownNames } from '../../words/names.ts';
import { centred, NOTHING, paragraph } from '../blocks.ts';
import { does } from './bindings.ts';
import { MENU_BUTTON } from './buttons.ts';
import { type EndScene, endWakesAt, updateEnd } from './end/scene.ts';
import { endFits, viewEnd } from './end/view.ts';
import type { IfReady, Input, News, Reply, SceneEvent, Screen, ScreenEvent, Step, Window } from './events.ts';
import { helpPages } from './help.ts';
import { FIRST_PAGE, isOnLastPage, type Pager, pageOf, turned } from './pager.ts';
import type { PlayScene } from './play/scene.ts';
import { playWakesAt, updatePlay } from './play/update.ts';
import { hasLargeCards, playFits, viewPlay } from './play/view.ts';
import { isPress, muteAfter } from './presses.ts';

export type Scene = PlayScene | EndScene;

export interface Stage extends Window {
  readonly scene: Scene;
  readonly now: number;
  /** It stands in place of the news until the next key. */
  readonly notice?: News;
  readonly overlay?:
    | { readonly kind: 'help'; readonly pager: Pager }
    | { readonly kind: 'quit' }
    | { readonly kind: 'cheat-sheet'; readonly sheet: BoardView };
}

export const STAGE_SCREEN: Screen<Stage, Reply> = {
  update: updateStage,
  refresh,
  view: viewStage,
  wakesAt,
  isCovered,
  hasText: ({ scene }) => scene.kind === 'play' && scene.typed !== '',
};

const NARROWEST = 40;
const USUAL_HEIGHT = 24;

export function updateStage(before: Stage, event: ScreenEvent | SceneEvent): Step<Stage> {
  const stage = { ...before, now: Math.max(before.now, event.at) };
  if (event.kind === 'window') return { model: { ...stage, size: event.size, theme: event.theme } };
  if (event.kind === 'paste') return { model: stage };
  if (event.kind === 'notices') {
    const text = event.notices.map((notice) => notice.text).join(` ${stage.theme.glyphs.dot} `);
    return {
      model: {
        ...stage,
        notice: { text, tone: event.notices.some(({ isFault }) => isFault) ? 'bad' : undefined },
      },
    };
  }
  if (event.kind === 'tick' || event.kind === 'tap')
    return isCovered(stage) ? { model: stage } : toScene(stage, event);
  if (event.kind !== 'key' && event.kind !== 'click') return toScene(stage, event);
  if (event.kind === 'key' && event.name.startsWith('wheel')) return { model: stage };
  if (stage.scene.kind === 'play' && stage.scene.phase.name === 'pause') {
    // A pause holds up no key. But a press must not answer a lesson's next question, which nobody has seen.
    const isUsedUp = stage.scene.info.lesson && (event.kind === 'click' || isPress(event));
    return {
      model: stage,
      reply: { kind: 'done' },
      ...(isUsedUp ? { mute: muteAfter(event) } : { isUnused: true }),
    };
  }
  // Other keyboards' digits and signs count as the usual ones.
  return react(stage, event.kind === 'key' ? { ...event, name: toAscii(event.name) } : event);
}

function refresh(stage: Stage, ifReady: IfReady): Stage {
  const { scene, theme } = stage;
  if (scene.kind === 'end') return { ...stage, scene: { ...scene, result: ifReady(scene.result) } };
  const info = ifReady(scene.info);
  return info === scene.info
    ? stage
    : { ...stage, scene: { ...scene, info: withShownNames(info, theme.words) } };
}

/** The game waits while it can't be seen. */
export function isCovered(stage: Stage): boolean {
  return stage.overlay !== undefined || !fits(stage, stage.size);
}

/** When the next tick is wanted, if ever. */
function wakesAt(stage: Stage): number | undefined {
  if (isCovered(stage)) return undefined;
  const { scene, now } = stage;
  const times =
    scene.kind === 'play' ? playWakesAt(scene, now, stage.theme.showsClock) : endWakesAt(scene, now);
  return times.filter((time) => time !== undefined).sort((a, b) => a - b)[0];
}

function react(before: Stage, input: Input): Step<Stage> {
  const stage = { ...before, notice: undefined };
  const { overlay, scene, size, theme } = stage;
  const showing = (next: Stage['overlay']): Step<Stage> => ({
    model: { ...stage, overlay: next },
    mute: next ? undefined : muteAfter(input),
  });
  if (overlay?.kind === 'quit')
    return does(input, 'quit') ||
      (input.kind === 'key' && ['y', theme.words.yesKey].includes(latinKey(input.name)))
      ? { model: stage, reply: { kind: 'quit' } }
      : showing(undefined);
  if (overlay?.kind === 'cheat-sheet') return showing(undefined);
  if (overlay) {
    const hasMore = !isOnLastPage(helpPages(scene, size, theme), overlay.pager) && !does(input, 'back');
    return showing(hasMore ? { kind: 'help', pager: turned(overlay.pager) } : undefined);
  }
  // A finished game has nothing to lose, so leaving it needs no question.
  if (does(input, 'quit'))
    return scene.kind === 'end' ? { model: stage, reply: { kind: 'quit' } } : showing({ kind: 'quit' });
  if (!fits(stage, size)) return { model: stage };
  const isTyping = scene.kind === 'play' && scene.typed !== '';
  const isOnButton = input.kind === 'key' && input.name === MENU_BUTTON;
  if (isOnButton || (!isTyping && does(input, 'menu'))) return { model: stage, reply: { kind: 'menu' } };
  return does(input, 'help') ? showing({ kind: 'help', pager: FIRST_PAGE }) : toScene(stage, input);
}

function toScene(stage: Stage, event: SceneEvent): Step<Stage> {
  const { scene, now } = stage;
  const step =
    scene.kind === 'play'
      ? updatePlay(scene, event, { now, animated: isAnimated(stage), words: stage.theme.words })
      : updateEnd(scene, event);
  return { ...step, model: { ...stage, scene: step.model } };
}

export function isAnimated({ scene, size, theme }: Stage): boolean {
  return scene.kind === 'play' && theme.hasMotion && hasLargeCards(scene, size, theme);
}

export function viewStage(stage: Stage): CellBuffer {
  const { scene, overlay, size, theme, now } = stage;
  if (!fits(stage, size)) return tooSmall(stage);
  if (overlay?.kind === 'help') {
    const pages = helpPages(scene, size, theme);
    return centred(pageOf(pages, overlay.pager) ?? NOTHING, size);
  }
  if (scene.kind === 'end') return viewEnd(scene, size, theme, now, stage.notice);
  const { play, keys, help } = theme.words;
  if (overlay?.kind === 'cheat-sheet') {
    const phase = { name: 'cheat-sheet', sheet: overlay.sheet } as const;
    const captions = { news: { text: play.aboutSheet }, call: help.goBack, hints: [], menu: undefined };
    return viewPlay({ ...scene, phase, typed: '' }, size, theme, now, captions);
  }
  const question = {
    news: { text: '' },
    call: play.quitQuestion,
    hints: [{ text: keys.yesQuits, key: 'y' }, { text: keys.othersGoOn }],
    menu: undefined,
  };
  const board = viewPlay(
    scene,
    size,
    theme,
    now,
    overlay ? question : stage.notice && { news: stage.notice },
  );
  if (overlay) board.placements = [];
  return board;
}

/** A menu has keys of its own, so what lies under it names none. */
export function viewUnderMenu(stage: Stage): CellBuffer {
  const { scene, size, theme, now } = stage;
  if (!fits(stage, size) || scene.kind === 'end') return new CellBuffer(size);
  return viewPlay(scene, size, theme, now, { news: { text: '' }, call: '', hints: [], menu: undefined });
}

function fits({ scene, theme }: Stage, size: Size): boolean {
  return (
    size.width >= NARROWEST &&
    (scene.kind === 'play' ? playFits(scene, size, theme) : endFits(scene, size, theme))
  );
}

function tooSmall(stage: Stage): CellBuffer {
  const { size, overlay, theme } = stage;
  // Wide enough, any scene fits the usual height, so both searches end.
  let { width, height } = size;
  while (!fits(stage, { width, height: Math.max(height, USUAL_HEIGHT) })) width++;
  while (!fits(stage, { width, height })) height++;
  const text =
    overlay?.kind === 'quit'
      ? `${theme.words.play.quitQuestion} ${theme.words.keys.yesQuits}`
      : theme.words.play.tooSmall(`${width}x${height}`, `${size.width}x${size.height}`);
  return centred(paragraph(text, theme.bold, size.width), size);
}
