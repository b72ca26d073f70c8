/** An instructor's checks may never have been verified, so they must pass their solution before they judge. */
import { memoize } from "../../core/base/memoize.ts";
import { faultReason, faultReport, firstFailure, type Report } from "../../core/checks/report.ts";
import type { LabPack, Pack } from "../../core/exercises/pack.ts";
import { hangIn, reportAlone } from "../../core/grading/evaluate.ts";
import type { Job, Submit } from "./worker.ts";

/** A fault may be the machine's and not the checks', so a server that runs for months tries again. */
const FAULT_STANDS_MS = 5 * 60_000;

/** Why the checks cannot be trusted, given their report on the solution. */
function flawIn({ id, origins }: Pack, report: Report): string | undefined {
  if (report.verdict === "fault") return faultReason(report);
  const failed = firstFailure(report);
  if (!failed) return undefined;
  const origin = failed.private ? origins?.privateChecks : origins?.checks;
  return `${origin?.file ?? id}: The solution itself fails the test "${failed.name}". ${failed.message}`;
}

const solutionOf = ({ solution }: Pack): string | undefined =>
  solution.kind === "recorded" ? undefined : solution.source;

function unproved({ id, origins }: Pack): string {
  return `${origins?.privateChecks?.file ?? id}: These tests need the solution of ${id}, and the lab has none. Use the teacher's file.`;
}

/** Why an instructor's checks cannot be trusted. Those that ship were proved at the build. */
export async function flawOf(pack: LabPack, submit: Submit): Promise<string | undefined> {
  if (!pack.origins) return undefined;
  const source = solutionOf(pack);
  if (source === undefined) return unproved(pack);
  return flawIn(pack, (await submit({ pack, source, review: false })).report);
}

function trialKey({ pack, source }: Job): string {
  // An inline exercise's hash leaves out its solution and its private cases.
  const inline = pack.solution.kind === "inline" ? JSON.stringify([source, pack.checks]) : "";
  return pack.hash + (pack.privateChecks ?? "") + inline;
}

/** Tries an instructor's checks on their starter, once, and gives the reason if they never end. */
export function starterTrials(
  test: (job: Job) => Promise<unknown>,
): (pack: LabPack) => Promise<string | undefined> {
  const trialOf = memoize(
    async (job: Job, forget) => {
      const hang = await hangIn(test(job));
      if (hang) setTimeout(forget, FAULT_STANDS_MS).unref();
      return hang;
    },
    { keyOf: trialKey },
  );
  return async (pack) => pack.origins && trialOf({ pack, source: pack.starter, review: false });
}

/** Tries an instructor's checks on their solution, once. If it fails, every other file is a fault, and not a zero. */
export function provingFirst(submit: Submit): Submit {
  const trialOf = memoize(
    async (job: Job, forget) => {
      const evaluation = await submit(job);
      if (evaluation.report.verdict === "fault") setTimeout(forget, FAULT_STANDS_MS).unref();
      return evaluation;
    },
    { keyOf: trialKey },
  );

  return async (job) => {
    const { pack } = job;
    if (!pack.origins) return submit(job);
    const source = solutionOf(pack);
    if (source === undefined)
      return pack.privateChecks ? reportAlone(faultReport(pack.id, unproved(pack))) : submit(job);
    const trial = trialOf({ pack, source, review: false });
    if (job.source === source && !job.review) return trial;
    const flaw = flawIn(pack, (await trial).report);
    return flaw === undefined ? submit(job) : reportAlone(faultReport(pack.id, flaw));
  };
}
