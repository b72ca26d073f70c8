import { signal } from "@preact/signals";
import esbuildUrl from "esbuild-wasm/esbuild.wasm?url";
import quickJsUrl from "../../../build/engine.wasm?url";
import { memoize } from "../../core/base/memoize.ts";
import { fetchBytes, throwLoadError } from "../ui/loadError.ts";
import { loadSmallFiles } from "./background.ts";
import { unlessStalled } from "./stall.ts";

// The sizes only scale the progress bar. A compressed response does not say how long it will be.
const FILES = {
  quickJs: { url: quickJsUrl, roughBytes: 530_000 },
  esbuild: { url: esbuildUrl, roughBytes: 14_000_000 },
};
type Name = keyof typeof FILES;

/** From 0 to 1, for each download under way. */
export const downloadProgress = signal<Partial<Record<Name, number>>>({});

const arrived = new Set<Name>();

export function hasWasm(name: Name): boolean {
  return arrived.has(name);
}

async function download(name: Name): Promise<WebAssembly.Module> {
  if (name === "esbuild") await loadSmallFiles();
  const { url, roughBytes } = FILES[name];
  function report(share: number | undefined): void {
    downloadProgress.value = { ...downloadProgress.peek(), [name]: share };
  }
  try {
    report(0);
    const wasm = await unlessStalled(
      (signal, counter) => fetchBytes(url, { signal }, counter),
      (bytes) => report(Math.min(bytes / roughBytes, 0.99)),
    );
    const module = await WebAssembly.compile(wasm).catch(throwLoadError);
    arrived.add(name);
    return module;
  } finally {
    report(undefined);
  }
}

/** Loads each key once. A failure is forgotten, so asking again tries again. */
export function loadOnce<Key, T>(load: (key: Key) => Promise<T>): (key: Key) => Promise<T> {
  return memoize((key, forget) => {
    const started = load(key);
    started.catch(forget);
    return started;
  });
}

export const wasmModule = loadOnce(download);
