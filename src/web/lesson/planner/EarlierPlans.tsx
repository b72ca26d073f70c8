import type { JSX } from "preact";
import { counted } from "../../../core/base/words.ts";
import { printSteps } from "../../../core/plans/text.ts";
import { Button } from "../../ui/Button.tsx";
import { when } from "../../workbench/History.tsx";
import type { EarlierPlan } from "./keptPlans.ts";
import "./earlierPlans.css";

interface Props {
  plans: EarlierPlan[];
  onBack(plan: EarlierPlan): void;
}

export function EarlierPlans({ plans, onBack }: Props): JSX.Element | null {
  if (plans.length === 0) return null;
  return (
    <details class="pi-earlier">
      <summary>Earlier plans ({plans.length})</summary>
      <div class="wb-history panel">
        <p class="wb-small">A plan comes back with its code, and the one that it replaces is kept here.</p>
        {plans.map((earlier, index) => {
          const { sentence, steps } = earlier.saved.plan;
          return (
            <details key={earlier.id} open={index === 0}>
              <summary>
                {sentence.trim() || "A plan with no sentence"}{" "}
                <span class="wb-small">
                  {counted(steps.length, "step")}, {earlier.isBeforeDeletion && "before a deletion, "}
                  {when(earlier.at)}
                </span>
              </summary>
              <pre class="wb-code">{printSteps(steps)}</pre>
              <Button onClick={() => onBack(earlier)}>Bring this plan back</Button>
            </details>
          );
        })}
      </div>
    </details>
  );
}
