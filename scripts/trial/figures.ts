/** What a trial counts. */
import type { Report } from "../../src/core/checks/report.ts";
import type { Place } from "../../src/core/repair/place.ts";
import type { TrialProgram } from "./programs.ts";

export interface Judged extends TrialProgram {
  report: Report;
  /** What "Show me where" marked, if it was asked. */
  places?: Place[];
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

const wasSearched = ({ label, report, places }: Judged): boolean =>
  !!label && !!places && report.verdict === "fail";
/** For each place, whether it is one of the bug's lines. */
const hits = ({ label, places = [] }: Judged): boolean[] =>
  places.map(({ line }) => !!label?.lines.includes(line));

export const PLACE_FIGURES: readonly Figure[] = [
  { name: "the bug's line is shown", among: wasSearched, counts: (one) => hits(one).includes(true) },
  {
    name: "another line is shown beside it",
    among: wasSearched,
    counts: (one) => hits(one).includes(true) && hits(one).includes(false),
  },
  {
    name: "only other lines are shown",
    among: wasSearched,
    counts: (one) => hits(one).length > 0 && !hits(one).includes(true),
  },
];
