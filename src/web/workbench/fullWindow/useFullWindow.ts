import { useEffect, useState } from "preact/hooks";

/**
 * Whether the workbench of this name fills the window, and a function that makes it do so. That is an entry in the
 * browser's history, at the same address, so Back leaves it and a reload comes back to it.
 */
export function useFullWindow(name: string): [isFull: boolean, fill: () => void] {
  const [isFull, setFull] = useState(false);
  const follow = (): void => setFull(history.state?.fullWindow === name);
  useEffect(() => {
    follow();
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [name]);

  function fill(): void {
    if (history.state?.fullWindow !== name) history.pushState({ fullWindow: name }, "");
    follow();
  }
  return [isFull, fill];
}
