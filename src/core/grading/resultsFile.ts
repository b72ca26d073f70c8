import { z } from "zod";
import { defined } from "../base/defined.ts";
import { InputError } from "../base/inputError.ts";
import type { Extension } from "../labs/lab.ts";
import { RESULTS_VERSION, type Results, type StudentResult } from "./results.ts";
import { resultsHeading, resultsSchema } from "./resultsSchema.ts";
import { upgraded } from "./upgrade.ts";

/** Stands in an attempt for a file that is in its row's `work`, so that nothing is written twice. */
const COUNTS = "counts";

const entries = z.record(z.string(), z.unknown());
const packedRow = z.looseObject({ work: entries, attempts: z.array(z.looseObject({ work: entries })) });
const packedRows = z.looseObject({
  students: z.array(z.unknown()),
  removed: z.array(z.unknown()).default([]),
});

function swapping<Row extends z.output<typeof packedRow>>(
  row: Row,
  swap: (id: string, file: unknown) => unknown,
): Row {
  const attempts = row.attempts.map((attempt) => ({
    ...attempt,
    work: Object.fromEntries(Object.entries(attempt.work).map(([id, file]) => [id, swap(id, file)])),
  }));
  return { ...row, attempts };
}

function packed({ attempts, ...row }: StudentResult): unknown {
  return attempts
    ? swapping({ ...row, attempts }, (id, file) => (file === row.work[id] ? COUNTS : file))
    : row;
}

/** What is not a row is left for the schema to refuse. */
function unpacked(data: unknown): unknown {
  const row = packedRow.safeParse(data).data;
  return row ? swapping(row, (id, file) => (file === COUNTS ? row.work[id] : file)) : data;
}

/** The schema copies all that it reads, and a row's files must be its attempts' own objects to be packed again. */
function sharingWork(row: StudentResult): StudentResult {
  const work = Object.entries(row.work).map(([id, file]) => {
    const text = JSON.stringify(file);
    return [
      id,
      row.attempts?.map((one) => one.work[id]).findLast((one) => JSON.stringify(one) === text) ?? file,
    ];
  });
  return { ...row, work: Object.fromEntries(work) };
}

/** JSON with a line for each student, which is small and still gives a readable diff. */
export function writeResults({ students, removed, ...rest }: Results): string {
  const lines = students.map((row) => JSON.stringify(packed(row))).join(",\n");
  return `${JSON.stringify({ ...rest, removed: removed.map(packed) }).slice(0, -1)},"students":[\n${lines}\n]}\n`;
}

/** `listed` are the extensions that a browser's backup has beside the results. */
export function readResults(json: string, fileName: string, listed?: readonly Extension[]): Results {
  let data: unknown;
  try {
    data = JSON.parse(json.replace(/^\uFEFF/, ""));
  } catch (error) {
    const { message } = error as SyntaxError;
    throw new InputError(
      `${fileName}: It is not a saved result, or it is cut short or damaged. (${message})`,
    );
  }
  const version = resultsHeading.safeParse(data).data?.version;
  if (version === undefined) throw new InputError(`${fileName}: It is not a result that Stepwise saved.`);
  if (version > RESULTS_VERSION)
    throw new InputError(`${fileName}: It was saved by a newer Stepwise. Update Stepwise to open it.`);
  const rows = packedRows.safeParse(data).data;
  const parsed = resultsSchema.safeParse(
    rows ? { ...rows, students: rows.students.map(unpacked), removed: rows.removed.map(unpacked) } : data,
  );
  if (parsed.success) {
    const { students, removed } = parsed.data;
    return upgraded(
      { ...parsed.data, students: students.map(sharingWork), removed: removed.map(sharingWork) },
      listed,
    );
  }
  const issue = defined(parsed.error.issues[0], "a reason for the refusal");
  throw new InputError(`${fileName}: It is damaged at ${z.core.toDotPath(issue.path)}. ${issue.message}.`);
}
