import { useEffect, useState } from "preact/hooks";
import { loadError } from "./loadError.ts";

export interface Loaded<T> {
  value?: T;
  /** Why it could not be loaded, for the reader. */
  failure?: string;
  retry(): void;
}

/** The result of `load`, which runs once the component is shown, and again when `key` changes. */
export function useLoaded<T>(load: () => Promise<T>, key?: unknown): Loaded<T> {
  const [state, setState] = useState<Omit<Loaded<T>, "retry">>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isWanted = true;
    setState({});
    void load()
      .then(
        (value) => ({ value }),
        async (error) => ({ failure: (await loadError(error)).message }),
      )
      .then((loaded) => isWanted && setState(loaded));
    return () => {
      isWanted = false;
    };
  }, [key, tries]);
  return { ...state, retry: () => setTries(tries + 1) };
}
