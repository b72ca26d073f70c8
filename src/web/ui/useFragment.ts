import { useLayoutEffect, useState } from "preact/hooks";

/** The fragment holds the page's content, such as a lab, so a link to `#hand-in` must not replace it. */
function moveWithinPage(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a[href^="#"]') : null;
  const target = document.getElementById(link?.getAttribute("href")?.slice(1) ?? "");
  if (!target) return;
  event.preventDefault();
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

/** What follows the `#` in the address. `onRead` is called with it before the next render. */
export function useFragment(onRead?: (fragment: string) => void): string {
  const [fragment, setFragment] = useState("");
  useLayoutEffect(() => {
    function read(): void {
      const text = location.hash === "#main" ? "" : location.hash.slice(1);
      onRead?.(text);
      setFragment(text);
    }
    read();
    window.addEventListener("hashchange", read);
    document.addEventListener("click", moveWithinPage);
    return () => {
      window.removeEventListener("hashchange", read);
      document.removeEventListener("click", moveWithinPage);
    };
  }, []);
  return fragment;
}
