// Runs every npm script. Plain JavaScript with no dependencies, because it must work before either exists.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { installNode, nodeIn, npm } from "./installNode.mjs";

const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
const TOOLS = join(ROOT, ".tools");
const OLDEST_NODE = "22.23.4";

const BUILD = ["scripts/build.ts"];
const BUILD_CORE = [...BUILD, "--no-site"];
const ASTRO = "node_modules/astro/bin/astro.mjs";
const VITEST = "node_modules/vitest/vitest.mjs";
const BIOME = "node_modules/@biomejs/biome/bin/biome";

/** Each task is a list of Node commands; the caller's own arguments go to the last. */
const TASKS = {
  start: [
    [...BUILD, "--compress-later"],
    ["bin/stepwise.js", "serve"],
  ],
  dev: [BUILD_CORE, [ASTRO, "dev"]],
  build: [BUILD],
  test: [[VITEST, "run"]],
  "test:heavy": [[VITEST, "run", "--mode", "heavy"]],
  lint: [["scripts/checkImports.ts"], [BIOME, "check", "--error-on-warnings"]],
  format: [[BIOME, "check", "--write"]],
  typecheck: [BUILD_CORE, [ASTRO, "check"]],
  mutate: [BUILD_CORE, ["scripts/mutation/main.ts"]],
  trial: [BUILD_CORE, ["scripts/trial/main.ts"]],
  bench: [BUILD, ["scripts/bench/main.ts"]],
};

function stopUnlessDone(what, { error, status }) {
  if (error) console.error(`Could not run ${what}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

function findNode() {
  if (process.versions.node.localeCompare(OLDEST_NODE, "en", { numeric: true }) >= 0) return process.execPath;
  if (nodeIn(TOOLS)) return nodeIn(TOOLS);
  console.log(
    `Building needs Node ${OLDEST_NODE} or later and this is ${process.versions.node}. Putting Node 24 in .tools/.`,
  );
  mkdirSync(TOOLS, { recursive: true });
  const installed = installNode(24, TOOLS);
  if (installed) return installed;
  console.error("Node 24 could not be installed. Install it from https://nodejs.org and try again.");
  process.exit(1);
}

function installDependencies(options) {
  const stamp = join(ROOT, "node_modules", ".lock-hash");
  const hash = createHash("sha256")
    .update(readFileSync(join(ROOT, "package-lock.json")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  console.log("Installing dependencies.");
  // With scripts, npm would run `prepare`, and that would come back here.
  const flags = ["--include=dev", "--no-save", "--ignore-scripts", "--loglevel=error"];
  stopUnlessDone("npm", npm(["install", ...flags], options));
  writeFileSync(stamp, hash);
}

const [name, ...extra] = process.argv.slice(2);
if (!Object.hasOwn(TASKS, name)) {
  console.error(`Unknown task "${name}". The tasks are: ${Object.keys(TASKS).join(", ")}.`);
  process.exit(2);
}
const node = findNode();
const env = {
  ...process.env,
  PATH: dirname(node) + delimiter + process.env.PATH,
  ASTRO_TELEMETRY_DISABLED: "1",
  STEPWISE_SYSTEM_NODE: process.execPath,
};
const options = { cwd: ROOT, stdio: "inherit", env };
installDependencies(options);
const commands = TASKS[name];
for (const command of commands) {
  const args = command === commands.at(-1) ? [...command, ...extra] : command;
  stopUnlessDone(node, spawnSync(node, args, options));
}
