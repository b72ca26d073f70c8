/** Loads TypeScript with V8's code cache, since compiling its 9 MB takes longer than checking a file. */
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { cachedDataVersionTag } from "node:v8";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";
import type TypeScript from "typescript";
import { meteredTypeScript, TYPESCRIPT_FILE } from "./meteredTypeScript.ts";
import { readCached, writeCached } from "./userCache.ts";

const require = createRequire(import.meta.url);
const CHECKSUM_BYTES = 4;

export interface LoadedTypeScript {
  ts: typeof TypeScript;
  /** Present when there was no cache. Call it after some work, so that the functions which that ran are in it. */
  saveCache?(): void;
}

/** V8 does not look for damage in a cache, and would crash on it. */
function checksumOf(data: Buffer): Buffer {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(crc32(data));
  return checksum;
}

function soundCache(name: string): Buffer | undefined {
  const file = readCached(name);
  const data = file?.subarray(CHECKSUM_BYTES);
  return data && file?.subarray(0, CHECKSUM_BYTES).equals(checksumOf(data)) ? data : undefined;
}

export function loadTypeScript(): LoadedTypeScript {
  const filename = TYPESCRIPT_FILE;
  const source = `(function (module, require, __filename, __dirname) {${meteredTypeScript()}\n})`;
  // V8 tells one script from another by its length alone.
  const name = `typescript-${require("typescript/package.json").version}-${source.length}-${cachedDataVersionTag()}.v8`;
  const cachedData = soundCache(name);
  const script = new Script(source, { filename, cachedData });
  const module = { exports: {} as typeof TypeScript };
  script.runInThisContext()(module, require, filename, dirname(filename));

  function saveCache(): void {
    const data = script.createCachedData();
    writeCached(name, Buffer.concat([checksumOf(data), data]));
  }
  return { ts: module.exports, ...((!cachedData || script.cachedDataRejected) && { saveCache }) };
}
