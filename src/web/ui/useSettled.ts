import { useEffect, useState } from "preact/hooks";

const QUIET_MS = 400;

/** The value as it was at the last pause, so that typing a comment does not mark the whole class at each key. */
export function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), QUIET_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
