/** One hand-in's grading, as it is stored. */

import { defined } from "../../core/base/defined.ts";
import { InputError } from "../../core/base/inputError.ts";
import { ENGINE_VERSION } from "../../core/base/version.ts";
import { faultReport } from "../../core/checks/report.ts";
import type { Catalogue } from "../../core/exercises/inline/privateTests.ts";
import { emptyResults, gradeLab } from "../../core/grading/grade.ts";
import { type Evaluate, noManual, type Results, type Work } from "../../core/grading/results.ts";
import type { Submission } from "../../core/grading/submission.ts";
import type { HandIn } from "../../core/labs/handIn.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { packsOf, testsVersion } from "./storedLab.ts";

export interface Graded {
  version: 1;
  engine: string;
  /** By exercise id: the `testsVersion` that it was graded with. */
  tests: Record<string, string>;
  work: Record<string, Work>;
  remarks: string[];
}

function sourcesOf(lab: Lab, work: HandIn["work"]): Submission["sources"] {
  return Object.fromEntries(
    lab.exercises.flatMap(({ id }) => (work[id] ? [[id, { file: "Hand-in", ...work[id] }]] : [])),
  );
}

/** Work with no verdict, and so with no mark. */
export function unmarked(lab: Lab, work: HandIn["work"], reason: string): Record<string, Work> {
  return Object.fromEntries(
    Object.entries(sourcesOf(lab, work)).map(([id, source]) => [
      id,
      { ...source, report: faultReport(id, reason), typeErrors: [], style: [] },
    ]),
  );
}

/** As in any regrade, an earlier result stands where there is now a fault. */
export function notGraded(lab: Lab, work: HandIn["work"], reason: string, earlier?: Graded): Graded {
  return {
    version: 1,
    engine: earlier?.engine ?? ENGINE_VERSION,
    tests: earlier?.tests ?? {},
    work: { ...unmarked(lab, work, reason), ...earlier?.work },
    remarks: [`It could not be graded${earlier ? " again, so its earlier result stands" : ""}. ${reason}`],
  };
}

export function resultsOf(lab: Lab, exercises: Results["exercises"], students: Results["students"]): Results {
  return { ...emptyResults(lab), exercises, students };
}

/** Grades one hand-in as a class of one. */
export async function gradeWork(
  { lab, packs, evaluate }: { lab: Lab; packs: Catalogue; evaluate: Evaluate },
  work: HandIn["work"],
  earlier?: Graded,
): Promise<Graded> {
  const student = { key: "", name: "" };
  const known = { arrival: { kind: "unknown" } as const, work: earlier?.work ?? {}, remarks: [] };
  // As a submission beside its earlier result, it would be a second attempt whenever the lab's exercises had changed.
  const attempt = { ...known, id: "", from: student, unchecked: sourcesOf(lab, work) };
  const row = { ...known, student, manual: noManual(), attempts: [attempt] };
  try {
    const { students } = await gradeLab({
      lab,
      packs,
      evaluate,
      submissions: [],
      earlier: resultsOf(lab, {}, [row]),
    });
    const tests = packsOf(lab, packs).map((pack) => [pack.id, testsVersion(pack)]);
    const result = defined(students[0], "the hand-in's result");
    return {
      version: 1,
      engine: ENGINE_VERSION,
      tests: Object.fromEntries(tests),
      work: result.work,
      remarks: result.remarks,
    };
  } catch (error) {
    return notGraded(lab, work, error instanceof InputError ? error.message : String(error), earlier);
  }
}
