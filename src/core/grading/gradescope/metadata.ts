/** Gradescope's submission_metadata.json says when work came in. The clock is never read. */
import { Temporal } from "temporal-polyfill";
import { z } from "zod";
import { dueInstant } from "../../labs/deadline.ts";
import type { Lab } from "../../labs/lab.ts";
import type { StudentResult } from "../results.ts";

const instant = z.iso.datetime({ offset: true }).transform(Date.parse).optional().catch(undefined);
const assignment = z.object({ due_date: instant }).optional().catch(undefined);
const metadata = z.object({
  created_at: instant,
  assignment,
  users: z.array(z.object({ assignment })).catch([]),
});

function parse(text: string): z.infer<typeof metadata> | undefined {
  try {
    return metadata.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Work that Gradescope calls on time is never late: a later due date there, for the class or a student, wins. */
export function timesIn(metadataText: string, lab: Lab): Pick<StudentResult, "arrival" | "extendedTo"> {
  const [found, due, zone] = [parse(metadataText), dueInstant(lab), lab.due?.zone];
  if (found?.created_at === undefined || due === undefined || !zone) return { arrival: { kind: "unknown" } };
  const local = (time: number, smallestUnit: "second" | "minute"): string =>
    Temporal.Instant.fromEpochMilliseconds(time)
      .toZonedDateTimeISO(zone)
      .toPlainDateTime()
      .toString({ smallestUnit });
  const latest = Math.max(due, ...[found, ...found.users].map((each) => each.assignment?.due_date ?? due));
  return {
    arrival: { kind: "time", at: local(found.created_at, "second") },
    extendedTo: latest > due ? local(latest, "minute") : undefined,
  };
}
