import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Lab } from "../../core/labs/lab.ts";
import { loadError } from "../ui/loadError.ts";
import { useHydrated } from "../ui/useHydrated.ts";

export function StarterDownload({ lab }: { lab: Lab }): JSX.Element {
  const [failure, setFailure] = useState("");

  function save(): void {
    setFailure("");
    import("./starterZip.ts")
      .then(({ saveStarterZip }) => saveStarterZip(lab))
      .catch(async (error) => setFailure((await loadError(error)).message));
  }

  return (
    <section aria-label="Your own editor">
      <h2>Prefer your own editor?</h2>
      <p>The zip has these tasks, their starting code, and how to check and hand in.</p>
      <button type="button" class="button" disabled={!useHydrated()} onClick={save}>
        Download starter zip
      </button>
      {failure && (
        <p class="lab-problem" role="alert">
          The zip could not be made. {failure}
        </p>
      )}
    </section>
  );
}
