import { commandName } from '../app/shell-command.ts';
import { dayOf } from '../game/dates.ts';
import { statsOf } from '../game/stats.ts';
import { storeFolder } from '../saves/folders.ts';
import { History } from '../saves/history.ts';
import { statsSentences } from '../ui/spoken/stats-sentences.ts';
import { statsSections } from '../ui/stats-report.ts';
import { abilitiesOf } from '../ui/terminal/abilities.ts';
import { complain, type Host } from '../ui/terminal/host.ts';
import type { Flags } from './arguments.ts';

export async function statsText(flags: Flags, host: Host): Promise<string> {
  const history = new History(storeFolder(host.env.MEMORY_GAME_HOME), host.ending);
  const stats = statsOf(await history.summaries(), dayOf(host.clock.date()));
  for (const fault of history.faults) complain(host, fault);
  if ('json' in flags) return JSON.stringify(stats, null, 2);
  const isSpoken = 'spoken' in flags;
  if (stats.players.length === 0)
    return `No finished games yet. To start one, run: ${commandName(host)}${isSpoken ? ' --spoken' : ''}`;
  if (isSpoken) return statsSentences(stats).join('\n');
  return statsSections(stats, abilitiesOf(host).unicode)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
