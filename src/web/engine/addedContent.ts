import {
  ADDED_CONTENT_FILE,
  ADDED_CONTENT_VERSION,
  type AddedContent,
  NOTHING_ADDED,
} from "../../core/protocol/addedContent.ts";
import { href } from "../ui/href.ts";
import { fetchJson } from "../ui/loadError.ts";
import { useLoaded } from "../ui/useLoaded.ts";

export async function fetchAddedContent(): Promise<AddedContent> {
  // A lab that was published a minute ago must not be missed for a host's long cache time.
  const list = await fetchJson<AddedContent>(href(`/${ADDED_CONTENT_FILE}`), { cache: "no-cache" });
  if (list.version !== ADDED_CONTENT_VERSION)
    throw new Error(`${ADDED_CONTENT_FILE} is from another release.`);
  return list;
}

/** Empty until it arrives. */
export function useAddedContent(): AddedContent {
  return useLoaded(fetchAddedContent).value ?? NOTHING_ADDED;
}
