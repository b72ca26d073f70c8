import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../core/base/words.ts";
import type { Extension } from "../../../core/labs/lab.ts";
import { Button } from "../../ui/Button.tsx";
import { LiveNotice } from "../../ui/LiveNotice.tsx";
import { OpenFile } from "../../ui/OpenFile.tsx";

interface Props {
  extensions: readonly Extension[];
  onChange(extensions: Extension[]): void;
}

export function ExtensionsFile({ extensions, onChange }: Props): JSX.Element {
  const [problem, setProblem] = useState("");

  async function open(text: string, fileName: string): Promise<void> {
    const read = (await import("../../../core/grading/extensions.ts")).readExtensions(text, fileName);
    if (read.length === 0) throw new Error(`${fileName} has no extensions in it.`);
    setProblem("");
    onChange(read);
  }

  return (
    <>
      <div class="lab-row">
        <OpenFile label="Extensions file…" onText={open} onProblem={setProblem} />
        <span class="lab-small" aria-live="polite">
          {extensions.length > 0
            ? `Using ${counted(extensions.length, "extension")}.`
            : "Optional. A CSV with two columns: student (a name or id) and due (such as 2026-11-05 23:59)."}
        </span>
        {extensions.length > 0 && (
          <Button isQuiet onClick={() => onChange([])}>
            Remove extensions
          </Button>
        )}
      </div>
      <LiveNotice>{problem}</LiveNotice>
    </>
  );
}
