import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import {
  GUEST_SECTION,
  MINIFIED_EXPORTS,
  QUICKJS_SHA256,
  TRACER_SECTION,
} from "../../src/core/sandbox/quickjs.ts";
import { ROOT } from "../../src/node/paths.ts";
import { join, name, readSections, readUnsigned, unsigned, vector, writeModule } from "./binary.ts";
import { GLOBALS, meteredCode } from "./meter.ts";

const SECTION = { custom: 0, global: 6, export: 7, code: 10 };
const KIND_GLOBAL = 3;
/** A mutable i32 that starts at 2^31 - 1, so that the module's own start-up has fuel. */
const FULL_GLOBAL = [0x7f, 0x01, 0x41, 0xff, 0xff, 0xff, 0xff, 0x07, 0x0b];

function readQuickJs(): Uint8Array {
  const binary = readFileSync(fileURLToPath(import.meta.resolve("@jitl/quickjs-wasmfile-release-sync/wasm")));
  if (createHash("sha256").update(binary).digest("hex") !== QUICKJS_SHA256) {
    throw new Error(
      "The QuickJS binary has changed. Check the names in src/core/sandbox/quickjs.ts and the indexes in meter.ts.",
    );
  }
  return binary;
}

function withEntries(section: Uint8Array, entries: Uint8Array[]): Uint8Array {
  const count = readUnsigned(section, 0);
  return join(unsigned(count.value + entries.length), section.subarray(count.end), ...entries);
}

/** Only the exports that the sandbox calls, under readable names, and the two globals that it sets. */
function readableExports(section: Uint8Array): Uint8Array {
  const targets = new Map<string, Uint8Array>();
  for (let at = readUnsigned(section, 0).end; at < section.length; ) {
    const length = readUnsigned(section, at);
    const kindAt = length.end + length.value;
    at = readUnsigned(section, kindAt + 1).end;
    targets.set(Buffer.from(section.subarray(length.end, kindAt)).toString(), section.subarray(kindAt, at));
  }
  return vector([
    ...Object.entries(MINIFIED_EXPORTS).map(([readable, minified]) =>
      join(name(readable), targets.get(minified) ?? []),
    ),
    join(name("stackPointer"), [KIND_GLOBAL, GLOBALS.stackPointer]),
    join(name("fuel"), [KIND_GLOBAL, GLOBALS.fuel]),
  ]);
}

async function bundleGuest(entry: string): Promise<Uint8Array> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [`src/core/sandbox/guest/${entry}`],
    bundle: true,
    minify: true,
    write: false,
    target: "es2023",
    globalName: "guest",
    banner: { js: '(() => {"use strict";' },
    footer: { js: "return guest.install; })()" },
  });
  return join(...outputFiles.map((file) => file.contents));
}

/** QuickJS with a fuel meter, and the script that runs inside it, as one WebAssembly module. */
export async function buildEngine(): Promise<Uint8Array> {
  const binary = readQuickJs();
  const sections = readSections(binary).map(({ id, body }) => {
    if (id === SECTION.global) return { id, body: withEntries(body, [join(FULL_GLOBAL), join(FULL_GLOBAL)]) };
    if (id === SECTION.export) return { id, body: readableExports(body) };
    return { id, body: id === SECTION.code ? meteredCode(binary) : body };
  });
  return writeModule([
    ...sections,
    { id: SECTION.custom, body: join(name(GUEST_SECTION), await bundleGuest("main.ts")) },
    { id: SECTION.custom, body: join(name(TRACER_SECTION), await bundleGuest("tracer/main.ts")) },
  ]);
}
