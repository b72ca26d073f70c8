import type { JSX } from "preact";
import type { PackHelper } from "../../core/exercises/pack.ts";
import { useWarmUp } from "../engine/useWarmUp.ts";
import { Bench } from "./Bench.tsx";
import { LatestRun } from "./console/Console.tsx";
import { launchOf } from "./console/session.ts";
import { problemLine, useSession } from "./console/useSession.ts";
import { useStepper } from "./stepper/useStepper.tsx";
import { type Editing, useEditing } from "./useEditing.ts";

interface Props {
  source: string;
  helpers?: readonly PackHelper[];
  /** The name under which the text is saved. Without one it lasts as long as the page. */
  saveAs?: string;
}

/** An editor and a console, with no tests. */
export function Scratchpad({ source, helpers = [], saveAs }: Props): JSX.Element {
  const editing = useEditing(source, saveAs === undefined ? undefined : "scratch", saveAs ?? "");
  return <RunBench label="Scratchpad" editing={editing} helpers={helpers} isSaved={saveAs !== undefined} />;
}

interface RunBenchProps {
  label: string;
  editing: Editing;
  helpers: readonly PackHelper[];
  isSaved: boolean;
  minLines?: number;
}

/** A scratchpad whose text belongs to its parent. */
export function RunBench({ label, editing, helpers, isSaved, minLines }: RunBenchProps): JSX.Element {
  const session = useSession();
  const stepper = useStepper(editing, session, async () => helpers);
  useWarmUp("stripper");

  function run(): void {
    stepper.close();
    session.start(launchOf(editing.draft.source(), async () => helpers));
  }
  function reset(): void {
    stepper.close();
    session.close();
    editing.reset();
  }

  return (
    <Bench
      label={label}
      editing={editing}
      isSaved={isSaved}
      helpers={helpers}
      actions={{
        run,
        step: () => stepper.open(),
        stop: session.isRunning() ? session.stop : undefined,
        reset,
      }}
      markedLine={problemLine(session, editing.source)}
      minLines={minLines}
    >
      <LatestRun session={session} onLine={editing.goToLine} />
      {stepper.panel}
    </Bench>
  );
}
