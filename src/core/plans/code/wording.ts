import { type LearnerStep, labelOf, type NumberedStep, TYPES, type Variable } from "../plan.ts";

// Every line that a plan writes into code. Whatever the learner typed stays inside its comment or string.

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

export function stepComment(step: NumberedStep): string {
  return `// ${labelOf(step)} ${oneLine(step.text)}`.trim();
}

export function removedComment(step: LearnerStep): string {
  return `// No longer in the plan: ${oneLine(step.text)}`.trim();
}

/** The comments that go under a step's numbered comment. */
export function notesOf({ ideas, functionName }: LearnerStep, helpers: readonly string[]): string[] {
  const ready = helpers.filter((name) => name === functionName).map((name) => `// Call ${name} here.`);
  return [...ideas.map((idea) => `// New idea: ${oneLine(idea)}`.trim()), ...ready];
}

export function docComment(text: string): string {
  return `/** ${oneLine(text).replaceAll("*/", "* /") || "To do."} */`;
}

export function toDo(step: LearnerStep): string {
  return `console.log(${JSON.stringify(`To do: ${oneLine(step.text)}`)});`;
}

export function header(name: string): string {
  return `function ${name}(): void {`;
}

export function declaration({ name, type }: Variable): string {
  return `let ${name}: ${type} = ${TYPES[type].first};`;
}
