import { memoize } from "../base/memoize.ts";
import { messageOf } from "../base/messageOf.ts";
import type { Checks } from "../checks/api.ts";
import { judge, type ReferenceSource, type Sandboxes } from "../checks/judge.ts";
import { type Recording, type Remembered, recordingInto, remembering } from "../checks/reference.ts";
import { faultReport, type Report } from "../checks/report.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import type { Compile, Program } from "../sandbox/types.ts";
import { checksOf } from "./located.ts";
import { functionNameOf, PACK_VERSION, type Pack, type SolvedPack } from "./pack.ts";

/** Never rejects: what goes wrong on the checker's side is a report with the verdict `fault`. */
export type Checker = (pack: Pack, source: string) => Promise<Report>;
/** What the solution gives for each call that the checks compare. It throws when the checks do. */
export type Recorder = (pack: SolvedPack) => Recording;

/** Inline solutions that are kept compiled. A server meets new ones all term. */
const MOST_SOLUTIONS = 100;

function createSandboxes(engine: WebAssembly.Module): Sandboxes {
  return { learner: new Sandbox(engine), reference: new Sandbox(engine) };
}

export function createChecker(engine: WebAssembly.Module, compile: Compile): Checker {
  const sandboxes = createSandboxes(engine);
  const loaded = new Map<string, Checks>();
  const results = new Map<string, Remembered>();

  const solutionOf = memoize(
    (source: string, forget) => {
      const compiled = compile(source);
      compiled.catch(forget);
      return compiled;
    },
    { most: MOST_SOLUTIONS },
  );

  function live(pack: Pack, program: Program): ReferenceSource {
    const key = [pack.hash, functionNameOf(pack), program.code].join("\n");
    const remembered = results.get(key) ?? new Map();
    results.set(key, remembered);
    return { kind: "live", program, wrap: (reference) => remembering(reference, remembered) };
  }

  async function referenceOf(pack: Pack): Promise<ReferenceSource> {
    const { solution } = pack;
    switch (solution.kind) {
      case "open":
      case "sealed":
        return live(pack, solution.program);
      case "recorded":
        return solution;
      case "inline": {
        const compiled = solution.source === undefined ? undefined : await solutionOf(solution.source);
        return compiled?.ok ? live(pack, compiled.program) : { kind: "recorded", recording: {} };
      }
    }
  }

  return async (pack, source) => {
    if (pack.version !== PACK_VERSION)
      return faultReport(pack.id, "This exercise is from another release. Reload the page.");
    try {
      const key = pack.hash + (pack.privateChecks ?? "");
      const checks = loaded.get(key) ?? checksOf(pack);
      // Cases are not cached: the hash leaves out the private ones, and they cost nothing to load.
      if (pack.checks.kind === "code") loaded.set(key, checks);
      return judge({ ...pack, checks, reference: await referenceOf(pack) }, await compile(source), sandboxes);
    } catch (error) {
      return faultReport(pack.id, messageOf(error));
    }
  };
}

export function createRecorder(engine: WebAssembly.Module): Recorder {
  const sandboxes = createSandboxes(engine);
  return (pack) => {
    const { program } = pack.solution;
    const recording: Recording = {};
    const reference: ReferenceSource = {
      kind: "live",
      program,
      wrap: (live) => recordingInto(live, recording),
    };
    judge({ ...pack, checks: checksOf(pack), reference }, { ok: true, program }, sandboxes);
    return recording;
  };
}
