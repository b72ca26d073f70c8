import { Temporal } from "temporal-polyfill";
import { counted } from "../base/words.ts";
import { deadline } from "../labs/deadline.ts";
import type { Lab } from "../labs/lab.ts";
import { laterDeadline } from "./extensionList.ts";
import type { Arrival } from "./submission.ts";

export interface Lateness {
  kind: "none" | "on-time" | "late" | "unknown";
  /** Absent unless it is known how late the work was. Without it, nothing is deducted. */
  days?: number;
  text: string;
}

const ON_TIME: Lateness = { kind: "on-time", text: "On time" };
const unknown = (reason: string): Lateness => ({
  kind: "unknown",
  text: `Not known: ${reason}. Nothing is deducted.`,
});

/** A late day ends when the zone's clocks next show the due time, which may be after 23 or 25 hours. */
function daysLate(arrived: Temporal.ZonedDateTime, at: string, graceMinutes: number): number {
  const due = Temporal.PlainDateTime.from(at);
  // All of the due minute is in time: 23:59:40 is not after 23:59.
  const isBy = (days: number, minutes: number): boolean =>
    arrived.epochMilliseconds <
    deadline(due.add({ days }), arrived.timeZoneId).epochMilliseconds + (minutes + 1) * 60_000;
  if (isBy(0, graceMinutes)) return 0;
  let days = Math.max(1, due.toPlainDate().until(arrived.toPlainDate()).days - 1);
  while (!isBy(days, 0)) days++;
  return days;
}

type TimedArrival = Extract<Arrival, { kind: "time" }>;

/** An arrival that a server timed. A lab with no deadline has no zone, so its wall clock is UTC's. */
export function arrivalAt(instant: string, { due }: Pick<Lab, "due">): TimedArrival {
  const time = Temporal.Instant.from(instant).toZonedDateTimeISO(due?.zone ?? "UTC");
  return { kind: "time", at: time.toPlainDateTime().toString({ smallestUnit: "second" }), instant };
}

function momentsOf({ at, instant }: TimedArrival, zone: string): Temporal.ZonedDateTime[] {
  if (instant) return [Temporal.Instant.from(instant).toZonedDateTimeISO(zone)];
  return (["earlier", "later"] as const).map((disambiguation) =>
    Temporal.PlainDateTime.from(at).toZonedDateTime(zone, { disambiguation }),
  );
}

function latenessAt(arrival: TimedArrival, due: string, zone: string, graceMinutes: number): Lateness {
  const [days, otherDays = days] = momentsOf(arrival, zone).map((one) => daysLate(one, due, graceMinutes));
  if (days !== otherDays) return unknown("it came in as the clocks changed");
  return days ? { kind: "late", days, text: `${counted(days, "day")} late` } : ON_TIME;
}

/** `ownDeadline` is in the lab's zone. */
export function latenessOf(lab: Lab, arrival: Arrival, ownDeadline?: string): Lateness {
  const { due, late } = lab;
  const extendedTo = laterDeadline(lab, ownDeadline);
  if (arrival.kind === "flag" && arrival.late) {
    if (extendedTo) return unknown("the LMS marks it late, but gives no time to compare with the extension");
    return { kind: "late", text: "Late, but the LMS does not say by how much. Nothing is deducted." };
  }
  if (!due || arrival.kind === "none") return { kind: "none", text: "" };
  if (arrival.kind === "unknown") return unknown("no time came from the LMS");
  if (arrival.kind === "flag") return ON_TIME;
  const at = extendedTo ?? due.at;
  try {
    const lateness = latenessAt(arrival, at, due.zone, late?.graceMinutes ?? 0);
    return at === due.at || lateness.kind === "unknown"
      ? lateness
      : { ...lateness, text: `${lateness.text}, with an extension` };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return unknown(`"${arrival.at}" is not a real time`);
  }
}
