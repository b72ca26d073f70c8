import type { FunctionComponent, JSX } from "preact";
import { useLoaded } from "../ui/useLoaded.ts";
import { Retry } from "./Waiting.tsx";

const loads: (() => Promise<unknown>)[] = [];

/** A component that no page shows at first, so its script is fetched later. Once that is here, it is drawn at once. */
export function lazy<Props extends object>(
  fetchIt: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> & { load(): Promise<unknown> } {
  let Loaded: FunctionComponent<Props> | undefined;
  const load = async (): Promise<unknown> => (Loaded ??= await fetchIt());
  loads.push(load);

  function Lazy(props: Props): JSX.Element | null {
    const { failure, retry } = useLoaded(load);
    if (Loaded) return <Loaded {...props} />;
    return failure ? <Retry message={failure} onRetry={retry} /> : null;
  }
  return Object.assign(Lazy, { load });
}

/** Fetches every lazy component of the page ahead of need. A failure is left for its first use to meet. */
export function loadLazyParts(): Promise<unknown> {
  return Promise.allSettled(loads.map((load) => load()));
}
