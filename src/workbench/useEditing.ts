import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Draft, openDraft, unsavedDraft } from "./storage/draft.ts";
import { useHydrated } from "./useHydrated.ts";

/** An offer to bring back a text that has just been replaced. */
export interface Undo {
  message: string;
  source: string;
}

export interface Editing {
  /** Goes on an element that holds the editor. */
  root: RefObject<HTMLElement>;
  /** Goes to the editor. */
  handle: RefObject<{ focusLine(line: number): void }>;
  draft: Draft;
  source: string;
  isReady: boolean;
  undo?: Undo;
  goToLine(line: number): void;
  reset(): void;
  restore(source: string): void;
}

/** The text of one editor. It is saved as it is typed, if it has a place. */
export function useEditing(starter: string, place: string | undefined, id: string): Editing {
  const root = useRef<HTMLElement>(null);
  const handle: Editing["handle"] = useRef(null);
  const draft = useMemo(
    () => (place === undefined ? unsavedDraft(starter) : openDraft(place, id, starter)),
    [starter, place, id],
  );
  const savedAtFirst = useMemo(draft.source, [draft]);
  const isReady = useHydrated();
  const [undo, setUndo] = useState<Undo>();

  // The built page's textarea takes text before any script has arrived.
  useLayoutEffect(() => {
    const typed = root.current?.querySelector("textarea")?.value;
    if (!typed || typed === starter || typed === savedAtFirst) return;
    draft.edit(typed);
    if (savedAtFirst === starter) return;
    setUndo({ message: "You began typing before your saved code had loaded.", source: savedAtFirst });
  }, []);

  return {
    root,
    handle,
    draft,
    source: isReady ? draft.source() : starter,
    isReady,
    // Work that was cleared from this browser must not live on in an offer.
    undo: place === undefined || draft.versions().length > 0 ? undo : undefined,
    goToLine: (line) => handle.current?.focusLine(line),
    reset(): void {
      const source = draft.source();
      if (source === starter) return;
      draft.replace(starter, "reset");
      setUndo({ message: "The starting code is back.", source });
    },
    restore(source: string): void {
      draft.replace(source, "restore");
      setUndo(undefined);
      handle.current?.focusLine(1);
    },
  };
}
