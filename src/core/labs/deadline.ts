import { Temporal } from "temporal-polyfill";
import type { Lab } from "./lab.ts";

/** When the clocks go back, an hour comes twice. A deadline in it is the second. */
export function deadline(at: string | Temporal.PlainDateTime, zone: string): Temporal.ZonedDateTime {
  return Temporal.PlainDateTime.from(at).toZonedDateTime(zone, { disambiguation: "later" });
}

export function dueInstant({ due }: Pick<Lab, "due">): number | undefined {
  return due && deadline(due.at, due.zone).epochMilliseconds;
}

/** The deadline as the lab's own clocks show it: `Tuesday 3 November 2026 at 23:59 (America/New_York)`. */
export function dueInWords({ at, zone }: NonNullable<Lab["due"]>): string {
  const date = Temporal.PlainDate.from(at);
  const name = (options: Intl.DateTimeFormatOptions): string => date.toLocaleString("en", options);
  return `${name({ weekday: "long" })} ${date.day} ${name({ month: "long" })} ${date.year} at ${at.slice(11, 16)} (${zone})`;
}
