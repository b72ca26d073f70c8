import { defined } from "../../../core/base/defined.ts";
import type { Case, CaseTurn } from "../../../core/checks/cases/case.ts";
import { LiteralError, readArguments, writeLiteral } from "../../../core/checks/cases/literal.ts";
import { onLine } from "../../../core/checks/wording.ts";
import { recordCases } from "../../../core/exercises/inline/record.ts";
import type { RecordedCase, RecordingEngine } from "../../../core/exercises/inline/recording.ts";
import { straightenQuotes } from "../../../core/lessons/activities/quotes.ts";
import type { CaseForm, InlineForm } from "../../../core/work/labFormRow.ts";
import { answersIn, inputsOf } from "../labForm/inlineForm.ts";
import { keepChoice, narrowSuggestion } from "./words.ts";

const CALL = /^\s*([\p{ID_Start}$_][\p{ID_Continue}$]*)\s*\((.*)\)[\s;]*$/su;

/** The function that the cases call, or else the one in the starter, or else the last. */
function functionIn(names: string[], { cases, starter }: InlineForm): string | undefined {
  const called = cases.flatMap(({ call }) => CALL.exec(call)?.[1] ?? []).find((name) => names.includes(name));
  return (
    called ?? names.findLast((name) => starter.split(/[^\p{ID_Continue}$]/u).includes(name)) ?? names.at(-1)
  );
}

function argumentsIn(call: string, name: string): string {
  // A call with straight quotes was not typed on a phone, so any curled quotes in it are part of its text.
  const [, called, typed] = CALL.exec(call.includes('"') ? call : straightenQuotes(call)) ?? [];
  if (typed === undefined) throw new LiteralError(`Write a call, with its values in brackets: ${name}(…).`);
  if (called !== name)
    throw new LiteralError(`This calls ${called}, but the exercise's function is ${name}.`);
  return writeLiteral(readArguments(`[${typed}]`));
}

/** The case to run, or why it cannot be. */
function readCase({ call, answers }: CaseForm, name: string | undefined): Case | string {
  const turns: CaseTurn[] = [{}, ...answersIn(answers).map((answer) => ({ answer }))];
  try {
    return name ? { args: argumentsIn(call, name), turns } : { turns };
  } catch (error) {
    if (error instanceof LiteralError) return error.message;
    throw error;
  }
}

export interface FormRecording extends Pick<InlineForm, "function" | "problem"> {
  recordedFor: string;
  /** One for each case, or none if the solution itself has a problem. A string says why a case could not be run. */
  cases: (RecordedCase | string | undefined)[];
}

/** Runs the solution on each case. */
export async function recordForm(engine: RecordingEngine, inline: InlineForm): Promise<FormRecording> {
  const recordedFor = inputsOf(inline);
  const failed = (problem: InlineForm["problem"]): FormRecording => ({
    recordedFor,
    function: inline.function,
    problem,
    cases: [],
  });
  if (!inline.solution.trim()) return failed({ message: "Write its solution." });
  const compiled = await engine.compile(inline.solution);
  if (!compiled.ok) return failed({ message: onLine(compiled.problem), line: compiled.problem.line });
  const { functions, names } = compiled.program;
  const declared = functions
    .filter(({ name, inside }) => !inside && names.includes(name))
    .map(({ name }) => name);
  const name = inline.kind === "function" ? functionIn(declared, inline) : undefined;
  if (inline.kind === "function" && !name)
    return failed({ message: "The solution has no function. Write one, or choose “A whole program”." });

  const read = inline.cases.map((one) => readCase(one, name));
  const cases = read.filter((one) => typeof one !== "string");
  const recorded = await recordCases({ solution: inline.solution, function: name, cases }, engine);
  if (recorded.problem) return failed(recorded.problem);
  const results = read.map((one) => (typeof one === "string" ? one : recorded.cases[cases.indexOf(one)]));
  return { recordedFor, function: name, cases: results };
}

function withResult(
  one: CaseForm,
  result: FormRecording["cases"][number],
  all: readonly RecordedCase[],
): CaseForm {
  if (result === undefined) return one;
  if (typeof result === "string") return { ...one, problem: result };
  if (result.problem) return { ...one, problem: result.problem.message };
  const printed = result.turns.map(({ lines }) => lines);
  const turns = result.case.turns?.map((turn, index) => {
    const others = all.flatMap((other) => other.turns[index]?.shown ?? []);
    return keepChoice(
      narrowSuggestion(turn, others),
      defined(printed[index], "a turn's lines"),
      one.choices[index],
    );
  });
  const { name, private: isPrivate } = one.recorded;
  return {
    ...one,
    problem: undefined,
    printed,
    recorded: { ...result.case, name, private: isPrivate, turns },
  };
}

/** The form with a recording's results, unless more has been typed since it began. */
export function withRecording(inline: InlineForm, { cases, ...recording }: FormRecording): InlineForm {
  if (recording.recordedFor !== inputsOf(inline)) return inline;
  const all = cases.filter((one) => typeof one === "object").filter(({ problem }) => !problem);
  return {
    ...inline,
    problem: undefined,
    ...recording,
    cases: inline.cases.map((one, index) => withResult(one, cases[index], all)),
  };
}
