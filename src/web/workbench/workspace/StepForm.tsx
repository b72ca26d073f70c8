import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  class: string;
  onSend(): void;
  onCancel(): void;
  children: ComponentChildren;
}

/** A form under a step. It takes the focus, and Escape closes it and nothing else. */
export function StepForm({ onSend, onCancel, children, ...props }: Props): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    form.current?.scrollIntoView({ block: "nearest", behavior: "instant" });
    const first = form.current?.querySelector("input");
    first?.focus();
    first?.select();
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    onSend();
  }
  function cancelAtEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    onCancel();
  }

  return (
    <form class={props.class} ref={form} onSubmit={submit} onKeyDown={cancelAtEscape}>
      {children}
    </form>
  );
}
