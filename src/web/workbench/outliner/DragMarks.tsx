import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Drag } from "./useDragging.ts";

/** What is being dragged, and where it would land. It alone is drawn again as the pointer moves. */
export function DragMarks({ drag: { value: drag } }: { drag: Signal<Drag | undefined> }): JSX.Element | null {
  const ghost = useRef<HTMLDivElement>(null);
  // As a popover it is above every pane, and none can clip it.
  useLayoutEffect(() => ghost.current?.showPopover(), [!drag]);
  if (!drag) return null;
  const { x, y, label, landing } = drag;
  return (
    <div aria-hidden="true">
      {landing && (
        <div
          class="pi-landing"
          style={{ top: `${landing.top}px`, height: `${landing.height}px`, "--depth": landing.depth }}
        />
      )}
      <div class="pi-ghost" popover="manual" ref={ghost} style={{ left: `${x}px`, top: `${y}px` }}>
        {label || "An empty step"}
      </div>
    </div>
  );
}
