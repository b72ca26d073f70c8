import { strToU8, Zip, ZipDeflate } from "fflate";
import type { Pack } from "../../../core/exercises/pack.ts";
import { reportFiles } from "../../../core/grading/reports/reportFiles.ts";
import type { Results } from "../../../core/grading/results.ts";
import { findSimilar } from "../../../core/grading/similarity.ts";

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
