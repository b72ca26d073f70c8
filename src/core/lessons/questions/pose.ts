/** Works out one variant of a question, and its answer, by running its code. */
import { dialogueText } from "../../checks/report.ts";
import type { Problem } from "../../sandbox/types.ts";
import type { Engine } from "../activities/engine.ts";
import type { TraceTable } from "../activities/trace/cells.ts";
import { traceTable } from "../activities/trace/table.ts";
import { filled, PLACEHOLDER, programsOf, type Question } from "./question.ts";

export interface Outcome {
  output: string;
  problem?: Problem;
}

export type Posed = { question: Question; variant: number; source: string; why: string } & (
  | { kind: "predict"; output: string }
  | { kind: "trace"; table: TraceTable }
  /** The options are in the author's order, with the right one first. */
  | { kind: "choose"; output: string; options: (Outcome & { text: string })[] }
  /** `given` lists the lines that hold the values. They are right, and cannot be changed. */
  | { kind: "bug"; goal: string; output: string; printed: string; given: number[]; line: number; fix: string }
);

export async function outcomeOf(engine: Engine, source: string): Promise<Outcome> {
  const compiled = await engine.compile(source);
  if (!compiled.ok) return { output: "", problem: compiled.problem };
  const { entries, ending } = await engine.run({
    program: compiled.program,
    answers: [],
    chance: { seed: 1 },
  });
  const output = dialogueText(entries);
  if (ending.kind === "waiting")
    return { output, problem: { kind: "turns", message: "It asks a question." } };
  return ending.kind === "stopped" ? { output, problem: ending.problem } : { output };
}

async function outputOf(engine: Engine, source: string, what: string): Promise<string> {
  const { output, problem } = await outcomeOf(engine, source);
  if (problem) throw new Error(`${what} stops with an error. ${problem.message}`);
  return output;
}

/** Throws if this variant is no fair question. */
export async function pose(engine: Engine, question: Question, variant: number): Promise<Posed> {
  const fill = (text: string): string => filled(text, question, variant);
  const [right, ...wrong] = programsOf(question, variant);
  const common = { question, variant, source: fill(question.code), why: fill(question.why) };
  if (question.kind === "trace")
    return { ...common, kind: "trace", table: await traceTable(engine, { ...question, source: right }) };

  const output = await outputOf(engine, right, "it");
  if (output.trim() === "") throw new Error("it prints nothing.");
  if (question.kind === "predict") return { ...common, kind: "predict", output };

  if (question.kind === "choose") {
    const others = await Promise.all(wrong.map((source) => outcomeOf(engine, source)));
    const options = question.options.map((text, at) => ({
      text: fill(text),
      ...(others[at - 1] ?? { output }),
    }));
    const twin = options.slice(1).find((option) => !option.problem && option.output === output);
    if (twin) throw new Error(`the option ${twin.text} prints the same as the right one.`);
    if (new Set(options.map(({ text }) => text)).size < options.length)
      throw new Error("two options are the same.");
    return { ...common, kind: "choose", output, options };
  }

  const [source = right] = wrong;
  const printed = await outputOf(engine, source, "with its bug, it");
  if (printed === output) throw new Error("its bug makes no difference to what it prints.");
  const lines = question.code.split("\n");
  const given = lines.flatMap((text, index) => (text.match(PLACEHOLDER) ? index + 1 : []));
  const { line } = question.bug;
  const fix = lines[line - 1]?.trim() ?? "";
  return { ...common, kind: "bug", source, goal: fill(question.goal), output, printed, given, line, fix };
}
