const CONTROL = "button, a, summary, select, input";

function isUsable(control: Element): boolean {
  return control.getClientRects().length > 0 && !control.matches(":disabled");
}

function ancestorsOf({ parentElement }: Element): HTMLElement[] {
  return parentElement ? [parentElement, ...ancestorsOf(parentElement)] : [];
}

/** Tries to focus an element, lending it a `tabindex` if need be. Gives whether that worked. */
function focusFor(ancestor: HTMLElement): boolean {
  const isLent = !ancestor.hasAttribute("tabindex");
  if (isLent) ancestor.tabIndex = -1;
  ancestor.focus({ preventScroll: true });
  const hasFocus = document.activeElement === ancestor;
  const giveBack = (): void => ancestor.removeAttribute("tabindex");
  if (isLent && hasFocus) ancestor.addEventListener("blur", giveBack, { once: true });
  else if (isLent) giveBack();
  return hasFocus;
}

/**
 * When the focused control is removed, hidden or disabled, a screen reader starts again from the top of the page.
 * Unless its component has chosen a better place, this gives the focus to the control's nearest ancestor.
 */
export function keepFocus(): void {
  let held: { control: Element; ancestors: HTMLElement[] } | undefined;
  const changes = new MutationObserver(checkSoon);
  let frame = 0;

  function hold(): void {
    const control = document.activeElement;
    held = control?.matches(CONTROL) ? { control, ancestors: ancestorsOf(control) } : undefined;
    if (!held) changes.disconnect();
    else
      changes.observe(document.body, {
        subtree: true,
        childList: true,
        attributeFilter: ["hidden", "disabled"],
      });
  }

  function check(): void {
    if (held && !isUsable(held.control)) held.ancestors.some(focusFor);
    hold();
  }

  function checkSoon(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(check);
  }

  document.addEventListener("focusin", hold);
  document.addEventListener("focusout", checkSoon);
  hold();
}
