import type { JSX } from "preact";
import type { Lab } from "../../core/labs/lab.ts";
import { Button } from "../ui/Button.tsx";
import { throwLoadError } from "../ui/loadError.ts";
import { useHydrated } from "../ui/useHydrated.ts";
import { useJob } from "../ui/useJob.ts";

export function StarterDownload({ lab }: { lab: Lab }): JSX.Element {
  const { problem, start } = useJob();
  const save = (): void =>
    start(() =>
      import("./starterZip.ts").then(({ saveStarterZip }) => saveStarterZip(lab)).catch(throwLoadError),
    );

  return (
    <section aria-label="Your own editor">
      <h2>Prefer your own editor?</h2>
      <p>The zip has these tasks, their starting files, and how to check and hand in.</p>
      <Button disabled={!useHydrated()} onClick={save}>
        Download starter zip
      </Button>
      {problem && (
        <p class="lab-problem" role="alert">
          The zip could not be made. {problem}
        </p>
      )}
    </section>
  );
}
