/** Moodle writes its times out in words, in the instructor's language. */

import { defined } from "../../base/defined.ts";

const LANGUAGES = "en de fr es pt it nl ca gl sv da nb fi pl cs sk hr sl hu ro tr el ru uk bg id he".split(
  " ",
);

/** A time of day, in the digits of any script. */
export const CLOCK = /\p{Nd}[:.]\p{Nd}{2}(?!\p{Nd})/u;

let months: Map<string, Set<number>> | undefined;

/** The months that a word can mean. "Listopad" is October in Croatian and November in Polish. */
function monthsByName(): Map<string, Set<number>> {
  const names = new Map<string, Set<number>>();
  for (const language of LANGUAGES) {
    // Some languages change the month's name when a day is beside it.
    for (const day of [undefined, "numeric"] as const) {
      const format = new Intl.DateTimeFormat(language, { month: "long", day, timeZone: "UTC" });
      for (let month = 1; month <= 12; month++) {
        const parts = format.formatToParts(Date.UTC(2000, month - 1, 15));
        const name = defined(
          parts.find(({ type }) => type === "month"),
          "a month",
        ).value.toLowerCase();
        names.set(name, (names.get(name) ?? new Set<number>()).add(month));
      }
    }
  }
  return names;
}

function dateIn(text: string): number[] {
  const yearFirst = /(\d{4})\s*[-/年년]\s*(\d\d?)\s*[-/月월]\s*(\d\d?)/.exec(text);
  if (yearFirst) return yearFirst.slice(1).map(Number);
  months ??= monthsByName();
  const words = text.match(/\p{L}+/gu) ?? [];
  const meant = new Set(words.flatMap((word) => [...(months?.get(word) ?? [])]));
  const year = /(?<!\d)\d{4}(?!\d)/.exec(text);
  const day = /(?<!\d)\d\d?(?!\d)/.exec(text);
  return year && day && meant.size === 1 ? [Number(year[0]), ...meant, Number(day[0])] : [];
}

/** A wall-clock time, as `2026-11-03T21:15:00`. Anything in doubt, such as 3/11/2026, gives none. */
export function readMoodleTime(cell: string): string | undefined {
  const text = cell.normalize("NFKC").toLowerCase();
  const clock = /(\d\d?)[:.](\d\d)(?::(\d\d))?\s*(?:([ap])\.?\s?m\.?)?\s*$/.exec(text);
  if (!clock || /[上下]午|午[前後]|오[전후]/.test(text)) return undefined;
  const [, hours, minutes, seconds = "00", half] = clock;
  const hour = half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  const [year, month, day] = dateIn(text.slice(0, clock.index));
  const two = (value?: number): string => String(value).padStart(2, "0");
  const at = `${year}-${two(month)}-${two(day)}T${two(hour)}:${minutes}:${seconds}`;
  return new Date(`${at}Z`).toJSON()?.startsWith(at) ? at : undefined;
}
