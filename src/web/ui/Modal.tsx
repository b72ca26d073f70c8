import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import "./modal.css";

interface Props {
  title: string;
  isWide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

export function Modal({ title, isWide, onClose, children }: Props): JSX.Element {
  const heading = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // Back takes it away without closing it, and the browser then gives the focus to nothing.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog class="staff-modal" data-wide={isWide} ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <div class="staff-heading">
        <h2 id={heading}>
          <bdi>{title}</bdi>
        </h2>
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </div>
      {children}
    </dialog>
  );
}
