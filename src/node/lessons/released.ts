import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { ROOT } from "../paths.ts";

/** By its path, the exercises that each lesson set in the first release. */
export function readReleased(): Record<string, string[]> {
  const yaml = readFileSync(join(ROOT, "content/released.yaml"), "utf8");
  return z.record(z.string(), z.array(z.string())).parse(parse(yaml));
}
