import { messageOf } from "../base/messageOf.ts";
import type { Checks } from "../checks/api.ts";
import { type Exercise, judge, type Sandboxes } from "../checks/judge.ts";
import type { Recording, Remembered } from "../checks/reference.ts";
import { faultReport, type Report } from "../checks/report.ts";
import { createSandbox } from "../sandbox/sandbox.ts";
import type { Compile } from "../sandbox/types.ts";
import { checksOf } from "./located.ts";
import { PACK_VERSION, type Pack, type SolvedPack } from "./pack.ts";

/** Never rejects: what goes wrong on the checker's side is a report with the verdict `fault`. */
export type Checker = (pack: Pack, source: string) => Promise<Report>;
/** What the solution gives for each call that the checks compare. It throws when the checks do. */
export type Recorder = (pack: SolvedPack) => Recording;

async function createSandboxes(engine: WebAssembly.Module): Promise<Sandboxes> {
  return { learner: await createSandbox(engine), reference: await createSandbox(engine) };
}

function exerciseOf(
  { id, functionName, helpers, solution, recording, mistakes }: Pack,
  checks: Checks,
): Exercise {
  return { id, functionName, helpers, reference: solution?.program, recording, checks, mistakes };
}

export async function createChecker(engine: WebAssembly.Module, compile: Compile): Promise<Checker> {
  const sandboxes = await createSandboxes(engine);
  const loaded = new Map<string, Checks>();
  const results = new Map<string, Remembered>();

  function rememberedFor({ hash, functionName, solution }: Pack): Remembered | undefined {
    if (!solution) return undefined;
    const key = [hash, functionName, solution.program.code].join("\n");
    if (!results.has(key)) results.set(key, new Map());
    return results.get(key);
  }

  return async (pack, source) => {
    if (pack.version !== PACK_VERSION)
      return faultReport(pack.id, "This exercise is from another release. Reload the page.");
    try {
      const key = pack.hash + (pack.privateChecks ?? "");
      const checks = loaded.get(key) ?? checksOf(pack);
      // The hash of cases leaves out the private ones, and they cost nothing to load.
      if (typeof pack.checks === "string") loaded.set(key, checks);
      const exercise = { ...exerciseOf(pack, checks), remembered: rememberedFor(pack) };
      return judge(exercise, await compile(source), sandboxes);
    } catch (error) {
      return faultReport(pack.id, messageOf(error));
    }
  };
}

export async function createRecorder(engine: WebAssembly.Module): Promise<Recorder> {
  const sandboxes = await createSandboxes(engine);
  return (pack) => {
    const recording: Recording = {};
    const exercise = { ...exerciseOf(pack, checksOf(pack)), recording };
    judge(exercise, { ok: true, program: pack.solution.program }, sandboxes);
    return recording;
  };
}
