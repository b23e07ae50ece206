import { dayAndTime } from '../../../game/dates.ts';
import type { PlayedRound } from '../../../game/round.ts';
import { unfinishedText } from '../../sentences.ts';
import { wrapped } from '../blocks.ts';
import { type Choice, choose } from './choose.ts';
import type { Pages } from './pages.ts';

/** A game to go on with, or one that the players have agreed to discard. */
export async function chooseUnfinished<Stored extends PlayedRound>(
  pages: Pages,
  games: readonly Stored[],
  today: string,
): Promise<{ resume: Stored } | { discard: Stored } | undefined> {
  const choices = games.map(
    (value): Choice<Stored> => ({ value, name: dayAndTime(value.time), about: unfinishedText(value) }),
  );
  // Discarding today's first attempt would give a second one, with the cards known.
  const discardable = choices.filter(({ value: { round } }) => round.day !== today || round.practice);
  for (;;) {
    const chosen = await choose<Stored | 'discard'>(pages, {
      message: 'Which game?',
      choices: [
        ...choices,
        ...(discardable.length > 0 ? [{ value: 'discard' as const, name: 'Discard one' }] : []),
      ],
    });
    if (chosen !== 'discard') return chosen && { resume: chosen };
    const discard = await chooseToDiscard(pages, discardable);
    if (discard) return { discard };
  }
}

async function chooseToDiscard<Stored extends PlayedRound>(
  pages: Pages,
  choices: readonly Choice<Stored>[],
): Promise<Stored | undefined> {
  for (;;) {
    const game = await choose(pages, { message: 'Discard which game?', choices });
    if (!game) return undefined;
    // Inquirer's `confirm` builds an Intl.Segmenter as it loads, which would slow the home screen by a quarter.
    const isSure = await choose(pages, {
      message: 'Discard this game for good?',
      above: ({ width }) => wrapped(unfinishedText(game), {}, width),
      choices: [
        { value: false, name: 'No, keep it' },
        { value: true, name: 'Yes, discard it' },
      ],
    });
    if (isSure !== undefined) return isSure ? game : undefined;
  }
}
