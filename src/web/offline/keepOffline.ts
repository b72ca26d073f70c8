/** Starts the service worker, and asks it from time to time to bring the saved site up to date. */
import { type OfflineRequest, type OfflineStatus, WORKER_FILE } from "../../core/protocol/release.ts";
import { downloadProgress } from "../engine/downloads.ts";
import { href } from "../ui/href.ts";
import { savesData } from "../ui/savesData.ts";
import { saveButton, showStatus } from "./offlineView.ts";

const BUSY_MS = 1000;
/** A browser stops a worker that no page speaks to, even in the middle of a download. */
const UNFINISHED_MS = 30_000;
const SETTLED_MS = 5 * 60_000;

const request: OfflineRequest = { savesData: savesData(), isAsked: false };
let timer: ReturnType<typeof setTimeout> | undefined;
let port: MessagePort | undefined;

function syncIn(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(sync, ms);
}

/** Not `serviceWorker.ready`, which may give the worker of a site in a folder above this one. */
async function activeWorker(): Promise<ServiceWorker | null> {
  const registration = await navigator.serviceWorker.register(href(`/${WORKER_FILE}`));
  const coming = registration.installing ?? registration.waiting;
  while (!registration.active && coming && coming.state !== "redundant")
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  return registration.active;
}

function receive({ data: status }: MessageEvent<OfflineStatus>): void {
  request.release ??= status.release;
  showStatus(status);
  if (status.state === "saving" || status.state === "paused") return;
  request.isAsked = false;
  syncIn(SETTLED_MS);
}

async function sync(): Promise<void> {
  if (Object.values(downloadProgress.peek()).some((share) => share !== undefined)) return syncIn(BUSY_MS);
  const mayDownload = request.isAsked || !request.savesData;
  if (!mayDownload && !navigator.serviceWorker.controller) return showStatus({ state: "waiting" });
  syncIn(UNFINISHED_MS);
  // Where service workers are turned off, the site works online and says nothing.
  const worker = await activeWorker().catch(() => null);
  const channel = new MessageChannel();
  port?.close();
  port = channel.port1;
  port.onmessage = receive;
  worker?.postMessage(request, [channel.port2]);
}

saveButton.addEventListener("click", () => {
  request.isAsked = true;
  void sync();
});
addEventListener("online", sync);
document.addEventListener("visibilitychange", () => document.hidden || sync());
void sync();
