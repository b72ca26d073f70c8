import type { Plugin } from "vite";

/**
 * WebKit runs a worker's entry a second time when a lazy chunk imports it, and the second copy, which has loaded
 * nothing, answers calls too. So in a worker that has lazy chunks, all that the entry imports is a chunk of its own.
 */
export function workerChunks(): Plugin {
  const entries = new Set<string>();
  let hasLazyChunks = false;
  const test = (id: string): boolean => hasLazyChunks && !entries.has(id);
  return {
    name: "worker-chunks",
    moduleParsed({ id, isEntry, dynamicallyImportedIds }) {
      if (isEntry) entries.add(id);
      hasLazyChunks ||= dynamicallyImportedIds.length > 0;
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { groups: [{ name: "shared", tags: ["$initial"], test }] },
    }),
  };
}
