/** What the worker asks of the site's host. */
import { sha256 } from "../../../core/base/hash.ts";
import {
  HASH_LENGTH,
  RELEASE_FILE,
  RELEASE_VERSION,
  type Release,
  type ReleaseFile,
} from "../../../core/protocol/release.ts";
import { STALL_MS, unlessStalled } from "../../engine/stall.ts";
import { addressOf } from "./scope.ts";

/** `unlisted` is a host that answers with something else, such as a sign-in page or another kind of site. */
export async function publishedRelease(waitMs = STALL_MS): Promise<Release | "unlisted" | "unreachable"> {
  try {
    const signal = AbortSignal.timeout(waitMs);
    const response = await fetch(addressOf(RELEASE_FILE), { cache: "no-cache", redirect: "manual", signal });
    if (response.status >= 500) return "unreachable";
    const release: Release | null = await response.json();
    return release?.version === RELEASE_VERSION ? release : "unlisted";
  } catch (error) {
    return error instanceof SyntaxError ? "unlisted" : "unreachable";
  }
}

type OnBytes = (soFar: number) => void;

function attempt(file: ReleaseFile, init: RequestInit, onBytes?: OnBytes): Promise<Response | undefined> {
  return unlessStalled(async (signal, counter) => {
    const response = await fetch(addressOf(file.path), { ...init, signal });
    const contents = await new Response(response.body?.pipeThrough(counter)).blob();
    if ((await sha256(await contents.arrayBuffer())).slice(0, HASH_LENGTH) !== file.hash) return undefined;
    const headers = new Headers(response.headers);
    // These described the transfer.
    for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
    return new Response(contents, { headers });
  }, onBytes);
}

/** Exactly this file, from the HTTP cache if it is there. Undefined when the host has something else. */
export async function download(
  file: ReleaseFile,
  priority: RequestPriority,
  onBytes?: OnBytes,
): Promise<Response | undefined> {
  const cached = await attempt(file, { priority, cache: "force-cache" }, onBytes);
  return cached ?? attempt(file, { priority, cache: "reload" }, onBytes);
}
