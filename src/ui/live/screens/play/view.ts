// The board, with the scores beside it or under it, and three captions.

import { range, type Shape } from '../../../../core/grid.ts';
import type { RoundInfo } from '../../../../game/round-info.ts';
import { type Area, CellBuffer, type Size } from '../../../../terminal/cells.ts';
import { memoized } from '../../../../text/memoized.ts';
import { shortened } from '../../../../text/wrap.ts';
import { centred, hintLines, type Line, lineWidth, margin, textBlock, wrapped } from '../../blocks.ts';
import type { BoardDrawing } from '../../cards/board-drawing.ts';
import { drawGrid, fitGrid } from '../../cards/grid.ts';
import type { Fit, GridLayout } from '../../cards/layout.ts';
import { subjectOf } from '../../cards/pictures.ts';
import { type Theme, withTextCards } from '../../theme.ts';
import { leavingButton, MENU_BUTTON } from '../buttons.ts';
import { pageOf } from '../pager.ts';
import { pairPages } from '../pair-list.ts';
import { type Captions, captionsOf } from './captions.ts';
import { typedLine } from './controls.ts';
import { frameOf } from './motion.ts';
import { cardsHoldingUpBot, marksOf, type PlayScene, shownBoard } from './scene.ts';
import { columnHeight, columnWidth, rowsHeight, scoreColumn, scoreRows } from './scores.ts';

const CAPTION_WIDTH = 80;
const PANEL = { narrowest: 9, widest: 20, gap: 1, widestGap: 3, margin: 1, pictureLines: 8 };
const ROOMY_CARD_LINES = 6;

/** Where everything lies. It depends on nothing that happens in a game, so the board stays put. */
interface Plan {
  readonly grid: GridLayout;
  readonly left: number;
  readonly top: number;
  readonly scores: Area & { readonly beside: boolean };
  readonly captionsTop: number;
}

const linesPerCaption = (width: number): number => Math.ceil(CAPTION_WIDTH / width);

const planFor = memoized(
  4,
  (
    info: RoundInfo,
    columns: number,
    rows: number,
    width: number,
    height: number,
    theme: Theme,
  ): Plan | undefined => {
    const free = { width, height: height - 3 * linesPerCaption(width) };
    const fit = fitBoard({ columns, rows }, info, free, theme);
    // Beside text cards the scores take other room, so the board is fitted again.
    if (theme.large && fit?.grid.card.form !== 'large')
      return planFor(info, columns, rows, width, height, withTextCards(theme));
    if (!fit) return undefined;
    return (fit.room.hasScoresBeside ? planBeside : planUnder)(fit.grid, info, free, theme);
  },
);

type Room = Size & { readonly hasScoresBeside: boolean };

const narrowestPanel = (info: RoundInfo, theme: Theme): number =>
  Math.max(PANEL.narrowest, columnWidth(info, theme));

function fitBoard(
  shape: Shape,
  info: RoundInfo,
  { width, height }: Size,
  theme: Theme,
): Fit<Room> | undefined {
  const under = { width, height: height - rowsHeight(info, width, theme), hasScoresBeside: false };
  if (columnHeight(info) > height) return fitGrid(shape, info, [under], theme);
  const beside = {
    width: width - PANEL.gap - narrowestPanel(info, theme) - PANEL.margin,
    height,
    hasScoresBeside: true,
  };
  const largest = fitGrid(shape, info, [beside, under], theme);
  if (largest?.grid.card.form !== 'large') return largest;
  // A few cards are large enough anyway, so they leave room for the mover's picture.
  const roomy = fitGrid(
    shape,
    info,
    [{ ...beside, width: Math.min(beside.width, width - PANEL.widest) }],
    theme,
  );
  return roomy?.grid.card.form === 'large' && roomy.grid.card.height >= ROOMY_CARD_LINES ? roomy : largest;
}

