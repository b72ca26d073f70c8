import { signal } from "@preact/signals";
import esbuildUrl from "esbuild-wasm/esbuild.wasm?url";
import quickJsUrl from "../../../build/engine.wasm?url";

/** A download that brings nothing for this long has failed. */
export const STALL_MS = 30_000;

// The sizes only scale the progress bar. A compressed response does not say how long it will be.
const FILES = {
  quickJs: { url: quickJsUrl, roughBytes: 530_000 },
  esbuild: { url: esbuildUrl, roughBytes: 14_000_000 },
};
type Name = keyof typeof FILES;

export class DownloadError extends Error {
  constructor(cause?: unknown) {
    super("Part of this page could not be downloaded. See that you are online, then try again.", { cause });
  }
}

/** From 0 to 1, for each download under way. */
export const downloadProgress = signal<Partial<Record<Name, number>>>({});

async function download(name: Name): Promise<WebAssembly.Module> {
  const { url, roughBytes } = FILES[name];
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let bytes = 0;

  function report(share: number | undefined): void {
    clearTimeout(timer);
    if (share !== undefined) timer = setTimeout(() => stall.abort(), STALL_MS);
    downloadProgress.value = { ...downloadProgress.peek(), [name]: share };
  }

  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream): void {
      bytes += chunk.length;
      report(Math.min(bytes / roughBytes, 0.99));
      stream.enqueue(chunk);
    },
  });
  try {
    report(0);
    const response = await fetch(url, { signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`${url} gave status ${response.status}.`);
    // Not every static host knows this type, and compiling needs it.
    const headers = { "Content-Type": "application/wasm" };
    return await WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
  } catch (error) {
    throw new DownloadError(error);
  } finally {
    report(undefined);
  }
}

/** Loads each key once. A failure is forgotten, so asking again tries again. */
export function loadOnce<Key, T>(load: (key: Key) => Promise<T>): (key: Key) => Promise<T> {
  const loads = new Map<Key, Promise<T>>();
  return (key) => {
    const known = loads.get(key);
    if (known) return known;
    const started = load(key);
    loads.set(key, started);
    started.catch(() => loads.delete(key));
    return started;
  };
}

export const wasmModule = loadOnce(download);
