/** Which of a student's hand-ins are marked, by the rules for attempts. It reads no source. */
import { countedAttempt, workUpTo } from "../../core/grading/attempts.ts";
import type { Lab } from "../../core/labs/lab.ts";
import type { Assignment, Database, Tables } from "../db/tables.ts";

const LISTED = [
  "id",
  "account_id",
  "sent_by",
  "set_aside",
  "received_at",
  "graded_round",
  "digests",
] as const;
export type ListedHandIn = Pick<Tables["hand_ins"], (typeof LISTED)[number]>;

export interface Counted {
  handIn: string;
  /** When all of this work was first there, which may be before that hand-in. */
  arrivedAt: string;
  /** By exercise id: a digest of the file, and the hand-in that it is taken from. */
  files: Record<string, { source: string; handIn: string }>;
}

/** Oldest first. One student's include any that they sent and that have been moved to someone else. */
export function listHandIns(db: Database, { id }: Assignment, student?: string): Promise<ListedHandIn[]> {
  return db
    .selectFrom("hand_ins")
    .select(LISTED)
    .where((where) =>
      student === undefined
        ? where("assignment_id", "=", id)
        : where.or([
            where.and({ assignment_id: id, account_id: student }),
            where.and({ assignment_id: id, sent_by: student }),
          ]),
    )
    .orderBy("received_at")
    .orderBy("id", "desc")
    .execute();
}

/** Whether it can count for this student. */
export function standsFor(student: string, { account_id, set_aside }: ListedHandIn): boolean {
  return account_id === student && !set_aside;
}

/** `standing` are one student's hand-ins that can count, oldest first. The latest does, unless another is `chosen`. */
export function countedAmong(
  lab: Lab,
  standing: readonly ListedHandIn[],
  chosen?: string | null,
): Counted | undefined {
  const attempts = standing.map(({ id: handIn, received_at, digests }) => {
    const sources: Record<string, string> = JSON.parse(digests);
    const files = lab.exercises.flatMap(({ id }) =>
      sources[id] ? [[id, { source: sources[id], handIn }]] : [],
    );
    const work: Counted["files"] = Object.fromEntries(files);
    return { id: handIn, work, arrival: { kind: "time", at: received_at } as const };
  });
  const counted = countedAttempt(attempts, chosen ?? undefined);
  if (!counted) return undefined;
  const { work, arrival } = workUpTo(attempts, counted);
  return { handIn: counted.id, arrivedAt: arrival.at, files: work };
}

/** The ids of the hand-ins that the files are taken from. */
export function handInsIn(counted: Counted | undefined): string[] {
  return Object.values(counted?.files ?? {}).map(({ handIn }) => handIn);
}
