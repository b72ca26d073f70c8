/** What the staff should know about a student's hand-ins, apart from the code in them. */
import { groupBy } from "../../core/base/collections.ts";
import { counted as howMany } from "../../core/base/words.ts";
import { type Counted, type ListedHandIn, standsFor } from "./counting.ts";

export interface StudentHandIns {
  student: string;
  /** Those that they hold or sent, oldest first. */
  handIns: readonly ListedHandIn[];
  counted: Counted | undefined;
}

const handInsAre = ({ length }: readonly unknown[], one: string, many: string): string =>
  `${howMany(length, "hand-in")} ${length === 1 ? one : many}`;

function remarksOnChanges(
  { student, handIns }: StudentHandIns,
  names: ReadonlyMap<string, string>,
): string[] {
  const held = handIns.filter(({ account_id }) => account_id === student);
  const aside = held.filter(({ set_aside }) => set_aside);
  const moved = (way: string, column: "sent_by" | "account_id"): string[] =>
    [...groupBy(handIns, (one) => one[column])]
      .filter(([other]) => other !== student)
      .map(
        ([other, rows]) =>
          `${handInsAre(rows, "was", "were")} moved ${way} ${names.get(other) ?? "an account that has been removed"}.`,
      );
  return [
    ...moved("here from", "sent_by"),
    ...moved("from here to", "account_id"),
    ...(aside.length > 0 ? [`${handInsAre(aside, "is", "are")} set aside.`] : []),
  ];
}

function remarksOnCounted(
  { student, handIns, counted }: StudentHandIns,
  releasedAt: string | null,
): string[] {
  const latest = handIns.findLast((one) => standsFor(student, one));
  if (!counted || !latest) return [];
  const borrowed = Object.entries(counted.files).flatMap(([id, { handIn }]) =>
    handIn === counted.handIn ? [] : id,
  );
  const isAfterRelease = (at: string): boolean => releasedAt !== null && at > releasedAt;
  return [
    latest.id !== counted.handIn && "The hand-in that counts is not the latest.",
    borrowed.length > 0 && `An earlier hand-in was graded for ${borrowed.join(", ")}, which this one lacks.`,
    isAfterRelease(counted.arrivedAt)
      ? "This work was handed in after feedback was first released."
      : isAfterRelease(latest.received_at) &&
        "A hand-in came after feedback was first released, but the work that counts is from before.",
  ].filter((remark) => remark !== false);
}

/** `names` are by account id. */
export function handInRemarks(
  theirs: StudentHandIns,
  names: ReadonlyMap<string, string>,
  releasedAt: string | null,
): string[] {
  return [...remarksOnChanges(theirs, names), ...remarksOnCounted(theirs, releasedAt)];
}
