/** What a trial counts. */
import type { Report } from "../../src/core/checks/report.ts";
import type { TrialProgram } from "./programs.ts";

export interface Judged extends TrialProgram {
  report: Report;
}

export interface Figure {
  name: string;
  /** The programs that the figure is out of. */
  among(one: Judged): boolean;
  counts(one: Judged): boolean;
}

export const FIGURES: readonly Figure[] = [
  { name: "faults", among: () => true, counts: ({ report }) => report.verdict === "fault" },
  { name: "right refused", among: ({ label }) => !label, counts: ({ report }) => report.verdict === "fail" },
  {
    name: "wrong accepted",
    among: ({ label }) => label !== undefined,
    counts: ({ report }) => report.verdict === "pass",
  },
  {
    name: "one bug, under a third",
    among: ({ label }) => label !== undefined,
    counts: ({ report }) => report.score < 1 / 3,
  },
  {
    name: "rare slip, under half",
    among: ({ label }) => label?.rare === true,
    counts: ({ report }) => report.score < 1 / 2,
  },
];
