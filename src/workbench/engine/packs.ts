import { href } from "../../components/lib/href.ts";
import { PACK_VERSION, type Pack } from "../../packs/pack.ts";
import { DownloadError, loadOnce } from "./downloads.ts";

async function download(id: string): Promise<Pack> {
  try {
    const response = await fetch(href(`/packs/${id}.json`));
    if (!response.ok) throw new Error(`The pack ${id} gave status ${response.status}.`);
    return await response.json();
  } catch (error) {
    throw new DownloadError(error);
  }
}

export const fetchPack = loadOnce(async (id: string): Promise<Pack> => {
  const pack = await download(id);
  // A tab can stay open while the site is replaced by a newer release.
  if (pack.version !== PACK_VERSION) {
    throw new Error("This site has been updated since you opened the page. Reload the page to go on.");
  }
  return pack;
});
