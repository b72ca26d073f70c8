/** A press that moves less than this many pixels is a click. */
const SLOP = 6;
/** Within this many pixels of an edge, the view scrolls. */
const EDGE = 48;

export interface Point {
  x: number;
  y: number;
}

interface Follower {
  move(to: Point): void;
  /** Gets no point if the drag was given up. */
  end(at?: Point): void;
}

function scrollerOf(element: Element | null): Element {
  if (!element || element === document.body) return document.documentElement;
  const scrolls =
    element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === "auto";
  return scrolls ? element : scrollerOf(element.parentElement);
}

/** Scrolls towards an edge that the pointer is near, while `list` has more to show there. */
function scrollNear({ x, y }: Point, list: Element): void {
  const scroller = scrollerOf(list);
  const { top, bottom } =
    scroller === document.documentElement
      ? { top: 0, bottom: innerHeight }
      : scroller.getBoundingClientRect();
  const box = list.getBoundingClientRect();
  if (x < box.left || x > box.right) return;
  if (y < top + EDGE && box.top < top + EDGE) scroller.scrollBy({ top: -8, behavior: "instant" });
  if (y > bottom - EDGE && box.bottom > bottom - EDGE) scroller.scrollBy({ top: 8, behavior: "instant" });
}

/** Follows a mouse, pen or finger from a press. The browser's own drag and drop does not start from a touch everywhere. */
export function followDrag(press: PointerEvent, list: Element, follower: Follower): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let point: Point | undefined;

  function eachFrame(): void {
    if (!point || listening.signal.aborted) return;
    scrollNear(point, list);
    follower.move(point);
    requestAnimationFrame(eachFrame);
  }
  function onMove({ clientX: x, clientY: y, pointerId }: PointerEvent): void {
    if (pointerId !== press.pointerId) return;
    if (!point && Math.hypot(x - press.clientX, y - press.clientY) < SLOP) return;
    if (!point) requestAnimationFrame(eachFrame);
    point = { x, y };
  }
  function end(at?: Point): void {
    listening.abort();
    if (point) follower.end(at);
  }
  function onKey(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    end();
  }
  addEventListener("pointermove", onMove, options);
  addEventListener("pointerup", () => end(point), options);
  addEventListener("pointercancel", () => end(), options);
  addEventListener("keydown", onKey, options);
}
