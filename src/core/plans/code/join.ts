// Saved work and links of version 1 hold a plan beside its code, and the two may differ.

import { isSame, type LearnerStep, type Plan } from "../plan.ts";
import { numbered } from "../steps.ts";
import { writeSentence } from "./docs.ts";
import { follow } from "./follow.ts";
import { linesOf, reword, textOf } from "./lines.ts";
import { partsOf } from "./outline.ts";
import { planOf } from "./read.ts";
import { note, stepComment } from "./wording.ts";

/** With the ids and the fields that `planOf` would give it. */
function asRead({ sentence, steps }: Plan): Plan {
  return {
    sentence,
    steps: steps.map(({ depth, text, ideas, variables, functionName }, index) => ({
      id: index + 1,
      depth,
      text,
      ideas,
      variables,
      functionName,
    })),
  };
}

function notesOf({ ideas, variables, functionName }: LearnerStep): string[] {
  return [
    ...ideas.map((idea) => note("idea", idea)),
    ...variables.map(({ name, type }) => note("variable", `${name}: ${type}`)),
    ...(functionName ? [note("helper", functionName)] : []),
  ];
}

/** For code with an open bracket, where no step can be put in its place. Its own comments stop being steps. */
function withPlanAbove(code: string, plan: Plan): string {
  const lines = linesOf(code);
  for (const line of lines)
    if (partsOf(line)) reword(line, line.text.trim().replace(/^\/\/\s*/, "// Was step "));
  const comments = numbered(plan.steps).flatMap((step) => [stepComment(step), ...notesOf(step)]);
  lines.unshift(...linesOf(`${comments.join("\n")}\n`));
  writeSentence(lines, plan.sentence);
  return textOf(lines);
}

/** The code with all of the plan written into it. `coded` is the earlier plan that the code follows, if it is behind. */
export function joinPlan(code: string, plan: Plan, helpers: readonly string[], coded: Plan = plan): string {
  const read = planOf(code);
  if (isSame(asRead(read), asRead(plan))) return code;
  // Only what the code really holds counts as written, so that `follow` adds the rest.
  const steps = coded.steps.map((step): LearnerStep => {
    const same = read.steps.find(({ text }) => text.trim() === step.text.trim());
    return {
      ...step,
      ideas: step.ideas.filter((idea) => code.includes(note("idea", idea))),
      variables: step.variables.filter(({ name }) => same?.variables.some((one) => one.name === name)),
      functionName: step.functionName && code.includes(step.functionName) ? step.functionName : undefined,
    };
  });
  const from = { sentence: read.sentence ? coded.sentence : "", steps };
  return follow(code, from, plan, helpers)?.code ?? withPlanAbove(code, plan);
}
