import type { JSX } from "preact";
import type { LiveCell } from "../../../../core/protocol/shapes.ts";

const WORDS = { passed: "Passed", trying: "Trying", stuck: "Stuck", waiting: "Checking" };

export function stateOf(cell: LiveCell | undefined): keyof typeof WORDS | undefined {
  return cell?.isWaiting ? "waiting" : cell?.state;
}

export function State({ cell }: { cell: LiveCell | undefined }): JSX.Element {
  const state = stateOf(cell);
  return (
    <span class="live-state" data-state={state ?? "none"}>
      {state ? WORDS[state] : <span class="visually-hidden">Not started</span>}
    </span>
  );
}
