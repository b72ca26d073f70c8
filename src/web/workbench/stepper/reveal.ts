/** Scrolls a pane, and never the page, until the first match is in view. */
export function reveal(pane: HTMLElement | null, selector: string): void {
  const target = pane?.querySelector(selector)?.getBoundingClientRect();
  if (!pane || !target) return;
  const { top, bottom, height } = pane.getBoundingClientRect();
  const margin = Math.min(height / 8, 24);
  if (target.top < top + margin || target.bottom > bottom - margin)
    pane.scrollTop += target.top - top - Math.max((height - target.height) / 2, 0);
}
