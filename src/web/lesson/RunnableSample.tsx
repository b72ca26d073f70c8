import type { ComponentChildren, JSX } from "preact";
import type { PackHelper } from "../../core/exercises/pack.ts";
import type { Compiled } from "../../core/sandbox/types.ts";
import { useWarmUp } from "../engine/useWarmUp.ts";
import { Button } from "../ui/Button.tsx";
import { useHydrated } from "../ui/useHydrated.ts";
import { LatestRun } from "../workbench/console/Console.tsx";
import { useSession } from "../workbench/console/useSession.ts";
import { Scratchpad, useScratchpad } from "../workbench/Scratchpad.tsx";
import "./sample.css";

interface Props {
  source: string;
  compiled: Compiled;
  helpers: PackHelper[];
  saveAs: string;
  /** What the lesson says that it prints. */
  output?: string;
  /** The source, highlighted. */
  children?: ComponentChildren;
}

/** A lesson's sample: read it, run it, or turn it into an editor. */
export function RunnableSample({ source, compiled, helpers, saveAs, output, children }: Props): JSX.Element {
  const session = useSession();
  const isHydrated = useHydrated();
  const { isOpen: editing, hasCopy, toggle } = useScratchpad(source, saveAs);
  useWarmUp("sandbox");

  function run(): void {
    session.start({ prepare: async () => ({ compiled, helpers }) });
  }
  function toggleEditing(): void {
    toggle();
    session.close();
  }

  return (
    <div class="sample-frame" data-editing={editing}>
      <div class="sample-bar">
        <span class="sample-label">{editing ? "Your copy" : "Try it"}</span>
        <Button isQuiet disabled={!isHydrated} onClick={toggleEditing}>
          {editing ? "Back to the sample" : hasCopy ? "Show your copy" : "Edit"}
        </Button>
        <button type="button" class="button sample-run" hidden={editing} disabled={!isHydrated} onClick={run}>
          Run
        </button>
      </div>
      <div hidden={editing}>{children}</div>
      {editing && <Scratchpad source={source} helpers={helpers} saveAs={saveAs} />}
      <LatestRun session={session} />
      {output !== undefined && !editing && (
        <details class="sample-output" open>
          <summary class="sample-label">Expected output</summary>
          <pre>{output}</pre>
        </details>
      )}
    </div>
  );
}
