import type { JSX } from "preact";
import { fetchPack } from "../engine/packs.ts";
import { Retry } from "../engine/Waiting.tsx";
import { useLoaded } from "../ui/useLoaded.ts";
import { AnyWorkbench } from "./AnyWorkbench.tsx";
import { exerciseViewOf } from "./exerciseView.ts";

/** The workbench of an added exercise. Its pack is fetched, since the page was built without it. */
export function AddedWorkbench({ id }: { id: string }): JSX.Element {
  const { value, failure, retry } = useLoaded(async () => exerciseViewOf(await fetchPack(id)));
  if (value) return <AnyWorkbench exercise={value} />;
  if (!failure) return <p>Opening the editor…</p>;
  return <Retry message={`The exercise could not be opened. ${failure}`} onRetry={retry} />;
}
