/** Builds the engine, the packs, the command and the site, skipping each part whose inputs have not changed. */

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BuildOptions } from "esbuild";
import manifest from "../package.json" with { type: "json" };
import { InputError } from "../src/core/base/inputError.ts";
import { packJson } from "../src/core/exercises/packJson.ts";
import { UNBUNDLED } from "../src/node/gradescope/unbundled.ts";
import {
  API_TYPES_FILE,
  AUTOGRADER_DIR,
  BUILD_DIR,
  ENGINE_FILE,
  EXERCISES_DIR,
  PACKS_FILE,
  ROOT,
  SITE_DIR,
} from "../src/node/paths.ts";
import { hashOfFiles } from "./hashOfFiles.ts";
import { compressAssets, compressCompiler, compressLater } from "./precompress.ts";

interface Part {
  name: string;
  inputs: string[];
  output: string;
  build(): Promise<void>;
}

const WITH_SITE = !process.argv.includes("--no-site");
const COMPRESS_LATER = process.argv.includes("--compress-later");
const compilerCompressed = WITH_SITE && !COMPRESS_LATER ? compressCompiler() : undefined;

const CLI_DIR = join(BUILD_DIR, "cli");
const CORE = ["src/core", "src/node"];

/** Bundles a program for Node 20, with the pool's worker beside it. */
async function bundle(entries: string[], outdir: string, options: BuildOptions): Promise<void> {
  const { build } = await import("esbuild");
  rmSync(outdir, { recursive: true, force: true });
  await build({
    ...options,
    platform: "node",
    target: "node20",
    format: "esm",
    absWorkingDir: ROOT,
    entryPoints: [...entries, "src/node/pool/worker.ts"],
    entryNames: "[name]",
    outdir,
    bundle: true,
    splitting: true,
  });
}

const PARTS: Part[] = [
  {
    name: "engine",
    inputs: ["scripts/engine", "src/core/sandbox", "src/core/base"],
    output: ENGINE_FILE,
    async build() {
      const { buildEngine } = await import("./engine/build.ts");
      writeFileSync(ENGINE_FILE, await buildEngine());
    },
  },
  {
    name: "packs",
    inputs: [...CORE, "exercises"],
    output: PACKS_FILE,
    async build() {
      const { buildFolder } = await import("../src/node/buildFolder.ts");
      const { packs } = await buildFolder(EXERCISES_DIR);
      const published = [...packs.values()].map(({ origins: _, ...pack }) => packJson(pack));
      writeFileSync(PACKS_FILE, JSON.stringify(published));
    },
  },
  {
    name: "types",
    inputs: ["scripts/apiTypes.ts", "src/core"],
    output: API_TYPES_FILE,
    async build() {
      const { apiTypes } = await import("./apiTypes.ts");
      writeFileSync(API_TYPES_FILE, JSON.stringify(apiTypes()));
    },
  },
  {
    name: "command",
    inputs: [...CORE, "src/server", "src/cli"],
    output: CLI_DIR,
    async build() {
      // Dev dependencies are bundled. The two text decoders are among them: bundled, they load in 5 ms, not 35.
      await bundle(["src/cli/main.ts", "src/cli/classroom/copier.ts"], CLI_DIR, {
        external: Object.keys(manifest.dependencies),
      });
    },
  },
  {
    name: "autograder",
    inputs: [...CORE, "src/cli"],
    output: AUTOGRADER_DIR,
    async build() {
      await bundle(["src/cli/export/autograder.ts"], AUTOGRADER_DIR, {
        external: Object.keys(UNBUNDLED),
        // Some of the bundled packages are CommonJS, and require Node's own modules.
        banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
      });
    },
  },
  {
    name: "site",
    inputs: [
      ...CORE,
      "src/web",
      "src/styles",
      "src/components",
      "src/layouts",
      "src/pages",
      "src/content.config.ts",
      "exercises",
      "content",
      "public",
      "scripts/engine",
      "scripts/contentPolicy.ts",
      "scripts/detachFiles.ts",
      "scripts/finishSite.ts",
      "scripts/meteredTypeScriptPlugin.ts",
      "scripts/pageTemplates.ts",
      "scripts/relativeSite.ts",
      "scripts/search",
      "scripts/sharedChunks.ts",
      "scripts/workerChunks.ts",
      "astro.config.mjs",
    ],
    output: SITE_DIR,
    async build() {
      const astro = join(ROOT, "node_modules/astro/bin/astro.mjs");
      execFileSync(process.execPath, [astro, "build"], { cwd: ROOT, stdio: ["ignore", "ignore", "inherit"] });
      const { finishSite } = await import("./finishSite.ts");
      await finishSite();
    },
  },
];

const STAMPS_DIR = join(BUILD_DIR, "stamps");
mkdirSync(STAMPS_DIR, { recursive: true });
for (const part of PARTS) {
  if (part.name === "site" && !WITH_SITE) continue;
  const stamp = join(STAMPS_DIR, part.name);
  const current = hashOfFiles([...part.inputs, "package-lock.json", "scripts/build.ts"]);
  if (existsSync(part.output) && existsSync(stamp) && readFileSync(stamp, "utf8") === current) continue;
  console.log(`Building the ${part.name}.`);
  rmSync(stamp, { force: true });
  try {
    await part.build();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
  writeFileSync(stamp, current);
}

if (compilerCompressed) await compilerCompressed.then(compressAssets);
else if (WITH_SITE) compressLater();
