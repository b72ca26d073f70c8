// Plain JavaScript, as the launcher needs it before there is a Node that can run TypeScript.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

/** Versions of the npm package `node`, which serves only where there is no micromamba. */
const FROM_NPM = { 20: "20.20.2", 24: "24.16.0" };
const PLACES = [
  "node/bin/node",
  "node/node.exe",
  "node_modules/node/bin/node",
  "node_modules/node/bin/node.exe",
];

/** Runs npm. Inside a script it would inherit these two flags from `npm install -g` or `npm pack --dry-run`. */
export function npm(args, options) {
  const flags = ["--global=false", "--dry-run=false"];
  return spawnSync("npm", [...args, ...flags], { ...options, shell: process.platform === "win32" });
}

/** The Node that `installNode` has put in this folder, if any. */
export function nodeIn(folder) {
  return PLACES.map((path) => join(folder, path)).find(existsSync);
}

/** Puts Node 20 or 24 in a folder that exists. Gives its path, or undefined if that failed. */
export function installNode(major, folder) {
  const options = { cwd: folder, stdio: ["ignore", 2, 2] };
  if (spawnSync("micromamba", ["--version"]).status === 0) {
    const where = ["-p", join(folder, "node"), "-c", "conda-forge"];
    spawnSync("micromamba", ["create", "-y", "-q", ...where, `nodejs=${major}`], options);
  } else {
    npm(["install", "--prefix", ".", "--no-save", `node@${FROM_NPM[major]}`], options);
  }
  return nodeIn(folder);
}
