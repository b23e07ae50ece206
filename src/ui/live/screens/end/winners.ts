// The first page of the ending, which is the winner's.

import { range } from '../../../../core/grid.ts';
import { nameAt, type RoundInfo } from '../../../../game/round-info.ts';
import { MOST_STARS, starsFor } from '../../../../history/records.ts';
import type { Result } from '../../../../history/result.ts';
import type { CellBuffer, Size, Style } from '../../../../terminal/cells.ts';
import { parText } from '../../../review-table.ts';
import { effortText, singlesText, standingLines, winnersText } from '../../../sentences.ts';
import type { Words } from '../../../words/english.ts';
import { shownName } from '../../../words/names.ts';
import { centred, NOTHING, paragraph, sideBySide, stack } from '../../blocks.ts';
import { looseEmoji, portrait, starText } from '../../cards/pictures.ts';
import type { Theme } from '../../theme.ts';
import { banner, ribbon } from './celebration.ts';
import { largePiles, pilesOf, seatsByScore, smallPiles } from './piles.ts';

const HEADLINE_LINES = [12, 9, 7, 5];
const BANNER_LINES = 7;
const OTHERS_SHOWN = 5;

/** Who won, and the piles. Undefined, if the room is too small even for its words. */
export function winnersPage(
  info: RoundInfo,
  result: Result,
  room: Size,
  theme: Theme,
): CellBuffer | undefined {
  const piles = pilesOf(info, result, theme);
  const singles = paragraph(singlesText(result.view, theme.words), {}, room.width);
  const remarks = stack(
    resultLines(info, result, theme.words).map((text) => paragraph(text, {}, room.width)),
  );
  const tallest = theme.large ? HEADLINE_LINES.filter((lines) => lines <= 0.4 * room.height) : [];
  const headlines = [...tallest, 0].map((lines) =>
    stack(
      [singles, headline(info, result, { ...room, height: lines }, theme), remarks],
      lines > 0 && room.height > 20 ? 1 : 0,
    ),
  );
  const under = (heading: CellBuffer): Size => ({ ...room, height: room.height - heading.height - 1 });

  const forms = [
    (space: Size) => largePiles(piles, space, theme),
    (space: Size) => smallPiles(piles, space, theme),
    () => NOTHING,
  ];
  for (const [form, pilesIn] of forms.entries()) {
    // If large piles would push the winner's picture off the page, smaller ones are drawn.
    for (const heading of form === 0 && tallest.length > 0 ? headlines.slice(0, -1) : headlines) {
      const shown = pilesIn(under(heading));
      const page = shown && stack([heading, shown], 1);
      if (page && page.height <= room.height) return page;
    }
  }
  return undefined;
}

function cheerFor(info: RoundInfo, { view }: Result, theme: Theme): { cheer: string; style: Style } {
  const { end } = theme.words;
  const [winner = 0, rival] = view.winners;
  if (rival !== undefined) return { cheer: end.tie, style: theme.bold };
  const cheer = (info.players.length === 1 ? end.wellDone : end.wins)(nameAt(info, winner));
  return { cheer, style: { ...theme.player(winner), bold: true } };
}

/** A solo game's stars, as pictures where there is room. */
function stars(count: number, cheer: CellBuffer, room: Size, theme: Theme): CellBuffer {
  const lines = Math.min(room.height - cheer.height, Math.floor(room.width / (2 * MOST_STARS + 1)));
  const star = theme.pictures.canDraw && lines >= 3 ? looseEmoji('⭐', lines, theme) : undefined;
  const row = star
    ? sideBySide(
        range(count).map(() => star),
        1,
      )
    : paragraph([...starText(count, theme)].join(' '), { ink: theme.inkOf('gold'), bold: true }, room.width);
  return stack([row, cheer]);
}

/** The winners' pictures beside the cheer, which is in large letters if it can be. */
function headline(info: RoundInfo, result: Result, room: Size, theme: Theme): CellBuffer {
  const winners = seatsByScore(info, result.view).slice(0, result.view.winners.length);
  const { cheer, style } = cheerFor(info, result, theme);
  const lines = Math.min(room.height, Math.floor((0.7 * room.width) / winners.length / 2) - 1);
  const pictures = winners.map((seat) => portrait(seat, lines, theme)).filter(({ height }) => height > 0);
  const width = room.width - pictures.reduce((sum, picture) => sum + picture.width + 2, 0);
  const small = paragraph(cheer, style, width);
  const texts = winners.length === 1 ? [cheer, `${nameAt(info, winners[0] ?? 0)}!`] : [cheer];
  const space = { width: width - 2, height: Math.min(BANNER_LINES, room.height) };
  const words =
    result.par === undefined
      ? (ribbon(cheer, style.ink, space, theme) ?? banner(texts, { ink: style.ink }, space) ?? small)
      : stars(starsFor(result.reviews[0]?.turns ?? 0, result.par), small, { ...room, width }, theme);
  const height = Math.max(words.height, pictures[0]?.height ?? 0);
  return sideBySide([...pictures, centred(words, { width: words.width, height })], 2);
}

/** The specifications' sentence about the winners, or how a solo game went. */
function resultLines(info: RoundInfo, result: Result, words: Words): (string | undefined)[] {
  const { view, standing } = result;
  if (standing) {
    const lines = standingLines({ ...result, standing: { ...standing, obstacle: undefined } }, words);
    const { streak, others = [] } = standing.daily ?? {};
    const results = others
      .slice(0, OTHERS_SHOWN)
      .map((other) => `${shownName(other.player, words)}, ${effortText(other, words)}`);
    return [
      ...lines,
      streak ? words.home.streak(nameAt(info, 0), streak) : undefined,
      results.length > 0 ? words.solo.othersOnBoard(results) : undefined,
    ];
  }
  if (info.players.length === 1) return [parText(result, words)];
  // On a deck, the cheer alone names a single winner.
  return info.rules === 'deck' && view.winners.length === 1 ? [] : [winnersText(info, view, words)];
}
