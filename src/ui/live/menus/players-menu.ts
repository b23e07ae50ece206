// Seats one player after another: someone who has played here, a typed name, or a bot.
import { search } from '@inquirer/prompts';
import { BOT_LEVELS, type BotLevel } from '../../../bots/levels.ts';
import type { Answer } from '../../../game/answers.ts';
import { nameKey, ONLY_A_PERSON, type Player, readPlayer } from '../../../game/players.ts';
import { capitalised, listed } from '../../../text/phrases.ts';
import { wrapped } from '../blocks.ts';
import { type Choice, choiceLines, pageSizeIn } from './choose.ts';
import type { Pages } from './pages.ts';
import { promptTheme } from './prompt-theme.ts';

const BOT_WORDS: Record<BotLevel, string> = {
  easy: 'forgets nearly everything',
  medium: 'forgets now and then',
  hard: 'hardly ever forgets',
  expert: 'never forgets, and plays cleverly',
};

export interface Seats {
  readonly min: number;
  readonly max: number;
}

export async function choosePlayers(
  pages: Pages,
  known: readonly string[],
  seats: Seats,
): Promise<Player[] | undefined> {
  const seated: Player[] = [];
  while (seated.length < seats.max) {
    const next = await chooseNext(pages, known, seated, seats);
    if (next === 'done') break;
    if (next) seated.push(next);
    else if (!seated.pop()) return undefined;
  }
  return seated;
}

async function chooseNext(
  pages: Pages,
  known: readonly string[],
  seated: readonly Player[],
  { min, max }: Seats,
): Promise<Player | 'done' | undefined> {
  const names = seated.map(({ name }) => name);
  const offer = (text: string, about?: string): Choice<Answer<Player | 'done'>> => {
    const read = readPlayer(text, seated);
    const answer = max === 1 && 'value' in read && read.value.bot ? { refusal: ONLY_A_PERSON } : read;
    return { value: answer, name: 'value' in answer ? answer.value.name : text, about };
  };
  const bots = max > 1 ? BOT_LEVELS.map((level) => offer(`bot:${level}`, BOT_WORDS[level])) : [];
  const everyone = [...known.map((name) => offer(name)).filter(({ value }) => 'value' in value), ...bots];
  const choicesFor = (typed: string): typeof everyone => {
    if (typed.trim() === '')
      return seated.length >= min
        ? [{ value: { value: 'done' }, name: "That's everyone" }, ...everyone]
        : everyone;
    const own = offer(typed);
    const first = 'refusal' in own.value ? { ...own, about: own.value.refusal } : own;
    return [
      first,
      ...everyone.filter(({ name }) => name !== first.name && nameKey(name).startsWith(nameKey(typed))),
    ];
  };

  const soFar =
    names.length > 0 ? `${capitalised(listed(names))} so far.` : `This game is for ${min} to ${max} players.`;
  for (;;) {
    const answer = await pages.run({
      takes: 'text',
      heading: (size) => pages.heading(size, max > 1 ? wrapped(soFar, {}, size.width) : []),
      prompt: (context, room) =>
        search(
          {
            message: max > 1 ? `Player ${seated.length + 1}:` : 'Who is playing?',
            source: (typed = '') => choiceLines(choicesFor(typed), room.width),
            pageSize: pageSizeIn(room),
            theme: promptTheme(pages.theme, 'type a name, or use the arrows', 'Enter chooses'),
          },
          context,
        ),
    });
    // A refused name has had its reason beside it.
    if (!answer || 'value' in answer) return answer?.value;
  }
}
