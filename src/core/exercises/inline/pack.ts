import { fnv1a } from "../../base/hash.ts";
import { safeHtml } from "../../base/markdown.ts";
import { counted } from "../../base/words.ts";
import { kindOf, PACK_VERSION, type Pack } from "../pack.ts";
import { type Carrier, type InlineExercise, studentCopy } from "./exercise.ts";
import { type Catalogue, withPrivateTests } from "./privateTests.ts";

/** The keys of the students' copy that are hashed, in a fixed order. The solution and private cases are not in that copy. */
const HASHED = [
  ..."id title task function starter hints keepsArguments sameDecimals cases".split(" "),
  ..."name args turns returns argsAfter throws answer shown says anyOrder lines".split(" "),
];

/** The pack never holds the solution, so no page offers it. It holds private cases when the exercise does. */
export function packOfInline(exercise: InlineExercise): Pack {
  const { id, title, task, starter, hints = [], cases, keepsArguments, anyOrder, sameDecimals } = exercise;
  const given = studentCopy(exercise);
  const note =
    given.withheld &&
    `Your teacher will also try your code on ${counted(given.withheld, "private case")}, which Check cannot run. So test it with values of your own too.`;
  return {
    version: PACK_VERSION,
    id,
    hash: fnv1a(new TextEncoder().encode(JSON.stringify(given, HASHED)), 64)
      .toString(16)
      .padStart(16, "0"),
    title,
    task: note ? `${task.trimEnd()}\n\n${note}` : task,
    taskHtml: safeHtml(task) + (note ? `<p class="lab-notice">${note}</p>` : ""),
    hints: hints.map(safeHtml),
    ...kindOf(exercise.function),
    starter,
    helpers: [],
    solution: { kind: "inline" },
    checks: { kind: "cases", data: { cases, keepsArguments, anyOrder, sameDecimals } },
    mistakes: [],
  };
}

/** These packs, and those of the exercises that the lab carries, with any private tests for them. */
export function withInlinePacks<Other>(lab: Carrier, packs: Catalogue<Other>): Map<string, Other | Pack> {
  const all = new Map<string, Other | Pack>(packs);
  for (const one of lab.own ?? [])
    all.set(one.id, withPrivateTests(packOfInline(one), one, packs.inlineTests?.[one.id]));
  return all;
}
