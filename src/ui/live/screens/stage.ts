// A scene, and what can come over it at any time: help, the question before quitting, a window that is
// too small. Like every screen, it is two pure functions: `update` and `view`.

import type { CellBuffer, Size } from '../../../terminal/cells.ts';
import type { Notice } from '../../menus.ts';
import { centred, paragraph } from '../blocks.ts';
import type { Theme } from '../theme.ts';
import { type EndScene, endWakesAt, updateEnd } from './end/scene.ts';
import { endFits, viewEnd } from './end/view.ts';
import { type Event, type Input, isKey, type News, type SceneEvent, type Step } from './events.ts';
import { helpPages } from './help.ts';
import type { PlayScene } from './play/scene.ts';
import { playWakesAt, updatePlay } from './play/update.ts';
import { hasLargeCards, playFits, viewPlay } from './play/view.ts';
import { doubtEndsAt, guardFrom, type Repeats, settledBy, withoutRepeats } from './presses.ts';

export type Scene = PlayScene | EndScene;

export interface Stage {
  readonly scene: Scene;
  readonly theme: Theme;
  readonly size: Size;
  readonly now: number;
  readonly repeats: Repeats;
  /** It stands in place of the news until the next key. */
  readonly notice?: News;
  readonly overlay?: { readonly kind: 'help'; readonly page: number } | { readonly kind: 'quit' };
}

/** With `unused`, the reply came before the event, which must be sent again. */
export type StageStep = Step<Stage> & { readonly unused?: boolean };

const NARROWEST = 40;
const USUAL_HEIGHT = 24;

export function update(before: Stage, event: Event): StageStep {
  const stage = { ...before, now: Math.max(before.now, event.at) };
  if (event.kind === 'window') return { model: { ...stage, size: event.size, theme: event.theme } };
  if (event.kind !== 'key' && event.kind !== 'click' && event.kind !== 'tick') return toScene(stage, event);
  // The last pair's flourish holds up no key: it is meant for the end screen.
  if (event.kind !== 'tick' && stage.scene.kind === 'play' && stage.scene.phase.name === 'last-pair') {
    return { model: stage, reply: { kind: 'done' }, unused: true };
  }

  const settled = settledBy(stage.repeats, event);
  if (settled) {
    const step = react({ ...stage, repeats: { last: stage.repeats.last } }, settled);
    return step.reply ? { ...step, unused: true } : update(step.model, event);
  }
  if (event.kind === 'tick') return isCovered(stage) ? { model: stage } : toScene(stage, event);
  // Under a cover the clock stands still, so any two presses would look like one.
  if (isCovered(stage)) return react(stage, event);
  const { repeats, counts } = withoutRepeats(stage.repeats, event);
  return counts ? react({ ...stage, repeats }, event) : { model: { ...stage, repeats } };
}

/** For a stage that an Enter elsewhere has led to: its double must do nothing here. */
export function afterEnter(stage: Stage, at: number): Stage {
  return {
    ...stage,
    scene: { ...stage.scene, guard: guardFrom(at, 'enter') },
    repeats: { last: { name: 'enter', at } },
  };
}

export function withNotices(stage: Stage, notices: readonly Notice[]): Stage {
  if (notices.length === 0) return stage;
  const text = notices.map((notice) => notice.text).join(' ');
  return { ...stage, notice: { text, tone: notices.some(({ isFault }) => isFault) ? 'bad' : undefined } };
}

/** The game waits while it can't be seen. */
export function isCovered(stage: Stage): boolean {
  return stage.overlay !== undefined || !fits(stage, stage.size);
}

/** When the next tick is wanted, if ever. */
export function wakesAt(stage: Stage): number | undefined {
  if (isCovered(stage)) return undefined;
  const { scene, repeats, now } = stage;
  const times = [
    doubtEndsAt(repeats),
    ...(scene.kind === 'play' ? playWakesAt(scene, now, stage.theme.showsClock) : endWakesAt(scene, now)),
  ];
  return times.filter((time) => time !== undefined).sort((a, b) => a - b)[0];
}

function react(before: Stage, input: Input): Step<Stage> {
  const stage = { ...before, notice: undefined };
  const { overlay, scene, size, theme } = stage;
  const showing = (next: Stage['overlay']): Step<Stage> => ({ model: { ...stage, overlay: next } });
  if (overlay?.kind === 'quit')
    return isKey(input, 'y', 'q', theme.words.yesKey)
      ? { model: stage, reply: { kind: 'quit' } }
      : showing(undefined);
  if (overlay) {
    const page = overlay.page + 1;
    const hasMore = page < helpPages(scene.seating.rules, size, theme).length && !isKey(input, 'escape');
    return showing(hasMore ? { kind: 'help', page } : undefined);
  }
  // A finished game has nothing to lose, so leaving it needs no question.
  if (isKey(input, 'q'))
    return scene.kind === 'end' ? { model: stage, reply: { kind: 'quit' } } : showing({ kind: 'quit' });
  if (!fits(stage, size)) return { model: stage };
  const isTyping = scene.kind === 'play' && scene.typed !== '';
  if (!isTyping && isKey(input, 'escape')) return { model: stage, reply: { kind: 'menu' } };
  if (!isTyping && isKey(input, 't') && theme.cardStyles.length > 1)
    return { model: stage, reply: { kind: 'switch-cards' } };
  return isKey(input, '?') ? showing({ kind: 'help', page: 0 }) : toScene(stage, input);
}

function toScene(stage: Stage, event: SceneEvent): Step<Stage> {
  const { scene, now } = stage;
  const { model, reply } =
    scene.kind === 'play'
      ? updatePlay(scene, event, { now, animated: isAnimated(stage), words: stage.theme.words })
      : updateEnd(scene, event);
  return { model: { ...stage, scene: model }, reply };
}

export function isAnimated({ scene, size, theme }: Stage): boolean {
  return scene.kind === 'play' && theme.hasMotion && hasLargeCards(scene, size, theme);
}

export function view(stage: Stage): CellBuffer {
  const { scene, overlay, size, theme, now } = stage;
  if (!fits(stage, size)) return tooSmall(stage);
  if (overlay?.kind === 'help') {
    const pages = helpPages(scene.seating.rules, size, theme);
    return centred(pages[Math.min(overlay.page, pages.length - 1)] as CellBuffer, size);
  }
  if (scene.kind === 'end') return viewEnd(scene, size, theme, now, stage.notice);
  const { play, keys } = theme.words;
  const question = {
    news: { text: '' },
    call: play.quitQuestion,
    hints: [{ text: keys.yesQuits, key: 'y' }, { text: keys.othersGoOn }],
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
