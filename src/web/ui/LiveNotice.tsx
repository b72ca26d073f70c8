import type { ComponentChildren, JSX } from "preact";

interface Props {
  children: ComponentChildren;
  /** A button that follows the words, such as Undo. */
  offer?: JSX.Element;
}

/** A notice that a screen reader announces. The live region is there even while it has nothing to say. */
export function LiveNotice({ children, offer }: Props): JSX.Element {
  const contents = offer ? [children, " ", offer] : children;
  return <div aria-live="polite">{contents && <p class="lab-notice">{contents}</p>}</div>;
}
