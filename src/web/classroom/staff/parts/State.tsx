import type { JSX } from "preact";
import type { LiveCell } from "../../../../core/protocol/shapes.ts";

const WORDS = { passed: "Passed", trying: "Trying", stuck: "Stuck" };

export function State({ state }: { state: LiveCell["state"] | undefined }): JSX.Element {
  return (
    <span class="live-state" data-state={state ?? "none"}>
      {state ? WORDS[state] : <span class="visually-hidden">Not started</span>}
    </span>
  );
}
