import type { ComponentChildren, JSX } from "preact";

/** A notice that a screen reader announces. The live region is there even while it has nothing to say. */
export function LiveNotice({ children }: { children: ComponentChildren }): JSX.Element {
  return <div aria-live="polite">{children && <p class="lab-notice">{children}</p>}</div>;
}
