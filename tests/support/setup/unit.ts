import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { RELEASE_FILE } from "../../../src/core/protocol/release.ts";
import { ROOT } from "../../../src/node/paths.ts";
import { releaseList } from "../../../src/node/site/releaseList.ts";
import { build } from "./build.ts";

const PACKAGE = ["package.json", "bin", "content/labs", "exercises"];
const BUILT = ["cli", "autograder", "engine.wasm", "packs.json", "api-types.json"];

/** Copies the package with an empty site, so that the real command and server run, and no page need be built. */
export default function setup({ config }: TestProject) {
  build("--no-site");
  const copy = config.env.STEPWISE_TEST_PACKAGE;
  rmSync(copy, { recursive: true, force: true });
  for (const path of [...PACKAGE, ...BUILT.map((name) => `build/${name}`)])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  const site = join(copy, "dist");
  mkdirSync(site);
  writeFileSync(join(site, "index.html"), "");
  writeFileSync(join(site, RELEASE_FILE), releaseList(site));
  return () => rmSync(copy, { recursive: true, force: true });
}
