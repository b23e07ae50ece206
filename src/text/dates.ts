// By hand, because the first call to Intl takes as long as the rest of start-up.
const twoDigits = (number: number): string => String(number).padStart(2, '0');

/** The local date, such as `2026-12-25`. */
export function dayOf(date: Date): string {
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

export function dayAndTime(date: Date): string {
  return `${dayOf(date)} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}
