// A number of a workbook, as its format shows it.

import { format, getFormatDateInfo, getFormatFromId, getLocale, isDateFormat, isValidFormat } from 'numfmt';
import { UNREADABLE } from '../table.ts';

const SECONDS_IN_DAY = 86_400;
/** Excel's number for the day after 31 December 9999. */
const END_OF_CALENDAR = 2_958_466;

/** East Asian Excel shows some built-in formats as part of a date. They differ by the character set of its fonts. */
const PARTS_OF_DATES: Readonly<Record<string, { month: number[]; day: number[] }>> = {
  japanese: { month: [34, 52, 55], day: [35, 53, 56] },
  chinese: { month: [27, 36, 50, 52, 57], day: [28, 29, 51, 53, 54, 58] },
  // With no sign of its country, a file most likely has the numbers that each country's Excel writes itself.
  unknown: { month: [55, 57], day: [56, 58] },
  other: { month: [], day: [] },
};
const COUNTRY_OF_CHARSET: Readonly<Record<string, string>> = {
  128: 'japanese',
  134: 'chinese',
  129: 'other',
  136: 'other',
};

export function builtInFormat(id: number, charset = ''): string {
  const parts = PARTS_OF_DATES[COUNTRY_OF_CHARSET[Number(charset)] ?? 'unknown'];
  if (parts?.month.includes(id)) return 'yyyy"年"m"月"';
  return parts?.day.includes(id) ? 'm"月"d"日"' : (getFormatFromId(id) ?? 'General');
}

/** `dayOffset` moves a date from the workbook's calendar to the usual one. */
export function numberText(value: number, pattern: string, dayOffset: number): string {
  if (!Number.isFinite(value)) return UNREADABLE;
  // Excel keeps 15 digits, which hides the error in a sum such as 0.1 + 0.2.
  if (/^(General|@|)$/i.test(pattern)) return String(Number(value.toPrecision(15)));
  if (!isValidFormat(pattern)) return UNREADABLE;
  if (!isDateFormat(pattern)) return formatted(pattern, value);
  if (value < 0 || value + dayOffset >= END_OF_CALENDAR) return UNREADABLE;

  const isDuration = /\[(h+|m+|s+)\]/i.test(pattern);
  return isDuration
    ? formatted(pattern, value)
    : formatted(withKnownLanguage(datePattern(pattern, value)), value + dayOffset);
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

/** The library lacks some variants of a language, such as Spain's `C0A`. A code's last ten bits name the language. */
function withKnownLanguage(pattern: string): string {
  return pattern.replace(/(?<=\[\$-)(?:([\dA-F]+)|([a-z]{2,3})-[\w-]+)(?=\])/i, (code, number, language) => {
    if (getLocale(code) && !code.includes('-x-')) return code;
    const usual = language ?? (0x400 | (Number.parseInt(number, 16) & 0x3ff)).toString(16);
    return getLocale(usual) ? usual : code;
  });
}

function formatted(pattern: string, value: number): string {
  try {
    return format(pattern, value).replace(/ +/g, ' ');
  } catch {
    return UNREADABLE;
  }
}
