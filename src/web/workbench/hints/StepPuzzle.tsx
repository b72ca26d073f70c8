import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SolvedPack } from "../../../core/exercises/pack.ts";
import { judgeFor } from "../../../core/lessons/activities/order/judges.ts";
import { readPlan } from "../../../core/plans/cards/meaning.ts";
import type { Step } from "../../../core/plans/steps.ts";
import { printSteps } from "../../../core/plans/text.ts";
import { Arrange } from "../activity/Arrange.tsx";
import { pageEngine } from "../activity/pageEngine.ts";

interface Props {
  pack: SolvedPack & { kind: "plan" };
  placed: readonly Step[];
  onChange(placed: Step[]): void;
}

/** The steps of a card plan's solution, to put in order. The names that group them are left out. */
export function StepPuzzle({ pack, placed, onChange }: Props): JSX.Element {
  const [isSolved, setSolved] = useState(false);
  const lines = readPlan(pack.solution.source, pack.deck)
    .filter(({ meaning }) => meaning.kind !== "name")
    .map(({ text }) => text)
    .sort();
  return (
    <>
      <Arrange
        lines={lines}
        isCode={false}
        placed={placed}
        // The check's messages name the steps by these numbers.
        numbersOf={(steps) => readPlan(printSteps(steps), pack.deck).map(({ number }) => number)}
        judge={judgeFor({ kind: "exercise", id: pack.id }, pageEngine)}
        onChange={onChange}
        onPass={() => setSolved(true)}
      />
      {isSolved && <p class="hints-part">Now go back to your plan, and make it in your own way.</p>}
    </>
  );
}
