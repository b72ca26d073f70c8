import type { ComponentChildren, JSX } from "preact";
import { type Goal, judgeFor } from "../../../core/lessons/activities/order/judges.ts";
import { ROWS, type Saved } from "../../../core/work/table.ts";
import { useWarmUp } from "../../engine/useWarmUp.ts";
import { Arrange } from "../../workbench/activity/Arrange.tsx";
import { ActivityFrame } from "../../workbench/activity/Frame.tsx";
import { pageEngine } from "../../workbench/activity/pageEngine.ts";
import { useSaved } from "../../workbench/activity/saved.ts";

export interface Puzzle {
  /** Shuffled, with any distractors. */
  lines: string[];
  hasDistractors: boolean;
  goal: Goal;
}

interface Props extends Puzzle {
  saveAs: string;
  /** Shown once it is solved. */
  children?: ComponentChildren;
}

const FRESH: Saved<"order"> = { placed: [], done: false };

const TASKS = {
  plan: "Put the steps in order. Indent a step that is part of the one above it.",
  exercise: "Put the lines in an order that works.",
  output: "Put the lines in an order that prints this.",
};
const NEEDS = { plan: "sandbox", exercise: "checker", output: "stripper" } as const;

/** The learner puts the steps of a plan, or the lines of a program, in order. */
export function Order({ saveAs, lines, hasDistractors, goal, children }: Props): JSX.Element {
  const [{ placed, done }, save] = useSaved(ROWS.order, saveAs, FRESH);
  useWarmUp(NEEDS[goal.kind], goal.kind === "exercise" ? goal.id : undefined);
  const task = TASKS[goal.kind] + (hasDistractors ? " Not every line belongs." : "");
  return (
    <ActivityFrame kind="Order the steps" task={task} isDone={done}>
      {goal.kind === "output" && <pre class="wb-console wb-line order-goal">{goal.output}</pre>}
      <Arrange
        lines={lines}
        isCode={goal.kind !== "plan"}
        placed={placed}
        judge={judgeFor(goal, pageEngine)}
        onChange={(changed) => save({ placed: changed })}
        onPass={() => save({ done: true })}
      />
      <div class="activity-part activity-why" hidden={!done}>
        {children}
      </div>
    </ActivityFrame>
  );
}
