// From a command's first game to its last, by way of the home screen as often as the players like.

import { commandName } from '../app/shell-command.ts';
import { Evening } from '../game/evening.ts';
import { type Category, categoryOf, withSetup } from '../game/preferences.ts';
import { askAbout } from '../game/questions.ts';
import type { Setup } from '../game/setup.ts';
import type { Host } from '../ui/terminal/host.ts';
import type { Flags } from './arguments.ts';
import { USE_COMMAS } from './options.ts';
import { openRun, type Run, type Start } from './run.ts';

/** Without a start from `begin`, the live front end opens on its home screen. */
export async function playGames(
  flags: Flags,
  dialogue: 'letters' | 'symbols',
  host: Host,
  begin: (run: Run) => Promise<Start | undefined> | Start | undefined,
): Promise<void> {
  const run = await openRun(flags, dialogue, host);
  try {
    const start = await begin(run);
    run.greet();
    if (host.platform === 'win32' && /^[^,]+ [^,]+$/.test(flags.players ?? '')) {
      run.ui.warn(`--players names one player; ${USE_COMMAS}`);
    }
    await playFrom(start, run);
  } finally {
    run.close();
    if (run.saver.canResume) {
      const resume = `${commandName(host)} resume${run.frontEnd === 'spoken' ? ' --spoken' : ''}`;
      host.stdout.write(`Your game is saved. To go on with it, run: ${resume}\n`);
    }
  }
}

async function playFrom(first: Start | undefined, run: Run): Promise<void> {
  const { ui, saver, live, host } = run;
  let category: Category | undefined;
  let remembered: Setup | undefined;
  const evening = new Evening(ui, {
    now: () => run.clock.now(),
    history: async () => (await run.history()).readable(),
    saveFor: (setup) => async (round, when) => {
      await saver.save(round, when, host.clock.date());
      // A game becomes "last time" at its first flip, which keeps the writing out of start-up.
      if (setup !== remembered)
        live?.preferences.change((old) => withSetup(old, setup, category ?? categoryOf(setup.recipe)));
      remembered = setup;
    },
    release: (drop) => saver.release(drop),
  });

  for (let start = first; start || live; ) {
    start ??= live && (await (await import('./home.ts')).chooseAtHome(run, live));
    if (start && !start.begun && start.setup.recipe.rules === 'deck') ui.introduce(start.setup.recipe);
    const setup = start && (await askAbout(start.open ?? [], start.setup, ui));
    if (!start || !setup) {
      start = undefined;
      continue;
    }
    if (start.begun) saver.resume(start.begun.path);
    category = start.category;
    const ended = await evening.playOn(setup, start.begun?.round);
    if (ended.next === 'stop') return;
    const changes = ended.next === 'set-up' && live;
    start = changes
      ? await (await import('./set-up.ts')).changeSetup(ended.setup, category, run, live)
      : undefined;
  }
}
