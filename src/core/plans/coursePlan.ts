import { z } from "zod";
import { readYaml } from "../base/yamlFile.ts";
import type { Pack } from "../exercises/pack.ts";

const words = z.string().trim().min(1, "This cannot be empty.");

const stepSchema = z.strictObject({
  id: words.describe("The step's number: 2, 2.1, 2.1.1."),
  text: words.describe("What the step does, in a few words."),
  exercise: words.optional().describe("The exercise in which the step is written."),
  pseudo: words.optional().describe("The step as pseudo-code."),
  ideas: z.array(words).default([]).describe("Features that are first thought of at this step."),
  variables: z.record(words, words).default({}).describe("Newly needed variables, and what each holds."),
  listsVariables: z.stringbool().default(false).describe("Whether this step gathers the others' variables."),
  get steps() {
    return z.array(stepSchema).optional();
  },
});

const planSchema = z.strictObject({
  text: words.describe("The whole program in one sentence."),
  exercise: words.describe("The exercise that is the whole game."),
  drafts: z.array(words).default([]).describe("Earlier, rougher versions of the game, first to last."),
  steps: z.array(stepSchema).min(1, "A plan needs at least one step."),
});

export type Step = z.infer<typeof stepSchema>;
export type Plan = z.infer<typeof planSchema>;

type Exercises = ReadonlyMap<string, Pick<Pack, "functionName" | "sealed">>;

interface Mistake {
  path: readonly PropertyKey[];
  message: string;
}

/** Reads a plan.yaml. Throws an error that gives every mistake with its file, line and column. */
export function parsePlan(text: string, file: string, exercises: Exercises): Plan {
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

function mistakesInPlan(plan: Plan, exercises: Exercises): Mistake[] {
  const mistakes: Mistake[] = [];

  function checkExists(id: string | undefined, path: readonly PropertyKey[]): void {
    if (id !== undefined && !exercises.has(id))
      mistakes.push({ path, message: `There is no exercise "${id}".` });
    else if (id !== undefined && exercises.get(id)?.sealed)
      mistakes.push({ path, message: `"${id}" is sealed, and a plan's game shows its code to students.` });
  }

  function visit(parent: Plan | Step, path: readonly PropertyKey[]): void {
    checkExists(parent.exercise, [...path, "exercise"]);
    const prefix = "id" in parent ? `${parent.id}.` : "";
    const first = parent.steps?.[0]?.id === `${prefix}0` ? 0 : 1;
    parent.steps?.forEach((step, index) => {
      const due = `${prefix}${first + index}`;
      if (step.id !== due) {
        const message = `Steps are numbered in order, so this one is "${due}", not "${step.id}".`;
        mistakes.push({ path: [...path, "steps", index, "id"], message });
      }
      visit({ ...step, id: due }, [...path, "steps", index]);
    });
  }

  if (exercises.get(plan.exercise)?.functionName) {
    const message = `"${plan.exercise}" is one function. The plan's own exercise must be a whole program.`;
    mistakes.push({ path: ["exercise"], message });
  }
  for (const [index, id] of plan.drafts.entries()) checkExists(id, ["drafts", index]);
  visit(plan, []);
  return mistakes;
}
