import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button.tsx";
import { useHydrated } from "./useHydrated.ts";

interface Props {
  label: string;
  kind?: "one" | "many" | "folder";
  isPrimary?: boolean;
  /** Such as ".json". */
  accept?: string;
  onFiles(files: File[]): void;
}

/** A button that asks for files, and leaves the reading of them to the caller. */
export function PickFiles({ label, kind = "one", isPrimary, accept, onFiles }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);

  function take(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0 || kind === "folder") onFiles(files);
  }

  function ask(): void {
    if (!picker.current) return;
    picker.current.webkitdirectory = kind === "folder";
    picker.current.click();
  }

  return (
    <>
      <Button isPrimary={isPrimary} disabled={!useHydrated()} onClick={ask}>
        {label}
      </Button>
      <input
        type="file"
        hidden
        accept={accept}
        multiple={kind === "many"}
        ref={picker}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
