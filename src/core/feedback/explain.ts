/** Rewords the compiler's and the engine's problems. It needs no TypeScript, so a verdict never waits for it. */
import { NO_AWAIT, NO_IMPORTS } from "../sandbox/refusals.ts";
import type { Compile, Helper, Problem, Program, Transcript } from "../sandbox/types.ts";
import { offsetOf, positionOf, readCode } from "./code.ts";
import type { Mistake } from "./finding.ts";
import { explainCrash } from "./runtime.ts";
import { explainSyntax, redeclared } from "./syntax/explain.ts";

const REDECLARED = /["'](.+)["'] has already been declared/;

function reworded(problem: Problem, source: string, mistake: Mistake | undefined): Problem {
  if (!mistake) return problem;
  return {
    ...problem,
    ...positionOf(source, mistake.start),
    message: mistake.message,
    original: problem.message,
  };
}

function explainCompileError(problem: Problem, source: string): Problem {
  const { kind, line, column = 1, message } = problem;
  if (kind !== "syntax" || line === undefined || [NO_IMPORTS, NO_AWAIT].includes(message)) return problem;
  const name = REDECLARED.exec(message)?.[1];
  // Commas in a for loop's brackets also make esbuild see a name twice.
  const isInFor = /^\s*for\b[^;]*$/.test(source.split("\n")[line - 1] ?? "");
  if (name && !isInFor) return { ...problem, message: redeclared(name), original: message };
  return reworded(problem, source, explainSyntax(readCode(source), offsetOf(source, line, column)));
}

/** A compiler that explains its errors, and whose programs keep their source so that crashes can be explained. */
export function explaining(compile: Compile): Compile {
  return async (source, instrument) => {
    const compiled = await compile(source, instrument);
    return compiled.ok
      ? { ok: true, program: { ...compiled.program, source } }
      : { ok: false, problem: explainCompileError(compiled.problem, source) };
  };
}

export interface Ran {
  program: Program;
  helpers?: readonly Helper[];
}

export function explainProblem(problem: Problem, { program: { source }, helpers = [] }: Ran): Problem {
  const { kind, line, column = 1, message, original } = problem;
  if (kind !== "error" || source === undefined || line === undefined || original) return problem;
  const names = helpers.map(({ name }) => name);
  const crash = { code: readCode(source), offset: offsetOf(source, line, column), helpers: names };
  return reworded(problem, source, explainCrash(crash, message));
}

/** The same run, with its crash explained if it ended in one. */
export function explained<Run extends Pick<Transcript, "ending">>(run: Run, ran: Ran): Run {
  if (run.ending.kind !== "stopped") return run;
  return { ...run, ending: { kind: "stopped", problem: explainProblem(run.ending.problem, ran) } };
}
