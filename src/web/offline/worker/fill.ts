import pLimit from "p-limit";
import { filesOf, type Release, type ReleaseFile } from "../../../core/protocol/release.ts";
import { download } from "./host.ts";
import { whenQuiet } from "./quiet.ts";
import { giveUp, markWhole, saveFile, sweep, unsavedFiles } from "./store.ts";

const LARGE_BYTES = 1_000_000;
const AT_ONCE = 4;

type Outcome = "ready" | "paused" | "refused";
type OnShare = (share: number) => void;
const sizeOf = (files: ReleaseFile[]): number => files.reduce((sum, { bytes }) => sum + bytes, 0);

async function saveAll(release: Release, onShare: OnShare): Promise<Outcome> {
  const files = (await unsavedFiles(release)).sort((a, b) => b.bytes - a.bytes);
  const total = sizeOf(filesOf(release));
  let done = total - sizeOf(files);
  let percent = -1;
  let failure: Outcome | undefined;

  async function save(file: ReleaseFile): Promise<void> {
    if (failure) return;
    await whenQuiet();
    let counted = 0;
    const response = await download(file, "low", (bytes) => {
      done += bytes - counted;
      counted = bytes;
      const now = Math.floor((100 * done) / total);
      if (now > percent) onShare(done / total);
      percent = now;
    }).catch(() => undefined);
    if (!response) failure ??= "paused";
    else await saveFile(file, response).catch(() => (failure = "refused"));
  }

  // Small files go first, so that no page has to fetch one while a large download fills the line.
  await pLimit(AT_ONCE).map(
    files.filter(({ bytes }) => bytes <= LARGE_BYTES),
    save,
  );
  // The page may itself be fetching a large file. Asking for one at a time joins that download, or yields to it.
  for (const file of files.filter(({ bytes }) => bytes > LARGE_BYTES)) await save(file);
  if (failure === "refused") await giveUp(release);
  if (failure) return failure;
  await markWhole(release);
  await sweep();
  return "ready";
}

const listeners = new Set<OnShare>();
const oneAtATime = pLimit(1);

/** Saves what is missing of a release. */
export function fill(release: Release, onShare: OnShare): Promise<Outcome> {
  listeners.add(onShare);
  const tellAll: OnShare = (share) => {
    for (const listener of listeners) listener(share);
  };
  // One at a time, so that two tabs download nothing twice and a sweep never meets a release half saved.
  return oneAtATime(saveAll, release, tellAll).finally(() => listeners.delete(onShare));
}
