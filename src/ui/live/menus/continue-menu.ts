import { confirm } from '@inquirer/prompts';
import type { PlayedRound } from '../../../game/round.ts';
import { dayAndTime } from '../../../text/dates.ts';
import { unfinishedText } from '../../words.ts';
import { wrapped } from '../blocks.ts';
import type { Choice } from './choice.ts';
import { choose } from './choose.ts';
import type { Pages } from './pages.ts';
import { promptTheme } from './prompt-theme.ts';

/** A game to go on with, or one that the players have agreed to discard. */
export async function chooseUnfinished<Stored extends PlayedRound>(
  pages: Pages,
  games: readonly Stored[],
): Promise<{ resume: Stored } | { discard: Stored } | undefined> {
  const choices = games.map(
    (value): Choice<Stored> => ({ value, name: dayAndTime(value.time), about: unfinishedText(value) }),
  );
  for (;;) {
    const chosen = await choose<Stored | 'discard'>(pages, {
      message: 'Which game?',
      choices: [...choices, { value: 'discard', name: 'Discard one' }],
    });
    if (chosen !== 'discard') return chosen && { resume: chosen };
    const discard = await chooseToDiscard(pages, choices);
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
    const isSure = await pages.run({
      takes: 'yes-or-no',
      heading: (size) => pages.heading(size, wrapped(unfinishedText(game), {}, size.width)),
      prompt: (context) =>
        confirm(
          { message: 'Discard this game for good?', default: false, theme: promptTheme(pages.theme) },
          context,
        ),
    });
    if (isSure !== undefined) return isSure ? game : undefined;
  }
}
