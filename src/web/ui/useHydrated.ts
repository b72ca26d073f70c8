import { useLayoutEffect, useState } from "preact/hooks";

/** False in the built page and in the first render, which has to match it. */
export function useHydrated(): boolean {
  const [isHydrated, setHydrated] = useState(false);
  useLayoutEffect(() => setHydrated(true), []);
  return isHydrated;
}
