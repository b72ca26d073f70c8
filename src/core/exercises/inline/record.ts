/** Runs a teacher's solution on each case, and keeps what it did. */
import { tokenizer, tokTypes } from "acorn";
import { type Case, type CaseTurn, turnsOf } from "../../checks/cases/case.ts";
import { missingFunction } from "../../checks/missing.ts";
import { onLine } from "../../checks/wording.ts";
import type { Problem } from "../../sandbox/types.ts";
import { INLINE_LIMITS, type InlineExercise } from "./exercise.ts";
import type { CaseRun, Recorded, RecordedTurn, RecordingEngine } from "./recording.ts";
import { suggest } from "./suggest.ts";

const READS_CLOCK =
  "The solution reads the clock. In Stepwise it always shows the start of 2026, so results would not follow the real date. Take the date as an argument or an answer instead.";

/** Read from the code, since the sandbox's clock stands still and a second run would give the same result. */
function readsClock(code: string): boolean {
  const tokens = [...tokenizer(code, { ecmaVersion: "latest" })].map(({ type, start, end }) =>
    type === tokTypes.string || type === tokTypes.template ? "text" : code.slice(start, end),
  );
  return /\b(Date|performance) \. now\b|\bDate \( \)|\bnew Date\b(?! \()/.test(tokens.join(" "));
}

function updatedTurn({ answer, shown, lines, suggested }: RecordedTurn, chosen: CaseTurn = {}): CaseTurn {
  const { says, anyOrder } = chosen;
  const matters = says || chosen.lines ? { says, anyOrder, lines: chosen.lines && lines } : suggested;
  return withoutUndefined({ answer, shown: shown.slice(0, INLINE_LIMITS.shown) || undefined, ...matters });
}

function withoutUndefined<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Value;
}

function unreadable(kind: "syntax" | "missing", problem: Problem): Recorded {
  return { problem: { kind, message: onLine(problem), line: problem.line }, cases: [] };
}

export async function recordCases(
  { solution = "", function: name, cases }: Pick<InlineExercise, "solution" | "function" | "cases">,
  engine: RecordingEngine,
): Promise<Recorded> {
  const compiled = await engine.compile(solution);
  if (!compiled.ok) return unreadable("syntax", compiled.problem);
  const missing = name && missingFunction(compiled.program, name);
  if (missing) return unreadable("missing", missing);
  if (readsClock(compiled.program.code))
    return { problem: { kind: "clock", message: READS_CLOCK }, cases: [] };

  const runs: (CaseRun & { one: Case })[] = [];
  for (const one of cases)
    runs.push({
      one,
      ...(await engine.runCase({ program: compiled.program, functionName: name, case: one })),
    });
  // If no case returns a value, results are not checked. If any does, the others must return undefined too.
  const hasResult = runs.some(({ returns }) => returns !== undefined && returns !== "undefined");

  return {
    cases: runs.map(({ one, problem, returns, argsAfter, throws, ...run }) => {
      const turns = run.turns.map((turn, index): RecordedTurn => {
        const others = runs.flatMap((other) => (other.problem ? [] : (other.turns[index] ?? [])));
        // Nothing is suggested for an introduction that every case shares, or for what a function prints beside its result.
        const isFree =
          index === 0 &&
          (run.turns.length > 1 ? others.every(({ shown }) => shown === turn.shown) : hasResult);
        return { ...turn, suggested: isFree ? {} : suggest(turn, others) };
      });
      if (problem) return { turns, case: one, problem };
      const updated = turns.map((turn, index) => updatedTurn(turn, turnsOf(one)[index]));
      const isSilent = updated.every((turn) => Object.keys(turn).length === 0);
      const recorded = {
        turns: isSilent ? undefined : updated,
        returns: hasResult ? returns : undefined,
        argsAfter,
        throws,
      };
      return { turns, case: withoutUndefined({ ...one, ...recorded }) };
    }),
  };
}
