import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { useCallback } from "preact/hooks";
import { Button } from "./Button.tsx";
import "./dialog.css";

interface Props {
  /** Its name for a screen reader, and its heading unless `heading` is given. */
  title: string;
  heading?: ComponentChildren;
  /** More controls, beside the Close button. */
  tools?: ComponentChildren;
  /** A question has no heading and no Close button, since its own buttons answer it. */
  isQuestion?: boolean;
  class?: string;
  /** Asked at Escape and at the Close button. */
  mayClose?(): boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A ref, so that the dialog is open before its contents' layout effects measure or scroll anything. */
function open(dialog: HTMLDialogElement | null): () => void {
  const opener = document.activeElement;
  dialog?.showModal();
  // If what holds it is hidden, as by Back, it would go on blocking the page unseen.
  const hiding = new ResizeObserver(() => dialog?.offsetWidth || dialog?.close());
  if (dialog) hiding.observe(dialog);
  return () => {
    hiding.disconnect();
    // The browser gives the focus back only when a dialog closes. One that Back removes is still open.
    if (dialog?.open && opener instanceof HTMLElement)
      queueMicrotask(() => opener.focus({ preventScroll: true }));
  };
}

/** A modal dialog, open for as long as it is rendered and shown. */
export function Dialog({ title, mayClose = () => true, ...props }: Props): JSX.Element {
  // Preact stores a ref's clean-up on the function itself, so two open dialogs must not share one.
  const ref = useCallback((dialog: HTMLDialogElement | null) => open(dialog), []);
  function close({ currentTarget }: TargetedEvent<HTMLElement>): void {
    if (mayClose()) currentTarget.closest("dialog")?.close();
  }
  return (
    <dialog
      ref={ref}
      class={`dialog ${props.class ?? ""}`}
      role={props.isQuestion ? "alertdialog" : undefined}
      aria-label={title}
      onCancel={(event) => mayClose() || event.preventDefault()}
      onClose={props.onClose}
    >
      {!props.isQuestion && (
        <header>
          {props.heading ?? (
            <h2>
              <bdi>{title}</bdi>
            </h2>
          )}
          <div class="dialog-buttons cluster">
            {props.tools}
            <Button onClick={close}>Close</Button>
          </div>
        </header>
      )}
      {props.children}
    </dialog>
  );
}
