import { onTestFinished } from 'vitest';
import { Session } from './session.ts';

/** Ends the session with the test. */
export function tidy(session) {
  onTestFinished(() => session.end());
  return session;
}

/** Starts the game in a pty, and waits for a text. */
export async function open(args, text, options) {
  const game = tidy(Session.game(args, options));
  await game.sees(text);
  return game;
}

const facesBetween = (game, edge) =>
  game.text.match(new RegExp(`(?<=${edge} +)[^\\s${edge}]+(?= +${edge})`, 'g'));

export const openCards = (game) => (facesBetween(game, '║') ?? []).filter((face) => !/[│┃┆►◄]/.test(face));
export const claimedCards = (game) => (facesBetween(game, '┆') ?? []).filter((face) => !/[│┃║►◄]/.test(face));

/** The middle of a card, found by its row and column numbers on the screen. */
export function placeOf(game, row, column) {
  const lines = game.lines();
  const x = lines.find((line) => /^ +1 +2/.test(line)).indexOf(String(column));
  return [x, lines.findIndex((line) => new RegExp(`^ *${row} [ ►]`).test(line) && /[│┃║┆]/.test(line))];
}

export const cursorRow = (game) => Number(game.text.match(/^ *(\d+) .*►.*◄/m)[1]);

export function terminalState(game) {
  const { mouseTrackingMode, wraparoundMode } = game.terminal.modes;
  const cursorShown = game.output.lastIndexOf('\x1b[?25h') >= game.output.lastIndexOf('\x1b[?25l');
  return { screen: game.terminal.buffer.active.type, mouseTrackingMode, wraparoundMode, cursorShown };
}
