import type { JSX } from "preact";
import { Retry } from "../engine/Waiting.tsx";
import type { Loaded } from "../ui/useLoaded.ts";

/** Stands in for a lab that is still loading, or could not be loaded. */
export function UnopenedLab({ failure, retry }: Loaded<unknown>): JSX.Element {
  if (!failure) return <p class="lab-unopened lead">Opening the lab…</p>;
  return (
    <div class="lab-unopened">
      <Retry message={`The lab could not be opened. Your work is still saved. ${failure}`} onRetry={retry} />
    </div>
  );
}
