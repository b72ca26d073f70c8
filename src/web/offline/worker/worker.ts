/**
 * The service worker. It holds no list of files, so an old worker can serve a new release. A new worker waits for
 * every tab to close: with `skipWaiting`, Chromium can lose a navigation that comes during the change-over.
 */

import type { OfflineRequest, OfflineStatus } from "../../../core/protocol/release.ts";
import { answer } from "./answer.ts";
import { noteRequest } from "./quiet.ts";
import { pathOf, worker } from "./scope.ts";
import { sync } from "./sync.ts";

worker.addEventListener("message", (event) => {
  const tell = (status: OfflineStatus): void => event.ports[0]?.postMessage(status);
  const status = sync(event.source.id, event.data as OfflineRequest, tell);
  event.waitUntil(status.then(tell, () => tell({ state: "refused" })));
});

worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (path === undefined || /^api(\/|$)/.test(path) || !["GET", "HEAD"].includes(event.request.method))
    return;
  const response = answer(event, path);
  noteRequest(response);
  event.respondWith(response);
});
