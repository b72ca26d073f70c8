import type { JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { useHydrated } from "../ui/useHydrated.ts";
import { readState } from "./classroomState.ts";
import { forgetOpening, lastOpening, undoOpening } from "./openWork.ts";

interface Props {
  /** The offer shows only if this picks every key that the file changed. */
  isFor?(key: string): boolean;
  onUndo(message: string): void;
}

/** Offers to undo the latest merge of a file, even after a reload. */
export function UndoOpening({ isFor = () => true, onUndo }: Props): JSX.Element | null {
  const opening = useHydrated() ? lastOpening() : undefined;
  if (!opening?.changes.every(({ key }) => isFor(key))) return null;

  function undo(): void {
    const left = undoOpening() ? "" : " What has changed since then is left as it is.";
    const kept = readState("owner") ? " The file's code may still be in History." : "";
    onUndo(`Opening the file is undone, and you can open it again.${left}${kept}`);
  }

  return (
    <div class="lab-row">
      <span class="lab-small" style="width: 100%; overflow-wrap: anywhere">
        Last opened: {opening.fileName}
      </span>
      <Button onClick={undo}>Undo</Button>
      <Button isQuiet onClick={forgetOpening}>
        Keep it
      </Button>
    </div>
  );
}