/** Where a board and its scores start if they take so many lines, and where the captions follow. */
function centredLines(lines: number, free: Size): Pick<Plan, 'top' | 'captionsTop'> {
  const used = Math.min(free.height, lines + 1);
  const top = margin(used, free.height);
  return { top, captionsTop: top + used };
}

function planUnder(grid: GridLayout, info: RoundInfo, free: Size, theme: Theme): Plan {
  const { width } = free;
  const height = rowsHeight(info, width, theme);
  const place = centredLines(grid.height + height, free);
  const scores = { beside: false, x: 0, y: place.top + grid.height, width, height };
  return { ...place, grid, left: margin(grid.width, width), scores };
}

function planBeside(grid: GridLayout, info: RoundInfo, free: Size, theme: Theme): Plan {
  const isLarge = grid.card.form === 'large';
  const panel = narrowestPanel(info, theme);
  const column = Math.min(
    free.height,
    columnHeight(info) + 2 * info.players.length + (isLarge ? PANEL.pictureLines : 0),
  );
  const body = Math.max(grid.height, column);
  const place = centredLines(body, free);
  const spare = free.width - grid.width - PANEL.margin;
  const gap = Math.min(PANEL.widestGap, spare - panel);
  // Beside large cards the panel grows with the board, for the sake of the mover's picture.
  const width = Math.min(spare - gap, Math.max(panel, PANEL.widest, isLarge ? Math.floor(0.6 * body) : 0));
  // Beside text cards only the names are centred with the cards, and a long pile may reach further.
  const left = Math.min(
    margin(grid.width + gap + (isLarge ? width : panel), free.width),
    spare - gap - width,
  );
  const drop = Math.min(1, body - column);
  const scores = {
    beside: true,
    x: left + grid.width + gap,
    y: place.top + drop,
    width,
    height: body - drop,
  };
  return { ...place, grid, left, scores };
}

function planOf({ info, view }: PlayScene, { width, height }: Size, theme: Theme): Plan | undefined {
  return planFor(info, view.columns, view.rows, width, height, theme);
}

export function playFits(scene: PlayScene, size: Size, theme: Theme): boolean {
  return planOf(scene, size, theme) !== undefined;
}

/** Whether pictures are text cards only because the window is too small for them. */
export function losesPictures(
  info: RoundInfo,
  { columns, rows }: Shape,
  { width, height }: Size,
  theme: Theme,
): boolean {
  const hasPictures = theme.pictures.canDraw && wantsPictures(info, theme);
  return hasPictures && planFor(info, columns, rows, width, height, theme)?.grid.card.form !== 'large';
}

function adviceOnPictures({ info, view }: PlayScene, size: Size, theme: Theme): string | undefined {
  const { play } = theme.words;
  if (wantsPictures(info, theme) && !theme.pictures.canDraw) return play.noPictureLibrary;
  if (losesPictures(info, view, size, theme)) return play.largerWindow;
  const card = planFor(info, view.columns, view.rows, size.width, size.height, theme)?.grid.card;
  const isCoarse = card?.form === 'large' && card.height < card.style.fewestLines.sharpPhoto;
  return isCoarse && info.faces.some(({ kind }) => kind === 'photo') ? play.sharperPhotos : undefined;
}

function wantsPictures(info: RoundInfo, theme: Theme): boolean {
  return theme.large !== undefined && info.faces.some((face) => subjectOf(face, theme));
}

export function hasLargeCards(scene: PlayScene, size: Size, theme: Theme): boolean {
  return planOf(scene, size, theme)?.grid.card.form === 'large';
}

