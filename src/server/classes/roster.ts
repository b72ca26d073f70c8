import { groupBy } from "../../core/base/collections.ts";
import { InputError } from "../../core/base/inputError.ts";
import { type Named, personKey } from "../../core/grading/roster/names.ts";
import { placeRows } from "../../core/grading/roster/placements.ts";
import type { Routes } from "../../core/protocol/routes.ts";
import { newAccount } from "../accounts/accounts.ts";
import { lockClass, requireCapacity } from "../accounts/capacity.ts";
import { nameProblem, tidyName } from "../accounts/fields.ts";
import { batchesOf } from "../db/batches.ts";
import type { Database } from "../db/tables.ts";
import { issueSlips } from "./slips.ts";

type Import = Routes["POST classes/:class/roster"];

function requireOneNameAnId(rows: Named[]): void {
  for (const [id, [first, ...others]] of groupBy(rows, ({ lmsId }) => lmsId ?? "")) {
    const other = id && others.find((row) => personKey(row) !== personKey(first));
    if (other)
      throw new InputError(`${first.name} and ${other.name} both have the id ${id}. Nobody was added.`);
  }
}

/** Each new student has no password, so only their slip lets anyone in under their name. */
export function importRoster(
  db: Database,
  classId: string,
  listed: Import["body"]["students"],
): Promise<Import["reply"]> {
  const rows = listed.map(({ name, lmsId = "" }) => ({ name: tidyName(name), lmsId }));
  requireOneNameAnId(rows);
  return db.transaction().execute(async (db) => {
    await lockClass(db, classId);
    const present = await db
      .selectFrom("accounts")
      .select(["id", "name", "lms_id as lmsId"])
      .where("class_id", "=", classId)
      .execute();
    const placed = placeRows(present, rows);
    const added = placed.flatMap((one, index) => {
      if (one.is !== "new") return [];
      const problem = nameProblem(one.name);
      if (problem) throw new InputError(`Student ${index + 1} in the list: ${problem} Nobody was added.`);
      return newAccount(classId, one.name, { lms_id: one.row.lmsId || null });
    });
    const identified = placed.flatMap((one) =>
      one.is === "identified" ? { ...one.as, lmsId: one.row.lmsId } : [],
    );
    await requireCapacity(db, classId, added.length);
    for (const { id, lmsId } of identified)
      await db.updateTable("accounts").set({ lms_id: lmsId }).where("id", "=", id).execute();
    for (const some of batchesOf(added)) await db.insertInto("accounts").values(some).execute();
    return {
      slips: await issueSlips(db, classId, added),
      known: placed.filter(({ is }) => is !== "new").map(({ row }) => row.name),
      identified: identified.map(({ name, lmsId }) => ({ name, lmsId })),
    };
  });
}
