// A number of a workbook, as its format shows it.

import { format, getFormatDateInfo, isDateFormat, isValidFormat } from 'numfmt';
import { UNREADABLE } from '../table.ts';

const SECONDS_IN_DAY = 86_400;
/** Excel's number for the day after 31 December 9999. */
const END_OF_CALENDAR = 2_958_466;

/** `dayOffset` moves a date from the workbook's calendar to the usual one. */
export function numberText(value: number, pattern: string, dayOffset: number): string {
  if (!Number.isFinite(value)) return UNREADABLE;
  // Excel keeps 15 digits, which hides the error in a sum such as 0.1 + 0.2.
  if (/^(General|@|)$/i.test(pattern)) return String(Number(value.toPrecision(15)));
  if (!isValidFormat(pattern)) return UNREADABLE;
  if (!isDateFormat(pattern)) return formatted(pattern, value);
  if (value < 0 || value + dayOffset >= END_OF_CALENDAR) return UNREADABLE;

  const isDuration = /\[(h+|m+|s+)\]/i.test(pattern);
  return isDuration ? formatted(pattern, value) : formatted(datePattern(pattern, value), value + dayOffset);
}

/** A whole date is written year first, because the order of day and month depends on the reader's country. */
function datePattern(pattern: string, value: number): string {
  const { year, month, day, hours, clockType } = getFormatDateInfo(pattern);
  const seconds = Math.round(value * SECONDS_IN_DAY) % SECONDS_IN_DAY;
  const clock = seconds % 60 === 0 ? 'hh:mm' : 'hh:mm:ss';
  const isWholeDate = year && month && day;
  const isTimeOfDay = value < 1 && (isWholeDate || (hours && clockType === 24));
  if (isTimeOfDay) return clock;
  if (isWholeDate) return seconds === 0 ? 'yyyy-mm-dd' : `yyyy-mm-dd ${clock}`;
  return pattern;
}

function formatted(pattern: string, value: number): string {
  try {
    return format(pattern, value).replace(/ +/g, ' ');
  } catch {
    return UNREADABLE;
  }
}
