/** Runs a teacher's solution on one case, through the recorder that a student's program will meet. */

import { defined } from "../../base/defined.ts";
import { counted } from "../../base/words.ts";
import { answersOf, linesIn } from "../../checks/cases/case.ts";
import { LiteralError, readArguments, readLiteral, writeLiteral } from "../../checks/cases/literal.ts";
import { type RecordedRun, recordRun } from "../../checks/record.ts";
import { Subject } from "../../checks/subject.ts";
import { onLine, quote } from "../../checks/wording.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { Session } from "../../sandbox/session.ts";
import type { Chance } from "../../sandbox/types.ts";
import { encode } from "../../sandbox/values.ts";
import type { CaseRequest, CaseRun, RecordingProblem } from "./recording.ts";

/** Draws at both ends of the range find a rare event that a few seeds would miss. */
const OTHER_CHANCES: Chance[] = [
  { seed: 2 },
  { seed: 3, firstDraws: [0.000001] },
  { seed: 4, firstDraws: [0.999999] },
];
const DEPENDS_ON_CHANCE =
  "The solution depends on chance: it did something else when it was run again. A student's program would draw other numbers. Take the random value as an argument or an answer instead.";

/** Equal for two runs that did the same. */
function behaviourOf({ turns, stop }: RecordedRun): string {
  const seen = turns.map(({ shown, printed, asks, value, args, end }) => [
    shown,
    printed,
    asks,
    end.threw,
    [value, args].map(encode),
  ]);
  return JSON.stringify([seen, stop?.evidence.dialogue, stop?.evidence.problem]);
}

function problemIn({ turns, stop }: RecordedRun, answerCount: number): RecordingProblem | undefined {
  if (!stop) return undefined;
  const { problem, dialogue } = stop.evidence;
  if (problem)
    return { kind: "stopped", message: `The solution stopped. ${onLine(problem)}`, line: problem.line };
  const spare = answerCount - (turns.length - 1);
  if (spare > 0) {
    const message = `The solution ends with ${counted(spare, "answer")} left over. Take the rest away.`;
    return { kind: "fewer-answers", message };
  }
  const question = defined(dialogue?.at(-1), "the unanswered question").text;
  return {
    kind: "more-answers",
    message: `The solution asks ${quote(question)} next. Add an answer for it.`,
  };
}

/** Throws a `LiteralError` for a value that a case could not hold. */
function asLiteral(value: unknown): string {
  return writeLiteral(readLiteral(writeLiteral(value)));
}

export function runCase(sandbox: Sandbox, { program, functionName, case: one }: CaseRequest): CaseRun {
  let turns: CaseRun["turns"] = [];
  try {
    const [answers, args] = [answersOf(one), readArguments(one.args)];
    const runWith = (chance: Chance): RecordedRun =>
      recordRun(new Subject(new Session(sandbox, program), functionName), answers, {
        args,
        chance,
        mayThrow: true,
      });
    const run = runWith({ seed: 1 });
    turns = run.turns.map(({ shown, printed }, index) => ({
      ...(index > 0 && { answer: answers[index - 1] }),
      shown,
      lines: linesIn(printed),
    }));
    const differs = (chance: Chance): boolean => behaviourOf(runWith(chance)) !== behaviourOf(run);
    if (program.code.includes("random") && OTHER_CHANCES.some(differs))
      return { turns, problem: { kind: "chance", message: DEPENDS_ON_CHANCE } };
    const problem = problemIn(run, answers.length);
    if (problem || !functionName) return { turns, problem };
    const last = defined(run.turns.at(-1), "the solution's last turn");
    if (last.end.threw) return { turns, throws: true };
    const after = asLiteral(last.args);
    return {
      turns,
      returns: asLiteral(last.value),
      argsAfter: after === asLiteral(args) ? undefined : after,
    };
  } catch (error) {
    if (!(error instanceof LiteralError)) throw error;
    const [kind, what] =
      turns.length === 0
        ? (["args", "The arguments cannot be used."] as const)
        : (["value", "The result cannot be kept."] as const);
    return { turns, problem: { kind, message: `${what} ${error.message}` } };
  }
}
