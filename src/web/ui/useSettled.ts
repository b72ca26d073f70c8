import { useEffect, useState } from "preact/hooks";

const QUIET_MS = 400;

/** The value as it was at the last pause in its changes, so that costly work does not run at every key. */
export function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), QUIET_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
