import { BOT_LEVELS } from '../../bots/bot.ts';
import type { DailyStats } from '../../history/daily.ts';
import type { ListProgress, Progress } from '../../history/learning/progress.ts';
import type { PersonalRecord } from '../../history/records.ts';
import type { PersonStats, SoloBest, Stats } from '../../history/stats.ts';
import { counted } from '../../text/phrases.ts';
import { wrongText } from '../sentences.ts';
import { listTitle } from '../words/names.ts';
import { dayInWords, missSentence, recallSentence, timeInWords } from './ending.ts';
import { pairInWords } from './face-names.ts';
import { SPOKEN } from './spoken-words.ts';

export function statsSentences(
  { players, bestSolo, soloLeftOut, records, daily, mostMissed }: Stats,
  learning: readonly ListProgress[],
): string[] {
  const leftOut = `Records leave out ${counted(soloLeftOut, 'solo game')} with a cheat sheet, a deal or a seed.`;
  return [
    ...players.flatMap(personSentences),
    ...records.map((record) => recordSentence(record, bestSolo)),
    ...(soloLeftOut > 0 ? [leftOut] : []),
    ...daily.flatMap(dailySentences),
    ...mostMissed.flatMap(({ deck, pairs }) => [
      `These were missed most in ${deck}.`,
      ...pairs.map(missSentence),
    ]),
    ...learning.flatMap(({ deck, people }) =>
      people.flatMap((person) => progressSentences(listTitle(deck, SPOKEN), person)),
    ),
  ];
}

export function progressSentence({ player: { name }, pairs, seen, known, due }: Progress): string {
  return `${name} has seen ${seen} of ${counted(pairs, 'pair')}, knows ${known}, and has ${due} due`;
}

function progressSentences(deck: string, person: Progress): string[] {
  const { name } = person.player;
  const { hardest, lessonDays } = person;
  return [
    `In ${deck}, ${progressSentence(person)}.`,
    ...(lessonDays > 0 ? [`${SPOKEN.learning.lessonDays(name, lessonDays)}.`] : []),
    ...(hardest.length > 0 ? [`These are the hardest for ${name}.`] : []),
    ...hardest.map((pair) => `${pairInWords(pair)}, and was ${wrongText(pair, SPOKEN)}.`),
  ];
}

function personSentences(person: PersonStats): string[] {
  const { name, games, wins, ties, pairs, recentRecall, againstBots } = person;
  const percents = recentRecall.map((share) => Math.round(100 * share)).join(', then ');
  const bots = BOT_LEVELS.flatMap((level) => {
    const record = againstBots[level];
    if (record.wins + record.ties + record.losses === 0) return [];
    return `Against the ${level} bot, ${name} has won ${record.wins}, tied ${record.ties} and lost ${record.losses}.`;
  });
  return [
    `${name} has played ${counted(games, 'game')}, with ${counted(wins, 'win')}, ${counted(ties, 'tie')} and ${counted(pairs, 'pair')}.`,
    ...recallSentence(name, person),
    ...(recentRecall.length > 1 ? [`In the last games, that share was ${percents} percent.`] : []),
    ...bots,
  ];
}

function recordSentence(
  { name, board, turns, par, seconds }: PersonalRecord,
  best: readonly SoloBest[],
): string {
  const time = seconds === null ? '' : ` in ${timeInWords(seconds)}`;
  const isTop = best.some((top) => top.board === board && top.turns === turns);
  return `${name}'s best on ${board}, is ${counted(turns, 'turn')}${time}. Par is ${SPOKEN.decimal(par)}.${isTop ? ' Nobody here has taken fewer.' : ''}`;
}

function dailySentences({ name, streak, recent }: DailyStats): string[] {
  return [
    `On the daily board, ${name} has ${counted(streak, 'day')} in a row.`,
    ...recent.map(
      ({ day, turns, seconds }) =>
        `${dayInWords(day)} took ${counted(turns, 'turn')}, in ${timeInWords(seconds)}.`,
    ),
  ];
}
