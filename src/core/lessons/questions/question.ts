/** A question for quizzes and review. It is a program with values that vary, and holds no answer. */

interface Common {
  /** With its course, as in `basics/becomes`. */
  id: string;
  /** What may stand for each `{{name}}`. */
  values: Record<string, string[]>;
  code: string;
  /** Markdown, shown after the answer. */
  why: string;
}

export type Question = Common &
  (
    | { kind: "predict" }
    | { kind: "trace"; watch: string[]; lines: number[] }
    /** The first option is the right one. */
    | { kind: "choose"; options: string[] }
    /** `code` is the right program, and `bug` is what the learner sees on one of its lines. */
    | { kind: "bug"; goal: string; bug: { line: number; text: string } }
  );

export type QuestionKind = Question["kind"];
export const QUESTION_KINDS: readonly QuestionKind[] = ["predict", "trace", "choose", "bug"];

/** Where a `choose` question's options go. */
export const GAP = "___";
export const PLACEHOLDER = /\{\{(\w+)\}\}/g;

export function variantCount({ values }: Question): number {
  return Object.values(values).reduce((count, choices) => count * choices.length, 1);
}

/** Text with one combination of the question's values in it. Any whole number names a variant. */
export function filled(text: string, { values }: Question, variant: number): string {
  const chosen = new Map<string, string | undefined>();
  let rest = variant;
  for (const [name, choices] of Object.entries(values)) {
    chosen.set(name, choices[rest % choices.length]);
    rest = Math.floor(rest / choices.length);
  }
  return text.replace(PLACEHOLDER, (written, name: string) => chosen.get(name) ?? written);
}

export function withLine(source: string, line: number, text: string): string {
  const lines = source.split("\n");
  const indent = /^ */.exec(lines[line - 1] ?? "")?.[0] ?? "";
  return lines.with(line - 1, indent + text.trim()).join("\n");
}

/** Every program that a learner may see or be led to, the right one first. */
export function programsOf(question: Question, variant: number): [right: string, ...wrong: string[]] {
  const code = filled(question.code, question, variant);
  if (question.kind === "bug") return [code, withLine(code, question.bug.line, question.bug.text)];
  if (question.kind !== "choose") return [code];
  const [right = code, ...wrong] = question.options.map((option) =>
    code.replace(GAP, () => filled(option, question, variant)),
  );
  return [right, ...wrong];
}
