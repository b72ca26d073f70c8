// What a check of a design needs beyond a check of a program. Reading one takes TypeScript, so the host does that.

import { type Exercise, judge, type Sandboxes } from "../checks/judge.ts";
import { type Report, unreadableReport } from "../checks/report.ts";
import type { Design } from "../plans/design/design.ts";
import { designTests } from "../plans/design/judge.ts";
import type { Compile } from "../sandbox/types.ts";
import { declarationsOf, type Pack } from "./pack.ts";

/** `readDesign`, wherever the type checker is. */
export type DesignReader = (source: string, declarations: string) => Promise<Design | undefined>;

const TOO_LARGE = "This design is too long, too complicated or nested too deeply to be checked.";

/** The design's own tests come first, and then any that the author or an instructor has added. */
export async function judgeDesign(
  pack: Pack & { kind: "design" },
  exercise: Exercise,
  source: string,
  tools: { compile: Compile; sandboxes: Sandboxes; readDesign: DesignReader },
): Promise<Report> {
  const { compile, sandboxes, readDesign } = tools;
  const compiled = await compile(source);
  if (!compiled.ok) return unreadableReport(pack.id, compiled.problem);
  const design = await readDesign(source, declarationsOf(pack.helpers));
  if (!design) return unreadableReport(pack.id, { kind: "size", message: TOO_LARGE });
  const { tests, notes } = await designTests(design, compiled.program, {
    ...pack,
    compile,
    sandbox: sandboxes.learner,
  });
  const checks = { ...exercise.checks, tests: [...tests, ...exercise.checks.tests] };
  const report = judge({ ...exercise, checks }, compiled, sandboxes);
  // The judge's own cause, that main is never called, has a test of its own here.
  const results = report.tests.map(({ cause: _, ...test }) => test);
  return { ...report, tests: results, notes: [...report.notes, ...notes] };
}
