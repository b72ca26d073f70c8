import type { JSX } from "preact";
import type { Pack } from "../../../core/exercises/pack.ts";
import { CodeBlock } from "./CodeBlock.tsx";
import { PlanListing } from "./PlanListing.tsx";

/** An answer to an exercise, to read: its steps or its code. */
export function SolutionBlock({
  pack,
  ...listing
}: {
  pack: Pack;
  label: string;
  source: string;
}): JSX.Element {
  return pack.kind === "plan" ? <PlanListing {...listing} deck={pack.deck} /> : <CodeBlock {...listing} />;
}
