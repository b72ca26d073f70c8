import type { JSX } from "preact";
import { RunBench } from "../../workbench/Scratchpad.tsx";
import { useEditing } from "../../workbench/useEditing.ts";
import { codeFromFragment, codeToFragment } from "./codeLink.ts";
import { Share } from "./Share.tsx";
import { useSharedLink } from "./useSharedLink.ts";

function Program({ id, starter }: { id: string; starter: string }): JSX.Element {
  const editing = useEditing(starter, "scratch", id);
  return (
    <>
      <RunBench label="Scratchpad" editing={editing} helpers={[]} minLines={12} />
      <fieldset class="share-bar cluster" disabled={!editing.isReady}>
        <Share noun="program" shared={editing.source} toFragment={codeToFragment} />
      </fieldset>
    </>
  );
}

/** The visitor's own program, or their copy of one that came in a link. */
export function Playground({ starter }: { starter: string }): JSX.Element {
  const { id = "playground", shared, problem } = useSharedLink(codeFromFragment);
  return (
    <div>
      {problem && (
        <p class="share-banner" role="alert">
          {problem} Below is your own program.
        </p>
      )}
      {shared !== undefined && (
        <p class="share-banner">
          This is your copy of a shared program. It runs only when you press <strong>Run</strong>. Never type
          a password into it. <a href={location.pathname}>Go to my own program</a>
        </p>
      )}
      <Program key={id} id={id} starter={shared ?? starter} />
    </div>
  );
}
