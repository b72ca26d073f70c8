import { PACK_VERSION, type Pack } from "../../core/exercises/pack.ts";
import { type PackJson, readPack } from "../../core/exercises/packJson.ts";
import { href } from "../ui/href.ts";
import { fetchJson, LoadError } from "../ui/loadError.ts";
import { goesFirst } from "./background.ts";
import { loadOnce } from "./downloads.ts";
import { STALL_MS } from "./stall.ts";

const fetchSitePack = loadOnce(async (id: string): Promise<Pack> => {
  const signal = AbortSignal.timeout(STALL_MS);
  const pack = await goesFirst(fetchJson<PackJson>(href(`/packs/${id}.json`), { signal }));
  // A tab can stay open while the site is replaced by a newer release.
  if (pack.version !== PACK_VERSION) {
    throw new LoadError("This site has been updated since you opened the page. Reload the page to go on.");
  }
  return readPack(pack);
});

let inlinePacks: readonly Pack[] = [];

/** The packs that came in the lab on show. They replace any others, since two labs may use one id. */
export function setInlinePacks(packs: readonly Pack[]): void {
  inlinePacks = packs;
}

export async function fetchPack(id: string): Promise<Pack> {
  return inlinePacks.find((pack) => pack.id === id) ?? fetchSitePack(id);
}
