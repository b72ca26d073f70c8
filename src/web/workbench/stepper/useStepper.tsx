import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Replay } from "../../../core/checks/report.ts";
import type { Helper } from "../../../core/sandbox/types.ts";
import { Retry } from "../../engine/Waiting.tsx";
import { type ConsoleSession, newChance } from "../console/session.ts";
import type { Editing } from "../useEditing.ts";
import type { Stepper } from "./Stepper.tsx";

export interface Stepping {
  /** Steps through a test's input, or else the run on the console, or else a new run. */
  open(replay?: Replay): void;
  close(): void;
  panel: JSX.Element | undefined;
}

interface Opened {
  number: number;
  source: string;
  inputs: Replay;
}

/** The stepper of one editor. It is downloaded when it is first opened. */
export function useStepper(
  editing: Editing,
  session: ConsoleSession,
  loadHelpers: () => Promise<readonly Helper[]>,
  callExample?: string,
): Stepping {
  const [opened, setOpened] = useState<Opened>();
  const [loaded, setLoaded] = useState<{ Stepper: typeof Stepper } | "failed">();
  const opener = useRef<Element | null>(null);

  function show(inputs: Replay): void {
    setOpened({ number: (opened?.number ?? 0) + 1, source: editing.draft.source(), inputs });
    import("./Stepper.tsx").then(setLoaded, () => setLoaded("failed"));
  }
  function open(replay?: Replay): void {
    opener.current = document.activeElement;
    show(replay ?? session.inputs() ?? { chance: newChance(), answers: [] });
    session.close();
  }
  function leave(): void {
    setOpened(undefined);
    if (opener.current instanceof HTMLElement) opener.current.focus();
  }

  let panel: JSX.Element | undefined;
  if (opened && loaded === "failed") {
    panel = (
      <div class="wb-notice">
        <Retry message="The stepper could not be downloaded." onRetry={() => show(opened.inputs)} />
      </div>
    );
  } else if (opened && typeof loaded === "object") {
    panel = (
      <loaded.Stepper
        key={opened.number}
        source={opened.source}
        inputs={opened.inputs}
        isStale={opened.source !== editing.source}
        callExample={callExample}
        loadHelpers={loadHelpers}
        onLine={editing.goToLine}
        onRestart={show}
        onClose={leave}
      />
    );
  }
  return { open, close: () => setOpened(undefined), panel };
}
