import { useEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  value?: T;
  hasFailed: boolean;
  retry(): void;
}

/** The result of `load`, which runs once the component is shown, and again when `key` changes. */
export function useLoaded<T>(load: () => Promise<T>, key?: unknown): Loaded<T> {
  const [state, setState] = useState<{ value?: T; hasFailed: boolean }>({ hasFailed: false });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isWanted = true;
    setState({ hasFailed: false });
    load().then(
      (value) => isWanted && setState({ value, hasFailed: false }),
      () => isWanted && setState({ hasFailed: true }),
    );
    return () => {
      isWanted = false;
    };
  }, [key, tries]);
  return { ...state, retry: () => setTries(tries + 1) };
}
