import { z } from "zod";
import { readYaml } from "../base/yamlFile.ts";
import type { Pack } from "../exercises/pack.ts";
import type { Plan } from "../plans/plan.ts";
import { type Numbered, numbered, type Step } from "../plans/steps.ts";

const words = z.string().trim().min(1, "This cannot be empty.");

const stepSchema = z.strictObject({
  id: words.describe("The step's number: 2, 2.1, 2.1.1."),
  text: words.describe("What the step does, in a few words."),
  finishedIn: words
    .optional()
    .describe("The lesson from which its details are shown, such as keep-guessing."),
  roughText: words.optional().describe("What the step does until it is finished."),
  exercise: words.optional().describe("The exercise in which the step is written."),
  pseudo: words.optional().describe("The step as pseudo-code."),
  ideas: z.array(words).default([]).describe("Features that are first thought of at this step."),
  variables: z.record(words, words).default({}).describe("Newly needed variables, and what each holds."),
  listsVariables: z.stringbool().default(false).describe("Whether this step gathers the others' variables."),
  get steps() {
    return z.array(stepSchema).optional();
  },
});

const fileSchema = z.strictObject({
  text: words.describe("The whole program in one sentence."),
  exercise: words.describe("The exercise that is the whole game."),
  drafts: z.array(words).default([]).describe("Earlier, rougher versions of the game, first to last."),
  steps: z.array(stepSchema).min(1, "A plan needs at least one step."),
});

const planSchema = fileSchema.transform(planOf);

type WrittenStep = z.infer<typeof stepSchema>;

export interface CourseStep extends Step, Omit<WrittenStep, "steps"> {
  /** The keys that lead to it in plan.yaml. */
  path: (string | number)[];
}

/** The plan of a course's game, as its author gives it in plan.yaml. */
export interface CoursePlan extends Plan<Numbered<CourseStep>> {
  exercise: string;
  drafts: string[];
}

type Exercises = ReadonlyMap<string, Pick<Pack, "kind" | "solution">>;

interface Mistake {
  path: readonly PropertyKey[];
  message: string;
}

/** Reads a plan.yaml. Throws an error that gives every mistake with its file, line and column. */
export function parsePlan(text: string, file: string, exercises: Exercises): CoursePlan {
  const { data, locationOf } = readYaml(text, file, { columns: true });
  const parsed = planSchema.safeParse(data, { reportInput: true });
  const mistakes = parsed.success ? mistakesInPlan(parsed.data, exercises) : parsed.error.issues.map(explain);
  if (parsed.success && mistakes.length === 0) return parsed.data;
  throw new Error(mistakes.map(({ path, message }) => `${locationOf(path)}: ${message}`).join("\n"));
}

function explain(issue: z.core.$ZodIssue): Mistake {
  const { path, message } = issue;
  if (issue.code === "unrecognized_keys") return { path: [...path, ...issue.keys.slice(0, 1)], message };
  const field = String(path.findLast((key) => typeof key === "string") ?? "plan");
  return { path, message: issue.input === undefined ? `"${field}" is missing.` : `${field}: ${message}` };
}

function flatten(written: readonly WrittenStep[], depth: number, parent: CourseStep["path"]): CourseStep[] {
  return written.flatMap(({ steps = [], ...step }, index) => {
    const path = [...parent, "steps", index];
    return [{ ...step, depth, path }, ...flatten(steps, depth + 1, path)];
  });
}

function planOf({ text, steps, ...rest }: z.infer<typeof fileSchema>): CoursePlan {
  return { ...rest, sentence: text, steps: numbered(flatten(steps, 0, []), ({ id }, zero) => id === zero) };
}

function mistakesInPlan(plan: CoursePlan, exercises: Exercises): Mistake[] {
  const mistakes: Mistake[] = [];

  function checkExists(id: string | undefined, path: readonly PropertyKey[]): void {
    if (id !== undefined && !exercises.has(id))
      mistakes.push({ path, message: `There is no exercise "${id}".` });
    else if (id !== undefined && exercises.get(id)?.solution.kind === "sealed")
      mistakes.push({ path, message: `"${id}" is sealed, and a plan's game shows its code to students.` });
  }

  if (exercises.get(plan.exercise)?.kind === "function") {
    const message = `"${plan.exercise}" is one function. The plan's own exercise must be a whole program.`;
    mistakes.push({ path: ["exercise"], message });
  }
  for (const [index, id] of plan.drafts.entries()) checkExists(id, ["drafts", index]);
  checkExists(plan.exercise, ["exercise"]);
  for (const { id, number, exercise, path } of plan.steps) {
    const message = `Steps are numbered in order, so this one is "${number}", not "${id}".`;
    if (id !== number) mistakes.push({ path: [...path, "id"], message });
    checkExists(exercise, [...path, "exercise"]);
  }
  return mistakes;
}
