import { groupBy } from "../../base/collections.ts";
import type { Budget } from "../budget.ts";
import type { Context, Edit, Rule } from "../edit.ts";
import { calls, draws, members } from "./calls.ts";
import { borrowedTests, conditions, forgottenCases } from "./conditions.ts";
import { lists, numbers, texts } from "./constants.ts";
import { functionGaps, insertions } from "./insertions.ts";
import { moves } from "./moves.ts";
import { brackets, operands, otherOperators, terms } from "./operators.ts";
import { slips } from "./slips.ts";
import { controls, declarations, results } from "./statements.ts";
import { conversions, crossedNames, names, parameters } from "./values.ts";

const RULES: readonly Rule[] = [
  slips,
  otherOperators,
  operands,
  brackets,
  conditions,
  forgottenCases,
  borrowedTests,
  draws,
  terms,
  numbers,
  texts,
  lists,
  names,
  crossedNames,
  conversions,
  parameters,
  members,
  calls,
  controls,
  declarations,
  results,
  moves,
  insertions,
  functionGaps,
];

const HABIT = { mostPlaces: 8, share: 0.5 };

/** The same edit in every place that it fits, and in every place on one line. */
function habitsIn(edits: readonly Edit[]): Edit[] {
  const habitual = edits.filter(({ habit }) => habit);
  const inFile = groupBy(habitual, ({ habit }) => habit);
  const onLine = groupBy(habitual, ({ habit, at }) => `${habit} ${at[0]?.loc?.start.line}`);
  return [...inFile.values(), ...onLine.values()].flatMap((alike) => {
    // Two rules may make the same edit.
    const group = [...new Map(alike.map((one) => [one.changes[0]?.start, one])).values()];
    if (group.length < 2 || group.length > HABIT.mostPlaces) return [];
    return {
      question: alike[0].question,
      weight: HABIT.share * Math.min(...group.map(({ weight }) => weight)),
      at: group.flatMap(({ at }) => at),
      changes: group.flatMap(({ changes }) => changes),
    };
  });
}

/** Every small repair that might be worth trying. */
export function editsOf(context: Context, budget: Budget): Edit[] {
  const edits = context.code.nodes.flatMap((node) => {
    const some = RULES.flatMap((rule) => [...rule(node, context)]);
    budget.payToList(some.length);
    return some;
  });
  return [...edits, ...habitsIn(edits)];
}
