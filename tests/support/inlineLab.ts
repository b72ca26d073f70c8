import { readFileSync } from "node:fs";
import { readLab } from "../../src/core/labs/labFile.ts";

export const TEACHERS_FILE = readFileSync("tests/samples/teacher-lab-v1.yaml", "utf8");
export const inlineLab = readLab(TEACHERS_FILE, "teacher.yaml", new Map());
/** Anything of its solutions or its private cases. */
export const SECRET = /secret(Name|Number| case)|70707|141414|90909/i;

export const TWICE = "function twice(value: any) {\n  return value + value;\n}\n";
/** Passes all but the private case. */
export const PARITY = 'const n = Number(prompt("Which?"));\nconsole.log(n % 2 === 1 ? "Odd!" : "Even!");\n';

/** For `--private`. Its input is one that `SECRET` finds. */
export const TWICE_TESTS = `import { defineChecks, examples } from "stepwise/checks";
export default defineChecks([examples("secretName of a test", [[90909]])]);
`;
/** Passes every case of the lab, and fails those tests with their input in its error. */
export const SMALL_TWICE =
  "function twice(value: any) {\n  if (value > 1000) throw new Error(value);\n  return value + value;\n}\n";
