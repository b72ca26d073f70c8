import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

/** Its contents are made only when it is opened, since a page may hold hundreds. */
export function Fold(props: { summary: ComponentChildren; contents(): ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="graded-fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.summary}</summary>
      {isOpen && props.contents()}
    </details>
  );
}
