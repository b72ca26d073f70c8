import { dialogueText, firstFailure } from "../../../checks/report.ts";
import { onLine } from "../../../checks/wording.ts";
import type { Step } from "../../../plans/steps.ts";
import { printSteps } from "../../../plans/text.ts";
import type { Helper } from "../../../sandbox/types.ts";
import type { Engine } from "../engine.ts";
import { judgePlan } from "./judgePlan.ts";
import { braceFault, type Judge, type Judgement } from "./lines.ts";

interface OutputGoal {
  kind: "output";
  output: string;
  answers: string[];
  helpers: Helper[];
}

/** What an arrangement has to achieve. */
export type Goal = { kind: "plan"; steps: string } | { kind: "exercise"; id: string } | OutputGoal;

async function judgeByChecks(engine: Engine, id: string, source: string): Promise<Judgement> {
  const report = await engine.check(id, source);
  const failure = firstFailure(report);
  if (report.verdict === "fault") throw new Error(failure?.message);
  return { passed: report.verdict === "pass", message: failure?.message, failure };
}

async function judgeByOutput(engine: Engine, goal: OutputGoal, source: string): Promise<Judgement> {
  const compiled = await engine.compile(source);
  if (!compiled.ok) return { passed: false, message: onLine(compiled.problem) };
  const { helpers, answers, output } = goal;
  const { entries, ending } = await engine.run({
    program: compiled.program,
    helpers,
    answers,
    chance: { seed: 1 },
  });
  if (ending.kind === "stopped") return { passed: false, message: onLine(ending.problem) };
  const printed = dialogueText(entries);
  if (ending.kind === "finished" && printed === output) return { passed: true };
  const message =
    ending.kind === "waiting"
      ? "It asks more questions than it should."
      : "It runs, but it prints something else.";
  const facts = { expected: output, actual: printed || "(nothing)" };
  return {
    passed: false,
    message,
    failure: { name: "It prints", passed: false, weight: 1, message, ...facts },
  };
}

/** Code is judged by running it, so every order that works passes. */
export function judgeFor(goal: Goal, engine: Engine): Judge {
  return async (placed: readonly Step[]) => {
    if (goal.kind === "plan") return judgePlan(goal.steps, placed);
    const source = printSteps(placed);
    const unpaired = braceFault(placed);
    // The compiler has the last word, since a brace in a regular expression needs no partner.
    if (unpaired && !(await engine.compile(source)).ok) return { passed: false, message: unpaired };
    return goal.kind === "exercise"
      ? judgeByChecks(engine, goal.id, source)
      : judgeByOutput(engine, goal, source);
  };
}
