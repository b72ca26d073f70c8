import { strToU8, zipSync } from "fflate";
import type { Lab } from "../../core/labs/lab.ts";
import { starterFiles } from "../../core/labs/starter.ts";
import { download } from "../ui/download.ts";
import { fetchLabPacks } from "./fetchLabPacks.ts";

export async function saveStarterZip(lab: Lab): Promise<void> {
  const files = Object.entries(starterFiles(lab, await fetchLabPacks(lab)));
  const zip = zipSync(Object.fromEntries(files.map(([path, text]) => [`${lab.id}/${path}`, strToU8(text)])));
  download(`${lab.id}-starter.zip`, new Uint8Array(zip), "application/zip");
}
