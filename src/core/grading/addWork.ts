/** Adds late work to a class that is already graded. */
import { ENGINE_VERSION } from "../base/version.ts";
import { packOfInline } from "../exercises/inline/pack.ts";
import { submissionsOf } from "./grade.ts";
import type { Evaluate, Results } from "./results.ts";
import type { Submission } from "./submission.ts";
import { trimEvaluation } from "./trim.ts";

const REPLACED = "Work that was added later took the place of earlier work under this name.";

function joined(old: Submission, added: Submission): Submission {
  const changed = Object.entries(added.sources).filter(
    ([id, { source }]) => old.sources[id]?.source !== source,
  );
  const remarks = new Set([...old.remarks, ...added.remarks]);
  // A damaged or repeated upload must not make the earlier work late.
  if (changed.length === 0) return { ...old, remarks: [...remarks] };
  if (changed.some(([id]) => old.sources[id])) remarks.add(REPLACED);
  return { ...added, sources: { ...old.sources, ...added.sources }, remarks: [...remarks] };
}

/** Everyone stays. For each exercise, added work takes the place of what that student had. */
export function withAddedWork(earlier: Results, added: readonly Submission[]): Submission[] {
  const all = new Map(submissionsOf(earlier).map((one) => [one.student.key, one]));
  for (const one of added) {
    const old = all.get(one.student.key);
    all.set(one.student.key, old ? joined(old, one) : one);
  }
  return [...all.values()];
}

/** Checks only the files for which `earlier` has no verdict from this engine and this pack. */
export function skippingChecked(earlier: Results, evaluate: Evaluate): Evaluate {
  if (earlier.engine !== ENGINE_VERSION) return evaluate;
  return async (pack, source) => {
    const known = earlier.students.find(({ work }) => work[pack.id]?.source === source)?.work[pack.id];
    // The hash leaves out private cases.
    const inline = earlier.lab.own?.find(({ id }) => id === pack.id);
    const hasSameCases =
      !inline || JSON.stringify(packOfInline(inline).checks) === JSON.stringify(pack.checks);
    const isCurrent = earlier.exercises[pack.id]?.hash === pack.hash && hasSameCases;
    if (!known || !isCurrent || known.report.verdict === "fault") return evaluate(pack, source);
    return trimEvaluation(known);
  };
}
