import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT } from "../src/node/paths.ts";
import { installNode, nodeIn } from "./installNode.mjs";

/** A Node of this major version: one that the machine has, or else one put in `.tools/`. */
export function nodeOf(major: number): string {
  const tools = join(ROOT, ".tools", `node-${major}`);
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "node"));
  const found = [process.execPath, nodeIn(tools), ...onPath].find(
    (node) => node && existsSync(node) && `${execFileSync(node, ["--version"])}`.startsWith(`v${major}.`),
  );
  if (found) return found;
  mkdirSync(tools, { recursive: true });
  const installed = installNode(major, tools);
  if (!installed) throw new Error(`Node ${major} could not be installed in ${tools}.`);
  return installed;
}
