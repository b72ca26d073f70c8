import { follow, skeletonOf } from "../../../src/core/plans/code/follow.ts";
import { linesOf } from "../../../src/core/plans/code/lines.ts";
import { amend, type EditName, editsOf } from "../../../src/core/plans/edits.ts";
import { blankStep, type LearnerStep, labelOf, type Plan } from "../../../src/core/plans/plan.ts";
import { numbered } from "../../../src/core/plans/steps.ts";

export const EDITS = editsOf(blankStep);

export const HELPERS = ["randomInt"];

/** A plan from lines that are indented by one space a level. */
export function planOf(...lines: string[]): Plan {
  const steps = lines.map((line, index) => ({
    ...blankStep(index + 1, line.search(/\S/)),
    text: line.trim(),
  }));
  return { sentence: "A game.", steps };
}

/** A plan and its code, changed as a learner changes them. */
export function desk(plan: Plan) {
  const state = { plan, code: skeletonOf(plan, HELPERS), remarks: [] as string[] };
  function adopt(steps: LearnerStep[]) {
    const next = { ...state.plan, steps };
    const followed = follow(state.code, state.plan, next, HELPERS);
    if (!followed) throw new Error(`This code could not follow its plan:\n${state.code}`);
    Object.assign(state, followed, { plan: next });
  }
  return Object.assign(state, {
    edit(name: EditName, index: number) {
      const edited = EDITS[name](state.plan.steps, index);
      if (edited) adopt(edited.steps);
    },
    amend: (index: number, change: Partial<LearnerStep>) =>
      adopt(amend(state.plan.steps, state.plan.steps[index].id, change)),
    /** Writes under a step's comment. */
    write(index: number, code: string) {
      const start = `// ${labelOf(numbered(state.plan.steps)[index])} `;
      const lines = state.code.split("\n");
      const at = linesOf(state.code).findIndex(
        ({ text, isInside }) => !isInside && `${text.trim()} `.startsWith(start),
      );
      state.code = lines.toSpliced(at + 1, 0, code).join("\n");
    },
  });
}
