import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

// This file runs from src/, from build/ and from inside Astro's own bundle, each at a different depth.
function findRoot(folder: string): string {
  if (existsSync(join(folder, "bin", "stepwise.js"))) return folder;
  if (dirname(folder) === folder)
    throw new Error("The Stepwise package is incomplete: bin/stepwise.js is missing.");
  return findRoot(dirname(folder));
}

export const ROOT = findRoot(dirname(fileURLToPath(import.meta.url)));
export const EXERCISES_DIR = join(ROOT, "exercises");
export const SITE_DIR = join(ROOT, "dist");
export const BUILD_DIR = join(ROOT, "build");
export const AUTOGRADER_DIR = join(BUILD_DIR, "autograder");
export const TEMPLATES_DIR = join(BUILD_DIR, "templates");
export const PACKS_FILE = join(BUILD_DIR, "packs.json");
export const API_TYPES_FILE = join(BUILD_DIR, "api-types.json");
export const ENGINE_FILE = join(BUILD_DIR, "engine.wasm");
