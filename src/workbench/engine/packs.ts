import { href } from "../../components/lib/href.ts";
import type { Pack } from "../../packs/pack.ts";
import { DownloadError, loadOnce } from "./downloads.ts";

export const fetchPack = loadOnce(async (id: string): Promise<Pack> => {
  try {
    const response = await fetch(href(`/packs/${id}.json`));
    if (!response.ok) throw new Error(`The pack ${id} gave status ${response.status}.`);
    return await response.json();
  } catch (error) {
    throw new DownloadError(error);
  }
});
