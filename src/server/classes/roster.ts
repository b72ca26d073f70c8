import { InputError } from "../../core/base/inputError.ts";
import { missingIds } from "../../core/grading/roster/missingIds.ts";
import type { Routes } from "../../core/protocol/routes.ts";
import { newAccount } from "../accounts/accounts.ts";
import { lockClass, requireCapacity } from "../accounts/capacity.ts";
import { loginOf, nameProblem, tidyName } from "../accounts/fields.ts";
import { newToken, SLIP } from "../accounts/oneTimeTokens.ts";
import type { Database } from "../db/tables.ts";
import type { AccountRow } from "../http/route.ts";

type Import = Routes["POST classes/:class/roster"];
type Listed = Import["body"]["students"];
type Present = Pick<AccountRow, "login"> & { lmsId: string | null };

const ROWS_A_QUERY = 500;

/** Two people of one name are told apart by their ids, and the later one gets a number after the name. */
function newAndKnown(
  classId: string,
  present: Present[],
  listed: Listed,
  filledIn: Iterable<string>,
): { added: AccountRow[]; known: string[] } {
  const idByLogin = new Map(present.map(({ login, lmsId }) => [login, lmsId]));
  const ids = new Set([...idByLogin.values(), ...filledIn]);
  const lastNumber = new Map<string, number>();
  const added: AccountRow[] = [];
  const known: string[] = [];

  function unused(name: string): string {
    const login = loginOf(classId, name);
    let numbered = name;
    while (idByLogin.has(loginOf(classId, numbered))) {
      lastNumber.set(login, (lastNumber.get(login) ?? 1) + 1);
      numbered = `${name} ${lastNumber.get(login)}`;
    }
    return numbered;
  }

  for (const [index, { name: typed, lmsId }] of listed.entries()) {
    const name = tidyName(typed);
    const namesakeId = idByLogin.get(loginOf(classId, name));
    if (lmsId ? ids.has(lmsId) || namesakeId === null : namesakeId !== undefined) {
      known.push(name);
      continue;
    }
    const account = newAccount(classId, unused(name), { lms_id: lmsId || null });
    const problem = nameProblem(account.name);
    if (problem) throw new InputError(`Student ${index + 1} in the list: ${problem} Nobody was added.`);
    idByLogin.set(account.login, account.lms_id);
    ids.add(account.lms_id);
    added.push(account);
  }
  return { added, known };
}

/** Each new student has no password, so only their slip lets anyone in under their name. */
export function importRoster(db: Database, classId: string, listed: Listed): Promise<Import["reply"]> {
  return db.transaction().execute(async (db) => {
    await lockClass(db, classId);
    const present = await db
      .selectFrom("accounts")
      .select(["id", "name", "login", "lms_id as lmsId"])
      .where("class_id", "=", classId)
      .execute();
    const lacking = missingIds(present, listed);
    const { added, known } = newAndKnown(classId, present, listed, lacking.keys());
    await requireCapacity(db, classId, added.length);
    for (const [lms_id, { id }] of lacking)
      await db.updateTable("accounts").set({ lms_id }).where("id", "=", id).execute();
    const made = added.map((account) => ({
      account,
      ...newToken({ kind: "password", class_id: classId, account_id: account.id }, SLIP),
    }));
    for (let start = 0; start < made.length; start += ROWS_A_QUERY) {
      const some = made.slice(start, start + ROWS_A_QUERY);
      await db
        .insertInto("accounts")
        .values(some.map(({ account }) => account))
        .execute();
      await db
        .insertInto("passes")
        .values(some.map(({ row }) => row))
        .execute();
    }
    return {
      slips: made.map(({ account, issued }) => ({ name: account.name, ...issued })),
      known,
      identified: [...lacking].map(([lmsId, { name }]) => ({ name, lmsId })),
    };
  });
}
