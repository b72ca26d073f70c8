import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { throwLoadError } from "../ui/loadError.ts";
import { OpenFile } from "../ui/OpenFile.tsx";
import type { Contents } from "./openLink.ts";

/** For a lab that a teacher shared as a file, as one that is too long for a link must be. */
export function OpenLabFile({ contents }: { contents: Contents }): JSX.Element {
  const [problem, setProblem] = useState("");

  async function open(text: string, fileName: string): Promise<void> {
    setProblem("");
    const { goToLabFile } = await import("./openLink.ts").catch(throwLoadError);
    await goToLabFile(text, fileName, contents);
  }

  return (
    <section aria-label="A lab in a file">
      <p class="lab-row">
        Did your teacher give you a file?{" "}
        <OpenFile label="Open a lab file" onText={open} onProblem={setProblem} />
      </p>
      {problem && (
        <p class="lab-notice" role="alert">
          {problem}
        </p>
      )}
    </section>
  );
}
