import type { JSX } from "preact";
import type { PackHelper } from "../packs/pack.ts";
import { Bench } from "./Bench.tsx";
import { Console } from "./console/Console.tsx";
import { launchOf } from "./console/session.ts";
import { problemLine, useSession } from "./console/useSession.ts";
import { warmUp } from "./engine/client.ts";
import { useWarmUp } from "./engine/useWarmUp.ts";
import { useEditing } from "./useEditing.ts";

interface Props {
  source: string;
  helpers?: readonly PackHelper[];
  /** The name under which the text is saved. Without one it lasts as long as the page. */
  saveAs?: string;
  minLines?: number;
}

/** An editor and a console, with no tests. */
export function Scratchpad({ source, helpers = [], saveAs, minLines }: Props): JSX.Element {
  const editing = useEditing(source, saveAs === undefined ? undefined : "scratch", saveAs ?? "");
  const session = useSession();
  useWarmUp("compiler");

  function run(): void {
    session.start(launchOf(editing.draft.source(), async () => helpers));
  }
  function reset(): void {
    session.close();
    editing.reset();
  }

  const played = session.state();
  return (
    <Bench
      label="Scratchpad"
      editing={editing}
      isSaved={saveAs !== undefined}
      helpers={helpers}
      actions={{ run, stop: session.isRunning() ? session.stop : undefined, reset }}
      markedLine={problemLine(session, editing.source)}
      minLines={minLines}
      onTouch={() => void warmUp("compiler")}
    >
      {played && <Console key={played.number} session={session} state={played} onLine={editing.goToLine} />}
    </Bench>
  );
}
