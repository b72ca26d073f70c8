import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { PackHelper } from "../../core/exercises/pack.ts";
import { useWarmUp } from "../engine/useWarmUp.ts";
import { openDraft } from "../storage/draft.ts";
import { Bench } from "./Bench.tsx";
import { LatestRun } from "./console/Console.tsx";
import { launchOf } from "./console/session.ts";
import { problemLine, useSession } from "./console/useSession.ts";
import type { LayoutProps } from "./Panes.tsx";
import { useStepper } from "./stepper/useStepper.tsx";
import { type Editing, useEditing } from "./useEditing.ts";

interface Props {
  source: string;
  helpers: readonly PackHelper[];
  /** The name under which the text is saved. */
  saveAs: string;
}

/** An editor and a console, with no tests. */
export function Scratchpad({ source, helpers, saveAs }: Props): JSX.Element {
  const editing = useEditing(source, "scratch", saveAs);
  return <RunBench label="Scratchpad" editing={editing} helpers={helpers} />;
}

/** Whether a sample's scratchpad is open. It opens by itself if the learner has changed their copy. */
export function useScratchpad(
  source: string,
  saveAs: string,
): { isOpen: boolean; hasCopy: boolean; toggle(): void } {
  const hasCopy = openDraft("scratch", saveAs, source).source() !== source;
  const [isOpen, setOpen] = useState<boolean>();
  // The first render has to match the built page.
  useLayoutEffect(() => setOpen(hasCopy), []);
  return {
    isOpen: isOpen === true,
    hasCopy: hasCopy && isOpen !== undefined,
    toggle: () => setOpen(!isOpen),
  };
}

interface RunBenchProps extends LayoutProps {
  label: string;
  editing: Editing;
  helpers: readonly PackHelper[];
  minLines?: number;
}

/** A scratchpad whose text belongs to its parent. */
export function RunBench({ label, editing, helpers, ...layout }: RunBenchProps): JSX.Element {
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
      helpers={helpers}
      actions={{
        run,
        step: () => stepper.open(),
        stop: session.isRunning() ? session.stop : undefined,
        reset,
      }}
      markedLine={problemLine(session, editing.source)}
      {...layout}
    >
      <LatestRun session={session} onLine={editing.goToLine} />
      {stepper.panel}
    </Bench>
  );
}
