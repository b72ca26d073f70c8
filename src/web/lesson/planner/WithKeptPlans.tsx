import type { ComponentChildren, JSX } from "preact";
import { EarlierPlans } from "./EarlierPlans.tsx";
import { type KeptPlanner, type PlannerOptions, useKeptPlanner } from "./useKeptPlanner.ts";

interface Props extends PlannerOptions {
  children(kept: KeptPlanner): ComponentChildren;
}

/** Opens a draft that may start from a plan of version 1, and lists the earlier plans above its workbench. */
export function WithKeptPlans({ children, ...options }: Props): JSX.Element {
  const kept = useKeptPlanner(options);
  return (
    <>
      <EarlierPlans plans={kept.earlier} onBack={kept.swapFor} />
      {children(kept)}
    </>
  );
}
