// By hand, because the first call to Intl takes as long as the rest of start-up.
const twoDigits = (number: number): string => String(number).padStart(2, '0');

const DAY_MS = 24 * 60 * 60 * 1000;

/** The local date, such as `2026-12-25`. */
export function dayOf(date: Date): string {
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** A learner's day ends at four in the morning, so that the next one comes after a night and not at midnight. */
export function learnerDayOf(date: Date): string {
  return date.getHours() < 4 ? daysAfter(dayOf(date), -1) : dayOf(date);
}

export function dayAndTime(date: Date): string {
  return `${dayOf(date)} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

/** By the calendar, so a change of the clocks makes no difference. */
export function daysAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

export function minutesToMidnight(date: Date): number {
  const midnight = new Date(date.getFullYear(), date.getMonth(), date.getDate() + 1);
  return Math.ceil((midnight.getTime() - date.getTime()) / 60_000);
}

/** Such as `1:42`, or `1:01:42`. */
export function clockText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${start}:${twoDigits(seconds % 60)}`;
}
