import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "esbuild";
import { RELEASE_FILE, WORKER_FILE } from "../src/core/protocol/release.ts";
import { ROOT, SITE_DIR, TEMPLATES_DIR } from "../src/node/paths.ts";
import { releaseList } from "../src/node/site/releaseList.ts";
import { withPolicy } from "./contentPolicy.ts";
import { detachFiles } from "./detachFiles.ts";

/** Adds the policy, the service worker and its list. They hold hashes, so nothing may change the site after this. */
export async function finishSite(): Promise<void> {
  for (const folder of [SITE_DIR, TEMPLATES_DIR]) {
    for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
      const path = join(folder, file);
      if (!file.endsWith(".html")) continue;
      const root = "../".repeat(file.split(sep).length - 1);
      const { html, files } = await detachFiles(readFileSync(path, "utf8"), root);
      for (const [name, bytes] of files) writeFileSync(join(SITE_DIR, name), bytes);
      writeFileSync(path, withPolicy(html, path));
    }
  }
  await build({
    entryPoints: [join(ROOT, "src/web/offline/worker/worker.ts")],
    outfile: join(SITE_DIR, WORKER_FILE),
    bundle: true,
    minify: true,
    target: "es2022",
  });
  writeFileSync(join(SITE_DIR, RELEASE_FILE), releaseList(SITE_DIR));
}
