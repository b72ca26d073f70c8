/** The process that does the database's side of one backup or restore. `backupFiles.ts` starts it. */
import { once } from "node:events";
import { messageOf } from "../../core/base/messageOf.ts";
import { writeBackup } from "../../server/db/backup.ts";
import { openStore, type Storage } from "../../server/db/open.ts";
import { restore } from "../../server/restore.ts";

export interface CopyJob {
  task: "backup" | "restore";
  storage: Storage;
  /** The scratch file that stands in for `file`. */
  draft: string;
  file: string;
}

export type CopyReply = { location: string } | { problem: string };

async function run({ task, storage, draft, file }: CopyJob): Promise<CopyReply> {
  const [as, work] = task === "backup" ? (["visit", writeBackup] as const) : (["claim", restore] as const);
  const store = await openStore(storage, as);
  await work(store, draft, file).finally(store.close);
  return { location: store.location };
}

// Nobody would be left to put the backup in its place, or to say that a restore was made.
process.once("disconnect", () => process.exit(1));
const [job] = await once(process, "message");
const reply = await run(job).catch((error: unknown): CopyReply => ({ problem: messageOf(error) }));
process.send?.(reply, () => process.exit());
