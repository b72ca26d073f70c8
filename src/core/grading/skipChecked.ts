import { ENGINE_VERSION } from "../base/version.ts";
import { packOfInline } from "../exercises/inline/pack.ts";
import { attemptsOf } from "./attempts.ts";
import { allRows, type Evaluate, type EvaluationSummary, type Results } from "./results.ts";

/** Checks only the files for which `earlier` has no verdict from this engine and this pack. */
export function skippingChecked(earlier: Results, evaluate: Evaluate): Evaluate {
  if (earlier.engine !== ENGINE_VERSION) return evaluate;
  const verdicts = new Map<string, EvaluationSummary>();
  for (const { work } of allRows(earlier).flatMap(attemptsOf))
    for (const [id, one] of Object.entries(work))
      if (one.report.verdict !== "fault") verdicts.set(`${id} ${one.source}`, one);
  return async (pack, source) => {
    // The hash leaves out private cases.
    const inline = earlier.lab.own?.find(({ id }) => id === pack.id);
    const hasSameCases =
      !inline || JSON.stringify(packOfInline(inline).checks) === JSON.stringify(pack.checks);
    const isCurrent = earlier.exercises[pack.id]?.hash === pack.hash && hasSameCases;
    return (isCurrent && verdicts.get(`${pack.id} ${source}`)) || evaluate(pack, source);
  };
}
