/**
 * The files' side of a backup or a restore. libsql holds a database's file open until its process ends, and Windows
 * cannot rename or delete an open file. So this process opens no database: another does, and has ended by then.
 */
import { fork } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, existsSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { InputError } from "../../core/base/inputError.ts";
import { BUILD_DIR } from "../../node/paths.ts";
import { fileFailure, OWNER_ONLY } from "../../server/db/folder.ts";
import type { Storage } from "../../server/db/open.ts";
import type { CopyJob, CopyReply } from "./copier.ts";

async function runCopier(job: CopyJob): Promise<string> {
  const copier = fork(join(BUILD_DIR, "cli", "copier.js"));
  const replies: CopyReply[] = [];
  copier.on("message", (reply: CopyReply) => replies.push(reply)).send(job);
  const [status, signal] = await once(copier, "close");
  const [
    reply = { problem: `${job.file}: The ${job.task} was cut short (${signal ?? `status ${status}`}).` },
  ] = replies;
  if ("problem" in reply) throw new InputError(reply.problem);
  return reply.location;
}

async function withDraft(
  file: string,
  parent: string,
  use: (draft: string) => Promise<string>,
): Promise<string> {
  try {
    const folder = mkdtempSync(join(parent, ".stepwise-backup-"));
    return await use(join(folder, "backup.db")).finally(() =>
      rmSync(folder, { recursive: true, force: true }),
    );
  } catch (error) {
    throw fileFailure(file, error);
  }
}

/** `file` appears only once it is whole. Gives the database's location. */
export async function backUp(storage: Storage, file: string): Promise<string> {
  if (existsSync(file)) throw new InputError(`${file}: It is already there. Give the backup a new name.`);
  return withDraft(file, dirname(file), async (draft) => {
    writeFileSync(draft, "", { mode: OWNER_ONLY });
    const location = await runCopier({ task: "backup", storage, draft, file });
    renameSync(draft, file);
    return location;
  });
}

/** `file` itself is never changed. Gives the database's location. */
export function restoreBackup(storage: Storage, file: string): Promise<string> {
  return withDraft(file, tmpdir(), async (draft) => {
    copyFileSync(file, draft);
    chmodSync(draft, OWNER_ONLY);
    return runCopier({ task: "restore", storage, draft, file });
  });
}
