import { createEvaluator } from "../../src/core/grading/evaluate.ts";
import { type Grading, gradeLab } from "../../src/core/grading/grade.ts";
import type { Submission } from "../../src/core/grading/submission.ts";
import { readLab } from "../../src/core/labs/labFile.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { loadTools } from "../../src/node/tools.ts";
import { loadTypeChecker } from "../../src/node/typeChecker.ts";
import { LAB, VOWEL } from "./vowelLab.ts";

export const packs = await loadPacks();
export const lab = readLab(LAB, "lab.yaml", packs);
export const evaluate = createEvaluator((await loadTools()).check, await loadTypeChecker());

export function handedIn(name: string, source: string, more: Partial<Submission> = {}): Submission {
  const sources = { [VOWEL]: { file: "is-vowel.ts", source } };
  return { student: { key: name, name }, arrival: { kind: "unknown" }, sources, remarks: [], ...more };
}

export function grade(submissions: Submission[], more: Partial<Grading> = {}) {
  return gradeLab({ lab, packs, submissions, evaluate, ...more });
}
