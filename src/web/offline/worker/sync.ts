import type { OfflineRequest, OfflineStatus } from "../../../core/protocol/release.ts";
import { fill } from "./fill.ts";
import { publishedRelease } from "./host.ts";
import { worker } from "./scope.ts";
import { hasGivenUp, pinTab, releaseCalled, releaseOfTab, unsavedFiles, wholeRelease } from "./store.ts";

/** Brings the saved site up to date, as far as it may. Gives how things then stand. */
export async function sync(
  tab: string,
  request: OfflineRequest,
  onProgress: (status: OfflineStatus) => void,
): Promise<OfflineStatus> {
  const published = await publishedRelease();
  const isOnline = typeof published === "object";
  const newest = isOnline ? published : await wholeRelease();
  if (!newest) return { state: "paused" };

  // On a first visit the page loaded before the worker started, so its tab has no release yet.
  const pinned = (await releaseOfTab(tab)) ?? (await releaseCalled(request.release)) ?? newest;
  await pinTab(tab, pinned);
  await worker.clients.claim();

  const release = request.release ?? pinned.id;
  const isMissingFiles = (await unsavedFiles(newest)).length > 0;
  if (!isOnline) return { release, state: isMissingFiles ? "paused" : "ready" };

  const about = { release, isOutdated: release !== newest.id };
  if (isMissingFiles && !request.isAsked) {
    if (await hasGivenUp(newest)) return { ...about, state: "refused" };
    if (request.savesData) return { ...about, state: "waiting" };
  }
  return { ...about, state: await fill(newest, (share) => onProgress({ ...about, state: "saving", share })) };
}
