/** What the staff have decided for one student in one lab, as it is stored. */
import { type Manual, noManual } from "../../core/grading/results.ts";
import type { Extension } from "../../core/labs/lab.ts";
import type { Assignment, Database, Tables } from "../db/tables.ts";

export type MarkingRow = Tables["markings"];
export type OwnExtension = Pick<Extension, "at" | "from">;

export interface Decisions {
  manual: Manual;
  extensions: OwnExtension[];
  /** The hand-in that was chosen to count. */
  chosen: string | null;
}

/** Those of the whole class, or only that of `student`. */
export function markingsOf(db: Database, { id }: Assignment, student?: string): Promise<MarkingRow[]> {
  return db
    .selectFrom("markings")
    .selectAll()
    .where((where) => where.and({ assignment_id: id, account_id: student }))
    .orderBy("account_id")
    .execute();
}

export function decisionsIn(row: MarkingRow | undefined): Decisions {
  return {
    manual: row?.manual ? JSON.parse(row.manual) : noManual(),
    extensions: row ? JSON.parse(row.extensions) : [],
    chosen: row?.hand_in_id ?? null,
  };
}

export function latestOf(extensions: readonly OwnExtension[]): string | undefined {
  return extensions
    .map(({ at }) => at)
    .sort()
    .at(-1);
}

/** `change` runs again if someone else's change came in between the reading and the writing. */
export async function decide(
  db: Database,
  assignment: Assignment,
  student: string,
  change: (old: Decisions) => Partial<Decisions>,
): Promise<void> {
  const [row] = await markingsOf(db, assignment, student);
  const old = decisionsIn(row);
  const { manual, extensions, chosen } = change(old);
  const changes = {
    manual: JSON.stringify(manual ?? old.manual),
    extensions: JSON.stringify(extensions ?? old.extensions),
    extended_to: latestOf(extensions ?? old.extensions) ?? null,
  };
  const choice = chosen === undefined ? {} : { hand_in_id: chosen };
  const isStored = await db
    .insertInto("markings")
    .values({ ...changes, ...choice, assignment_id: assignment.id, account_id: student })
    .onConflict((conflict) =>
      conflict
        .columns(["assignment_id", "account_id"])
        .doUpdateSet({ ...changes, ...choice })
        .where("markings.manual", row?.manual ? "=" : "is", row?.manual ?? null)
        .where("markings.extensions", "=", row?.extensions ?? "[]"),
    )
    .returning("account_id")
    .executeTakeFirst();
  if (!isStored) await decide(db, assignment, student, change);
}
