/** One case, run through the teacher's solution. */

import { counted } from "../../base/words.ts";
import { answersOf, type Case } from "../../checks/cases/case.ts";
import { LiteralError, readArguments, readLiteral, writeLiteral } from "../../checks/cases/literal.ts";
import { linesIn } from "../../checks/cases/phrases.ts";
import { onLine, printedIn, quote } from "../../checks/wording.ts";
import type { Chance, Entry, Program, Transcript } from "../../sandbox/types.ts";
import { decode } from "../../sandbox/values.ts";
import type { Host, RecordedTurn, RecordingProblem } from "./recording.ts";

export interface CaseRun extends Pick<Case, "returns" | "argsAfter"> {
  turns: Omit<RecordedTurn, "suggested">[];
  problem?: RecordingProblem;
}

/** The ends of the range find a rare event that a few seeds would miss. */
const OTHER_CHANCES: Chance[] = [
  { seed: 2 },
  { seed: 3, firstDraws: [0.000001] },
  { seed: 4, firstDraws: [0.999999] },
];

function turnsIn(entries: readonly Entry[]): CaseRun["turns"] {
  const turns: { answer?: string; entries: Entry[] }[] = [{ entries: [] }];
  for (const entry of entries) {
    if (entry.kind === "answer") turns.push({ answer: entry.text, entries: [] });
    else turns.at(-1)?.entries.push(entry);
  }
  return turns.map(({ entries, ...answered }) => ({
    ...answered,
    shown: entries.map(({ text }) => text).join("\n"),
    lines: linesIn(printedIn(entries)),
  }));
}

function problemIn({ entries, ending }: Transcript, answers: number): RecordingProblem | undefined {
  if (ending.kind === "stopped")
    return {
      kind: "stopped",
      message: `The solution stopped. ${onLine(ending.problem)}`,
      line: ending.problem.line,
    };
  if (ending.kind === "waiting")
    return {
      kind: "more-answers",
      message: `The solution asks ${quote(entries.at(-1)?.text ?? "")} next. Add an answer for it.`,
    };
  const spare = answers - entries.filter(({ kind }) => kind === "answer").length;
  if (spare === 0) return undefined;
  return {
    kind: "fewer-answers",
    message: `The solution ends with ${counted(spare, "answer")} left over. Take the rest away.`,
  };
}

/** As code that can be read back. */
function kept(value: unknown): string {
  return writeLiteral(readLiteral(writeLiteral(value)));
}

export async function runCase(
  one: Case,
  program: Program,
  name: string | undefined,
  host: Host,
): Promise<CaseRun> {
  let turns: CaseRun["turns"] = [];
  try {
    const [answers, args] = [answersOf(one), readArguments(one.args)];
    const request = { program, answers, call: name ? { name, args } : undefined, withValues: true };
    const transcript = await host.run({ ...request, chance: { seed: 1 } });
    turns = turnsIn(transcript.entries);
    for (const chance of program.code.includes("random") ? OTHER_CHANCES : []) {
      if (JSON.stringify(await host.run({ ...request, chance })) === JSON.stringify(transcript)) continue;
      const message =
        "The solution depends on chance: it did something else when it was run again. A student's program would draw other numbers. Take the random value as an argument or an answer instead.";
      return { turns, problem: { kind: "chance", message } };
    }
    const problem = problemIn(transcript, answers.length);
    if (problem || !transcript.values) return { turns, problem };
    const after = kept(transcript.values.args.map(decode));
    const returns = kept(decode(transcript.values.returned));
    return { turns, returns, argsAfter: after === kept(args) ? undefined : after };
  } catch (error) {
    if (!(error instanceof LiteralError)) throw error;
    const [kind, what] =
      turns.length === 0
        ? (["args", "The arguments cannot be used."] as const)
        : (["value", "The result cannot be kept."] as const);
    return { turns, problem: { kind, message: `${what} ${error.message}` } };
  }
}
