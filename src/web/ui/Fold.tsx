import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  summary: ComponentChildren;
  contents(): ComponentChildren;
  startsOpen?: boolean;
}

/** A `details` whose contents are rendered only while it is open, since a page may hold hundreds. */
export function Fold(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(props.startsOpen ?? false);
  return (
    <details class="graded-fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.summary}</summary>
      {isOpen && props.contents()}
    </details>
  );
}
