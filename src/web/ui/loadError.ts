/** Says why a part of the page did not load. The network is blamed only when the site cannot be reached. */

import { messageOf } from "../../core/base/messageOf.ts";
import { RELEASE_FILE } from "../../core/protocol/release.ts";
import { href } from "./href.ts";

const NOT_DOWNLOADED = "Part of this page could not be downloaded.";
const SITE_AT_FAULT = `${NOT_DOWNLOADED} That is not your fault.`;
const PROBE_MS = 5000;
/** A script or another file that did not arrive, in the words of the three browsers and of Vite. */
const NOT_ARRIVED =
  /Failed to fetch|dynamically imported module|NetworkError|Importing a module script failed|^Load failed|Unable to preload/;

/** A failure to load, with a message that can be shown to the visitor. */
export class LoadError extends Error {}

/** A browser does not say why a download failed, so this asks for the one file that no offline copy holds. */
async function downloadError(cause: unknown): Promise<LoadError> {
  const signal = AbortSignal.timeout(PROBE_MS);
  const message = await fetch(href(`/${RELEASE_FILE}`), { cache: "no-store", signal }).then(
    () => SITE_AT_FAULT,
    () => `${NOT_DOWNLOADED} See that you are online.`,
  );
  return new LoadError(message, { cause });
}

/** Explains whatever was thrown while a part of the page was loaded or started. */
export async function loadError(cause: unknown): Promise<LoadError> {
  if (cause instanceof LoadError) return cause;
  // A worker whose script did not arrive gives an event with no message.
  const message = cause instanceof Event ? (cause as ErrorEvent).message : messageOf(cause);
  if (!message || NOT_ARRIVED.test(message)) return downloadError(cause);
  return new LoadError(`Stepwise itself went wrong. That is not your fault. (${message})`, { cause });
}

/** `loadError`, to pass to a promise's `catch`. */
export async function throwLoadError(cause: unknown): Promise<never> {
  throw await loadError(cause);
}

/** A file of the site. `watch` sees its bytes as they arrive. */
export async function fetchBytes(
  url: string,
  init: RequestInit,
  watch?: TransformStream,
): Promise<ArrayBuffer> {
  try {
    const response = await fetch(url, init);
    if (!response.ok) throw new LoadError(`${SITE_AT_FAULT} (The site answered ${response.status}.)`);
    return await (watch ? new Response(response.body?.pipeThrough(watch)) : response).arrayBuffer();
  } catch (error) {
    throw error instanceof LoadError ? error : await downloadError(error);
  }
}

export async function fetchJson<T>(url: string, init: RequestInit): Promise<T> {
  return new Response(await fetchBytes(url, init)).json().catch(throwLoadError);
}
