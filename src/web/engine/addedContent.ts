import {
  NOTHING_OWN,
  OWN_LIST_FILE,
  OWN_LIST_VERSION,
  type OwnList,
} from "../../core/protocol/addedContent.ts";
import { href } from "../ui/href.ts";
import { fetchJson } from "../ui/loadError.ts";
import { useLoaded } from "../ui/useLoaded.ts";

export async function fetchOwnList(): Promise<OwnList> {
  // A lab that was published a minute ago must not be missed for a host's long cache time.
  const list = await fetchJson<OwnList>(href(`/${OWN_LIST_FILE}`), { cache: "no-cache" });
  if (list.version !== OWN_LIST_VERSION) throw new Error(`${OWN_LIST_FILE} is from another release.`);
  return list;
}

/** Empty until it arrives. */
export function useOwnList(): OwnList {
  return useLoaded(fetchOwnList).value ?? NOTHING_OWN;
}
