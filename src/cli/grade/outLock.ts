/** Keeps two runs from writing to one folder, and finds a folder that cannot be written before any grading. */
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  rmdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { dirname, join, resolve } from "node:path";
import { UsageError } from "../shared/exit.ts";
import { checkOutFolder, FEEDBACK } from "./outFolder.ts";

/** Each run has a file of its own, so no two can ever take over the same one. */
const LOCK = /^\.stepwise-running-(\d+)-(.*)$/;
const HOST = encodeURIComponent(hostname());
/** A run touches its file this often. A process on another computer can be seen in no other way. */
const TOUCH_MS = 5000;
const ABANDONED_MS = 120_000;

export interface OutLock {
  /** Throws if another run took the folder while this one was suspended. */
  confirm(): void;
  release(): void;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Refuses if another run is at work, and clears away the files of those that were killed. */
function refuseOthers(folder: string, own: string): void {
  for (const name of readdirSync(folder)) {
    const [, pid, host] = LOCK.exec(name) ?? [];
    const file = join(folder, name);
    if (!pid || file === own) continue;
    const touched = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - touched < ABANDONED_MS && (host !== HOST || isRunning(Number(pid)))) {
      throw new UsageError(
        `Another "stepwise grade" is using ${folder} (process ${pid} on ${host}). Wait for it to finish, or give --out another folder. If it was stopped, try again in two minutes.`,
      );
    }
    rmSync(file, { force: true });
  }
}

const CAUSES: Record<string, string> = {
  EACCES: "You do not have permission to write there.",
  EPERM: "You do not have permission to write there.",
  EROFS: "That disk is read-only.",
  ENOSPC: "That disk is full.",
  ENOTDIR: "Part of that path is a file, and not a folder.",
};

/** Call `release` however the run ends. It removes any folders that were made here and are still empty. */
export function lockOutFolder(folder: string): OutLock {
  const own = join(folder, `.stepwise-running-${process.pid}-${HOST}`);
  let firstMade: string | undefined;
  let toucher: NodeJS.Timeout | undefined;

  function release(): void {
    clearInterval(toucher);
    if (existsSync(own)) rmSync(own);
    for (let made = resolve(folder); firstMade && made.length >= firstMade.length; made = dirname(made))
      if (existsSync(made) && readdirSync(made).length === 0) rmdirSync(made);
  }

  function touch(): void {
    try {
      utimesSync(own, new Date(), new Date());
    } catch {
      // The file has gone, and `confirm` will say so.
    }
  }

  function confirm(): void {
    if (existsSync(own)) return;
    throw new UsageError(
      `${folder} was removed, or used by another "stepwise grade", during this run. Nothing was written. Please grade again.`,
    );
  }

  try {
    checkOutFolder(folder);
    firstMade = mkdirSync(resolve(folder), { recursive: true });
    // Not empty, so that a full disk is found too.
    writeFileSync(own, "stepwise grade is writing to this folder.\n");
    if (existsSync(join(folder, FEEDBACK))) accessSync(join(folder, FEEDBACK), constants.W_OK);
    refuseOthers(folder, own);
  } catch (error) {
    release();
    const { syscall, code = "", message } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new UsageError(
      `The reports cannot be written to ${folder}. ${CAUSES[code] ?? `${message}.`} Give --out another folder.`,
    );
  }
  toucher = setInterval(touch, TOUCH_MS).unref();
  return { confirm, release };
}
