/** What the build, the service worker and the page agree on. See docs/development/offline.md. */

export const WORKER_FILE = "sw.js";
export const RELEASE_FILE = "offline.json";
export const RELEASE_VERSION = 1;
/** A file's hash is this many hex digits of its SHA-256. */
export const HASH_LENGTH = 16;

/** Every file of a site as it was published. */
export interface Release {
  version: typeof RELEASE_VERSION;
  id: string;
  /** By path, such as `guess/index.html`. */
  files: Record<string, [hash: string, bytes: number]>;
}

export interface ReleaseFile {
  path: string;
  hash: string;
  bytes: number;
}

export function filesOf({ files }: Release): ReleaseFile[] {
  return Object.entries(files).map(([path, [hash, bytes]]) => ({ path, hash, bytes }));
}

export function fileIn(release: Release | undefined, path: string): ReleaseFile | undefined {
  const entry = release && Object.hasOwn(release.files, path) ? release.files[path] : undefined;
  return entry && { path, hash: entry[0], bytes: entry[1] };
}

/** From a page to the worker, with a port for answers. The two may be of different releases, so fields may only be added. */
export interface OfflineRequest {
  savesData: boolean;
  /** The visitor has pressed the button, so neither saving data nor an earlier refusal stands in the way. */
  isAsked: boolean;
  /** The page's release, once it has been told. The worker forgets a page that is left and come back to. */
  release?: string;
}

export interface OfflineStatus {
  /** `waiting` needs permission to download, `paused` needs the network, and `refused` needs storage space. */
  state: "saving" | "ready" | "waiting" | "paused" | "refused";
  /** From 0 to 1, while saving. */
  share?: number;
  /** The page's own release. */
  release?: string;
  /** The host has another release than the page's. */
  isOutdated?: boolean;
}
