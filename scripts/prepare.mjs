// npm runs this after an install in a checkout, before it packs, and twice for an install from git.
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
const { npm_command: command, npm_config_local_prefix: project } = process.env;

/** Someone who only wants the dependencies must get them. A package, though, is no use unless it is built. */
const onlyInstalling =
  ["install", "ci"].includes(command) && project !== undefined && realpathSync(project) === ROOT;

if (onlyInstalling && !existsSync(join(ROOT, "node_modules", "astro"))) {
  console.error('Stepwise was not built, as that needs its dev dependencies. "npm run build" does both.');
} else {
  // Standard output is left to npm, which prints the tarball's name there.
  const { status } = spawnSync(process.execPath, [join(ROOT, "scripts", "launch.mjs"), "build"], {
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) {
    console.error('Stepwise could not be built. Mend the cause above, then run "npm run build".');
    process.exitCode = onlyInstalling ? 0 : 1;
  }
}
