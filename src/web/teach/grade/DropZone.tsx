import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PickFiles } from "../../ui/PickFiles.tsx";
import type { Given } from "./files.ts";

interface Props {
  label: string;
  disabled: boolean;
  onFiles(files: Given[]): void;
}

/** A file that misses the box would otherwise be opened in place of the page. */
function ignoreMiss(event: DragEvent): void {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

export function DropZone({ label, disabled, onFiles }: Props): JSX.Element {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const shown = new AbortController();
    for (const type of ["dragover", "drop"] as const)
      window.addEventListener(type, ignoreMiss, { signal: shown.signal });
    return () => shown.abort();
  }, []);

  function drop({ dataTransfer }: DragEvent): void {
    setOver(false);
    // The items are gone once this handler returns.
    const files = [...(dataTransfer?.items ?? [])].flatMap<Given>(
      (item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? [],
    );
    if (!disabled && files.length > 0) onFiles(files);
  }

  return (
    <fieldset
      class="grade-drop"
      aria-label={label}
      disabled={disabled}
      data-over={isOver && !disabled}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      <strong>{label}</strong>
      <span class="lab-small">Your LMS's zip, a folder, or the students' hand-in files.</span>
      <div class="lab-row">
        <PickFiles label="Choose a zip or files…" kind="many" isPrimary onFiles={onFiles} />
        <PickFiles label="Choose a folder…" kind="folder" onFiles={onFiles} />
      </div>
    </fieldset>
  );
}
