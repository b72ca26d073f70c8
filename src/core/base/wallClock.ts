import { Temporal } from "temporal-polyfill";

const CLOCK = /^(.*?)(?:[T\s,]+(\d{1,2}):(\d\d)(?::\d\d(?:\.\d+)?)?\s*(?:([ap])\.?m\.?)?)?$/i;
const YEAR_FIRST = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})$/;
const YEAR_LAST = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})$/;
const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);
const DAY_THEN_MONTH = /^(?<day>\d{1,2})[ -](?<month>[a-z]{3,})[ ,-]+(?<year>\d{4})$/i;
const MONTH_THEN_DAY = /^(?<month>[a-z]{3,}) (?<day>\d{1,2}),? (?<year>\d{4})$/i;
const LONGEST = 40;
const HOW = "Write it like 2026-11-03 23:59, with no zone after it.";

export type WallClock = { at: string } | { problem: string };

/** Each way that the date can be read: 3/11/2026 has two. */
function readingsOf(date: string): [year: number, month: number, day: number][] {
  const [, y, m, d] = YEAR_FIRST.exec(date) ?? [];
  if (y) return [[Number(y), Number(m), Number(d)]];
  const named = (DAY_THEN_MONTH.exec(date) ?? MONTH_THEN_DAY.exec(date))?.groups;
  const month = MONTHS.findIndex((name) => named?.month && name.startsWith(named.month.toLowerCase())) + 1;
  if (named && month > 0) return [[Number(named.year), month, Number(named.day)]];
  const [a, b, year] = YEAR_LAST.exec(date)?.slice(1).map(Number) ?? [];
  if (a === undefined || b === undefined || year === undefined) return [];
  if (a > 12 || a === b) return [[year, b, a]];
  return b > 12
    ? [[year, a, b]]
    : [
        [year, a, b],
        [year, b, a],
      ];
}

/** A date and time as people and spreadsheets write them, as `2026-11-03T23:59`. A date alone is that day's end. */
export function readWallClock(written: string): WallClock {
  const text = written.trim().slice(0, LONGEST);
  const [, date = "", hours = "23", minutes = "59", half] = CLOCK.exec(text) ?? [];
  const [reading, other] = readingsOf(date);
  if (!reading) return { problem: `"${text}" is not a date and time. ${HOW}` };
  if (other) return { problem: `"${text}" could have the day or the month first. ${HOW}` };
  const [year, month, day] = reading;
  const hour =
    half && Number(hours) <= 12 ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  try {
    const time = new Temporal.PlainDateTime(year, month, day, hour, Number(minutes));
    return { at: time.toString({ smallestUnit: "minute" }) };
  } catch {
    return { problem: `"${text}" does not exist. Check the month, the day and the hour.` };
  }
}

/** Whether this names an IANA zone. An offset such as +01:00, or EST, would ignore daylight saving. */
export function isZone(zone: string): boolean {
  if (!/^(?:UTC|[a-z]+\/[\w+/-]+)$/i.test(zone)) return false;
  try {
    Temporal.Instant.fromEpochMilliseconds(0).toZonedDateTimeISO(zone);
    return true;
  } catch {
    return false;
  }
}

/** Whether the clocks jump over this time. */
export function isSkipped(at: string, zone: string): boolean {
  return !Temporal.PlainDateTime.from(at).toZonedDateTime(zone).toPlainDateTime().equals(at);
}
