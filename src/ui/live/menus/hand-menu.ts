import { checkbox } from '@inquirer/prompts';
import type { Player } from '../../../game/players.ts';
import { wrapped } from '../blocks.ts';
import { pageSizeIn } from './choose.ts';
import type { Pages } from './pages.ts';
import { promptTheme } from './prompt-theme.ts';

const ABOUT =
  'While that player is not in the lead, a glow points to pairs that everyone has seen. They still make every flip.';

/** The same players, with the helping hand for those who were ticked. For one person it just switches. */
export async function chooseHelped(pages: Pages, players: readonly Player[]): Promise<Player[] | undefined> {
  const people = players.filter(({ bot }) => !bot);
  const ticked =
    people.length === 1
      ? people.filter(({ helped }) => !helped)
      : await pages.run({
          takes: 'ticks',
          heading: (size) => pages.heading(size, wrapped(ABOUT, {}, size.width)),
          prompt: (context, room) =>
            checkbox(
              {
                message: 'Who gets a helping hand?',
                choices: people.map((value) => ({ value, name: value.name, checked: value.helped })),
                pageSize: pageSizeIn(room),
                theme: promptTheme(pages.theme, 'arrows move', 'Space ticks', 'Enter is done'),
              },
              context,
            ),
        });
  return ticked && players.map((player) => ({ ...player, helped: ticked.includes(player) || undefined }));
}
