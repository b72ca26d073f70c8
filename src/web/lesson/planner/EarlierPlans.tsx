import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../../core/base/words.ts";
import { planOf } from "../../../core/plans/code/read.ts";
import { printSteps } from "../../../core/plans/text.ts";
import { Button } from "../../ui/Button.tsx";
import { when } from "../../workbench/History.tsx";
import type { EarlierPlan } from "./keptPlans.ts";
import "./earlierPlans.css";

interface Props {
  plans: EarlierPlan[];
  onBack(code: string): void;
}

function Entry(props: { plan: EarlierPlan; isFirst: boolean; onBack: Props["onBack"] }): JSX.Element {
  const { code, at, isBeforeDeletion } = props.plan;
  const { sentence, steps } = useMemo(() => planOf(code), [code]);
  const worded = steps.filter(({ text }) => text.trim());
  const facts = [counted(worded.length, "step"), isBeforeDeletion && "before a deletion", at && when(at)];
  return (
    <details open={props.isFirst}>
      <summary>
        {sentence.trim() || "A plan with no sentence"}{" "}
        <span class="wb-small">{facts.filter(Boolean).join(", ")}</span>
      </summary>
      <pre class="wb-code">{worded.length > 0 ? printSteps(worded) : code}</pre>
      <Button onClick={() => props.onBack(code)}>Bring this plan back</Button>
    </details>
  );
}

export function EarlierPlans({ plans, onBack }: Props): JSX.Element | null {
  if (plans.length === 0) return null;
  return (
    <details class="pi-earlier">
      <summary>Earlier plans ({plans.length})</summary>
      <div class="wb-history panel">
        <p class="wb-small">A plan comes back with its code, and the one that it replaces is kept here.</p>
        {plans.map((plan, index) => (
          <Entry key={plan.code} plan={plan} isFirst={index === 0} onBack={onBack} />
        ))}
      </div>
    </details>
  );
}
