import { useLayoutEffect, useState } from "preact/hooks";

/** The address holds the lab, so a link within the page moves the focus and leaves the address alone. */
function moveWithinPage(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a[href^="#"]') : null;
  const target = document.getElementById(link?.getAttribute("href")?.slice(1) ?? "");
  if (!target) return;
  event.preventDefault();
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

/** What follows the `#` in the address. `onRead` hears of it before it is drawn. */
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
