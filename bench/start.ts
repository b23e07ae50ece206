import { BARE_NODE, COMMAND, interleaved, ratio, report, timeUntil } from './measure.ts';
import { KITTY, timeInPty } from './pty.ts';
import { RELEASE, releasedCommand } from './released.ts';

const inKitty: typeof timeInPty = (text, args) => timeInPty(text, args, KITTY);

const STARTS = [
  ['first plain prompt', timeUntil, 'Enter player name', ''],
  ['first live prompt', timeInPty, 'Enter player name', ''],
  ['board of letters', timeInPty, 'q quit', '--players=ann,ben --level=1'],
  ['board of 8x8 symbols', timeInPty, 'q quit', 'symbols --players=2 --size=8'],
  ['board of animals', timeInPty, 'q quit', 'deck animals --players=2'],
  ['  on a terminal that answers', inKitty, 'q quit', 'deck animals --players=2'],
] as const;

export async function start(): Promise<void> {
  const released = releasedCommand();
  for (const [what, time, text, line] of STARTS) {
    const args = line.split(' ').filter(Boolean);
    const { bare, before, now } = await interleaved({
      bare: () => time('ready', BARE_NODE),
      before: () => time(text, [released, ...args]),
      now: () => time(text, [COMMAND, ...args]),
    });
    report(`${what}, against bare node`, ratio(now, bare));
    report(`  against ${RELEASE}`, ratio(now, before), '1.1x');
  }

  for (const [what, line] of [
    ['home screen', ''],
    ['board of letters', '--players=ann,ben --level=1'],
  ] as const) {
    const args = [COMMAND, ...line.split(' ').filter(Boolean)];
    const { english, german } = await interleaved({
      english: () => timeInPty(line ? 'q quit' : 'Enter player name', args),
      german: () => timeInPty(line ? 'q Ende' : 'Tippe einen Namen', args, { LANG: 'de_DE.UTF-8' }),
    });
    report(`${what} in German, against English`, ratio(german, english), '1.1x');
  }
}
