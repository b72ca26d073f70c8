import { hash } from "node:crypto";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { BUILD_DIR } from "../paths.ts";

export type Encoding = "br" | "gzip";

/** What the build has compressed, named by `storedName`. It ships in the package. */
export const COMPRESSED_DIR = join(BUILD_DIR, "compressed");

/** Above this, brotli's best would keep somebody waiting for seconds. */
const LARGE_BYTES = 600_000;

export function hashOf(contents: Uint8Array): string {
  return hash("sha256", contents).slice(0, 32);
}

export function storedName(hash: string): string {
  return `${hash}.br`;
}

export function isCompressible(file: string): boolean {
  return !/\.(woff2?|png|jpe?g|webp|avif|gif|zip|gz|pagefind|pf_\w+)$/.test(file);
}

/** It runs in Node's thread pool, so the event loop stays free. */
export function brotli(contents: Uint8Array, quality?: number): Promise<Buffer> {
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: quality ?? (contents.length > LARGE_BYTES ? 7 : 11),
    // The widest window that browsers take.
    [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
    [constants.BROTLI_PARAM_SIZE_HINT]: contents.length,
  };
  // Each chunk of output is a trip through the event loop, which a build may be too busy to make.
  return promisify(brotliCompress)(contents, { params, chunkSize: Math.max(contents.length, 1024) });
}

export function compress(contents: Uint8Array, encoding: Encoding): Promise<Buffer> {
  return encoding === "br" ? brotli(contents) : promisify(gzip)(contents);
}

/** The best encoding that an `Accept-Encoding` header allows. */
export function encodingFor(header = ""): Encoding | undefined {
  const allowed = header
    .toLowerCase()
    .split(",")
    .filter((entry) => !/;\s*q=0(\.0*)?\s*$/.test(entry))
    .map((entry) => entry.replace(/;.*/, "").trim());
  return (["br", "gzip"] as const).find((encoding) => allowed.includes(encoding));
}
