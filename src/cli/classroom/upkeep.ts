/** The subcommands of `classroom`: backup, restore and reset. */
import { accountNamed } from "../../server/accounts/accounts.ts";
import { issueToken, tokenLink } from "../../server/accounts/oneTimeTokens.ts";
import { openStore } from "../../server/db/open.ts";
import { UsageError } from "../shared/exit.ts";
import { harmless } from "../shared/terminal.ts";
import { backUp, restoreBackup } from "./backupFiles.ts";
import { type ClassroomOptions, storageOf } from "./settings.ts";

export async function backUpTo(file: string, options: ClassroomOptions): Promise<void> {
  const location = await backUp(storageOf(options), file);
  console.log(
    `Backed up ${location} to ${file}. It holds students' work and password hashes: keep it private.`,
  );
}

export async function restoreFrom(file: string, options: ClassroomOptions): Promise<void> {
  const location = await restoreBackup(storageOf(options), file);
  console.log(`Restored ${file} to ${location}. Everyone must sign in again.`);
}

export async function printResetLink(name: string, options: ClassroomOptions): Promise<void> {
  const { db, close } = await openStore(storageOf(options), "visit");
  try {
    const account = await accountNamed(db, null, name);
    if (!account) {
      const staff = await db
        .selectFrom("accounts")
        .select("name")
        .where("class_id", "is", null)
        .orderBy("login")
        .execute();
      const hint =
        staff.length > 0
          ? `The staff are: ${staff.map((one) => one.name).join("; ")}`
          : "Start the server, and it prints a link for the first account.";
      throw new UsageError(`Nobody on the staff is called ${name}. ${hint}`);
    }
    const issued = await issueToken(db, { kind: "password", account_id: account.id });
    const link = tokenLink(options.url?.href ?? `http://127.0.0.1:${options.port}/`, issued);
    console.log(
      harmless(`${account.name} can choose a new password at this link. It works once.\n  ${link}`),
    );
    if (!options.url) console.log("If the classroom has another address, put that before /classroom/.");
  } finally {
    await close();
  }
}
