import { zipSync } from "fflate";
import type { Lab } from "../../core/labs/lab.ts";
import { starterFolder } from "../../core/labs/starter.ts";
import { download } from "../ui/download.ts";
import { fetchLabPacks } from "./fetchLabPacks.ts";

export async function saveStarterZip(lab: Lab): Promise<void> {
  const files = starterFolder(lab, await fetchLabPacks(lab));
  const zip = zipSync(Object.fromEntries(files.map(([path, bytes]) => [`${lab.id}/${path}`, bytes])));
  download(`${lab.id}-starter.zip`, new Uint8Array(zip), "application/zip");
}
