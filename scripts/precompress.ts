/** Compresses the site's scripts, styles and wasm ahead of the first visitor. Only new contents cost time. */
import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { ROOT, SITE_DIR } from "../src/node/paths.ts";
import { brotli, COMPRESSED_DIR, hashOf, isCompressible, storedName } from "../src/node/serving/compress.ts";
import { readCached, writeCached, writeWhole } from "../src/node/userCache.ts";

/** 11 takes twice as long, for little. */
const COMPILER_QUALITY = 10;

async function store(
  contents: Buffer,
  make: (contents: Buffer, name: string) => Promise<Buffer>,
): Promise<string> {
  const name = storedName(hashOf(contents));
  const path = join(COMPRESSED_DIR, name);
  if (!existsSync(path)) writeWhole(path, await make(contents, name));
  return name;
}

async function onceForAllCheckouts(contents: Buffer, name: string): Promise<Buffer> {
  try {
    const cached = readCached(name);
    if (cached && brotliDecompressSync(cached).equals(contents)) return cached;
  } catch {
    // It is damaged, so it is made again.
  }
  const compressed = await brotli(contents, COMPILER_QUALITY);
  writeCached(name, compressed);
  return compressed;
}

/** esbuild's wasm is the one slow file. It needs no build, so start this first and it runs beside the build. */
export function compressCompiler(): Promise<string> {
  return store(readFileSync(join(ROOT, "node_modules/esbuild-wasm/esbuild.wasm")), onceForAllCheckouts);
}

/** Call it once `compressCompiler` is done. It also removes what the site no longer has. */
export async function compressAssets(): Promise<void> {
  const folder = join(SITE_DIR, "_astro");
  const files = readdirSync(folder).filter(isCompressible);
  const wanted = await Promise.all(
    files.map((file) => store(readFileSync(join(folder, file)), (contents) => brotli(contents))),
  );
  for (const name of readdirSync(COMPRESSED_DIR)) {
    if (name.endsWith(".br") && !wanted.includes(name)) rmSync(join(COMPRESSED_DIR, name), { force: true });
  }
}

/** Leaves it all to a process of its own, so that the site can be served meanwhile. */
export function compressLater(): void {
  spawn(process.execPath, [import.meta.filename], { stdio: "ignore" }).unref();
}

if (import.meta.main) {
  setPriority(constants.priority.PRIORITY_LOW);
  await compressCompiler();
  await compressAssets();
}
