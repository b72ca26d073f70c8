import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { memoize } from "../../core/base/memoize.ts";
import { COMPRESSED_DIR, compress, type Encoding, hashOf, storedName } from "./compress.ts";

/** One file's contents. Each encoding is made once, however many visitors ask for it at the same moment. */
export interface Body {
  etag: string;
  encoded(encoding: Encoding | undefined): Promise<Buffer>;
}

export function bodyOf(contents: Buffer, store: string = COMPRESSED_DIR): Body {
  const hash = hashOf(contents);
  const compressed = memoize((encoding: Encoding) => compress(contents, encoding));
  // A miss is not remembered: after `npm start`, the build's smaller files arrive while the site is served.
  const fromBuild = memoize((name: string, forget) => readFile(join(store, name)).catch(() => void forget()));

  return {
    etag: `W/"${hash.slice(0, 16)}"`,
    async encoded(encoding) {
      if (!encoding) return contents;
      const built = encoding === "br" && (await fromBuild(storedName(hash)));
      return built || compressed(encoding);
    },
  };
}

/** Keeps each file in memory until it changes on disk, so a rebuild needs no restart. Undefined if it is no file. */
export function fileBodies(): (path: string) => Promise<Body | undefined> {
  const known = new Map<string, { version: string; body: Promise<Body> }>();
  return async (path) => {
    const stats = await stat(path).catch(() => undefined);
    if (!stats?.isFile()) return undefined;
    const version = `${stats.size} ${stats.ctimeMs}`;
    let entry = known.get(path);
    if (entry?.version !== version) {
      entry = { version, body: readFile(path).then((contents) => bodyOf(contents)) };
      known.set(path, entry);
      entry.body.catch(() => known.delete(path));
    }
    return entry.body;
  };
}