/** `instead` takes the place of some captions. */
export function viewPlay(
  scene: PlayScene,
  size: Size,
  theme: Theme,
  now: number,
  instead?: Partial<Captions>,
): CellBuffer {
  const buffer = new CellBuffer(size);
  const plan = planOf(scene, size, theme);
  if (!plan) return buffer;
  const { view } = scene;
  const each = linesPerCaption(size.width);
  const room = { width: size.width, height: size.height - 3 * each };
  const pairs = cheatSheetPairsPage(scene, room, theme);
  if (pairs) buffer.paste(0, 0, centred(pairs, room));
  else {
    const { scores } = plan;
    const look = plan.grid.card.form === 'large' ? theme : withTextCards(theme);
    const panel = scores.beside
      ? scoreColumn(scene, scores, plan.grid.card, look, now)
      : scoreRows(scene, size.width, look, now);
    buffer.paste(
      plan.left,
      plan.top,
      drawGrid(drawingOf(scene, instead?.call ? {} : frameOf(scene.motion, now)), plan.grid, theme),
    );
    buffer.paste(scores.beside ? scores.x : margin(panel.width, size.width), scores.y, panel);
  }

  // It is said until the first card is up, and then the news matters more.
  const why = scene.news.isOpening && adviceOnPictures(scene, size, theme);
  const advice = why && { news: { text: why } };
  const captions = { ...captionsOf(scene, theme, pairs !== undefined), ...advice, ...instead };
  buffer.paste(
    0,
    pairs ? room.height : plan.captionsTop,
    drawCaptions(captions, view.turn, size.width, theme),
  );
  return buffer;
}

function drawingOf(scene: PlayScene, frame: Pick<BoardDrawing, 'turning' | 'flourish'>): BoardDrawing {
  const { info, phase, view, faceUp } = scene;
  const isMoving = frame.turning !== undefined || frame.flourish !== undefined;
  return {
    info,
    board: shownBoard(scene),
    cursor: phase.name === 'cheat-sheet' ? undefined : { cell: scene.cursor, seat: view.turn },
    // Among cards that are all face up, a pair that stayed bright would not look taken.
    fresh: faceUp && !isMoving ? [] : scene.fresh,
    glowing: phase.name === 'pick' ? phase.pointedAt : undefined,
    waiting: cardsHoldingUpBot(scene),
    marks: marksOf(scene),
    typedLine: typedLine(scene.typed, view, info.rules),
    ...frame,
  };
}

/** Each caption has its own lines. One that needs more takes them from the hints. */
function drawCaptions(
  { news, call, hints, menu }: Captions,
  mover: number,
  width: number,
  theme: Theme,
): CellBuffer {
  const tone =
    news.tone === undefined
      ? {}
      : news.tone === 'bad'
        ? theme.bad
        : { ...theme.player(news.tone), bold: true };
  const each = linesPerCaption(width);
  const filled = (lines: Line[]): Line[] => [...lines, ...range(each - lines.length).map(() => [])];
  const calls = filled(wrapped(call, { ...theme.player(mover), bold: true }, width));
  const newsRoom = Math.max(each, 3 * each - calls.length);
  const said = [
    ...filled(wrapped(shortened(news.text, width * newsRoom), tone, width).slice(0, newsRoom)),
    ...calls,
  ];
  const buffer = new CellBuffer({ width, height: 3 * each });
  for (const [row, line] of said.entries())
    buffer.paste(margin(lineWidth(line), width), row, textBlock([line]));

  // The button stands at the left edge, so that it stays put as the hints change.
  const button = textBlock(menu ? [[leavingButton(menu, MENU_BUTTON, theme), { text: ' ' }]] : []);
  buffer.paste(0, said.length, button);
  // The last hints matter most, because the help has all the others.
  const keys = hints
    .map((_, first) => textBlock(hintLines(hints.slice(first), theme, width - button.width), 'centre'))
    .find(({ height }) => height <= buffer.height - said.length);
  if (keys) buffer.paste(Math.max(button.width, margin(keys.width, width)), said.length, keys);
  return buffer;
}

/** The cheat sheet's page of pairs. Undefined, while the board itself is shown. */
function cheatSheetPairsPage({ phase, info }: PlayScene, room: Size, theme: Theme): CellBuffer | undefined {
  if (phase.name !== 'cheat-sheet' || !phase.pager) return undefined;
  const pages = pairPages(theme.words.learning.thesePairs, info.pairs, room, theme);
  return pageOf([undefined, ...pages], phase.pager);
}
