import type { EvaluationSummary } from "./results.ts";

export const TROUBLES = {
  syntax: "It does not compile, so no test could run.",
  size: "It is too long or too deeply nested to run.",
  endless: "It never ends, and had to be stopped.",
  output: "It prints without end, and had to be stopped.",
  memory: "It ran out of memory, and had to be stopped.",
} as const;

/** Why a file could not be run, or run to its end, in sentences for the student's row. */
export function troublesIn({ report }: EvaluationSummary): string[] {
  const kinds = new Set(report.tests.map(({ problem }) => problem?.kind));
  const kind = (["syntax", "size", "endless", "output", "memory"] as const).find((one) => kinds.has(one));
  return kind ? [TROUBLES[kind]] : [];
}
