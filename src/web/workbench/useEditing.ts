import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Draft, type Inheritance, openDraft } from "../storage/draft.ts";
import { useHydrated } from "../ui/useHydrated.ts";
import type { EditorHandle } from "./editor/CodeEditor.tsx";

const AFTER_RESET = "The starting code is back.";

/** An offer to bring back a text that has just been replaced. */
export interface Undo {
  message: string;
  source: string;
}

export interface Editing {
  /** Goes to the editor. */
  handle: RefObject<EditorHandle>;
  draft: Draft;
  source: string;
  isReady: boolean;
  undo?: Undo;
  edit(source: string): void;
  goToLine(line: number): void;
  /** Goes back to the starter, or to the text that is given. */
  reset(start?: string): void;
  restore(source: string): void;
}

/** The text of one editor. It is saved as it is typed. */
export function useEditing(starter: string, place: string, id: string, inherited?: Inheritance): Editing {
  const handle: Editing["handle"] = useRef(null);
  const draft = useMemo(() => openDraft(place, id, starter, inherited), [starter, place, id]);
  const savedAtFirst = useMemo(draft.source, [draft]);
  const isReady = useHydrated();
  const [undo, setUndo] = useState<Undo>();

  // By now the editor has reported any text that was typed before the scripts arrived.
  useLayoutEffect(() => {
    if (savedAtFirst === starter || draft.source() === savedAtFirst) return;
    setUndo({ message: "You began typing before your saved code had loaded.", source: savedAtFirst });
  }, []);

  return {
    handle,
    draft,
    source: isReady ? draft.source() : starter,
    isReady,
    // The offer to undo goes if its text has left the history, as when the work is cleared from this browser.
    undo: draft.versions().some(({ source }) => source === undo?.source) ? undo : undefined,
    goToLine: (line) => handle.current?.focusLine(line),
    edit(source: string): void {
      draft.edit(source);
      setUndo((offer) => (offer?.message === AFTER_RESET ? undefined : offer));
    },
    reset(start: string = starter): void {
      const source = draft.source();
      if (source === start) return;
      draft.replace(start, "reset");
      setUndo({ message: AFTER_RESET, source });
    },
    restore(source: string): void {
      draft.replace(source, "restore");
      setUndo(undefined);
      handle.current?.focusLine(1);
    },
  };
}
