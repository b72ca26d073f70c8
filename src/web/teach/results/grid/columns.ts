import { fold } from "../../../../core/grading/intake/paths.ts";
import type { Lateness } from "../../../../core/grading/lateness.ts";
import { titleOf } from "../../../../core/grading/reports/wording.ts";
import type { Results } from "../../../../core/grading/results.ts";
import { outOf } from "../../../../core/labs/points.ts";
import type { StudentRow } from "../rows.ts";

export interface Column {
  title: string;
  /** What a row is sorted by. Ties stay in order of name. */
  rank(row: StudentRow, index: number): number;
}

const FAULT = -2;
const MISSING = -1;

function latenessRank({ kind, days }: Lateness): number {
  return days ?? { none: 0, "on-time": 0, unknown: 0.25, late: 0.5 }[kind];
}

export function columnsOf(results: Results, hasLateness: boolean): Column[] {
  const exercises = results.lab.exercises.map(
    ({ id }): Column => ({
      title: titleOf(results, id),
      rank: ({ mark, result }) =>
        result.work[id] ? (mark.points[id] ?? FAULT) : (result.manual.points[id] ?? MISSING),
    }),
  );
  const lateness: Column = { title: "Lateness", rank: ({ mark }) => latenessRank(mark.lateness) };
  return [
    { title: "Student", rank: (_, index) => index },
    { title: `Total /${outOf(results.lab)}`, rank: ({ mark }) => mark.total ?? FAULT },
    ...exercises,
    ...(hasLateness ? [lateness] : []),
    // Those with most to look at come first.
    { title: "Flags", rank: ({ flags, result }) => -flags.length - (result.manual.comment ? 0.5 : 0) },
  ];
}

/** `rows` are in order of name. */
export function sorted(rows: readonly StudentRow[], column: Column | undefined, sign: number): StudentRow[] {
  return rows
    .map((row, index) => ({ row, rank: column?.rank(row, index) ?? index }))
    .sort((a, b) => sign * (a.rank - b.rank))
    .map(({ row }) => row);
}

/** Words may come in any order, with or without accents, since an LMS may write "Núñez, Ana" or "nunezana". */
export function nameFilter(query: string): (...names: (string | undefined)[]) => boolean {
  const words = query
    .split(/[\s,]+/)
    .map(fold)
    .filter(Boolean);
  return (...names) => words.every((word) => names.some((name) => name && fold(name).includes(word)));
}

export function named(rows: readonly StudentRow[], query: string): readonly StudentRow[] {
  const fits = nameFilter(query);
  return rows.filter(({ result: { student } }) => fits(student.name, student.typedName, student.lmsId));
}
