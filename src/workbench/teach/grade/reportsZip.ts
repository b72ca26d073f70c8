import { strToU8, Zip, ZipDeflate } from "fflate";
import { reportFiles } from "../../../labs/reports/reportFiles.ts";
import type { Results } from "../../../labs/results.ts";
import { findSimilar } from "../../../labs/similarity.ts";
import type { Pack } from "../../../packs/pack.ts";

const FILES_BETWEEN_PAUSES = 25;

/** The files that `stepwise grade` writes, packed one at a time so that the page stays alive. */
export async function reportsZip(results: Results, packs: ReadonlyMap<string, Pack>): Promise<Blob> {
  const parts: BlobPart[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(new Uint8Array(part));
  });
  let packed = 0;
  for (const [path, text] of reportFiles(results, await findSimilar(results, packs))) {
    const entry = new ZipDeflate(path);
    zip.add(entry);
    entry.push(strToU8(text), true);
    if (++packed % FILES_BETWEEN_PAUSES === 0) await new Promise((resume) => setTimeout(resume));
  }
  zip.end();
  return new Blob(parts);
}
