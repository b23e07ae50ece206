import { expertPick } from './expert.ts';
import { type ErrorRates, falliblePick } from './fallible.ts';
import type { BotPick, Knowledge } from './knowledge.ts';

/** Tuned so that each level clearly beats the one below. They are not measurements of people. */
const ERROR_RATES: Record<Exclude<BotLevel, 'expert'>, ErrorRates> = {
  easy: { forget: 0.8, slip: 0.2 },
  medium: { forget: 0.2, slip: 0.05 },
  hard: { forget: 0.02, slip: 0 },
};

/** A legal pick in an unfinished game. It follows from the arguments alone. */
export function botPick(level: BotLevel, knowledge: Knowledge, seed: string): BotPick {
  return level === 'expert' ? expertPick(knowledge, seed) : falliblePick(knowledge, ERROR_RATES[level], seed);
}

export const BOT_LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];
