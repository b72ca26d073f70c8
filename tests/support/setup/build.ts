import { execFileSync } from "node:child_process";
import { ROOT } from "../../../src/node/paths.ts";

/** Vitest sets these, and they would make Astro build a site for development. */
const SET_BY_VITEST = /^(VITEST.*|NODE_ENV|TEST|MODE|BASE_URL|DEV|PROD|SSR)$/;
const OUTSIDE = Object.fromEntries(Object.entries(process.env).filter(([name]) => !SET_BY_VITEST.test(name)));

/** The build skips each part that is current, so every project can ask for what it needs. */
export function build(...flags: string[]): void {
  execFileSync(process.execPath, ["scripts/build.ts", ...flags], {
    cwd: ROOT,
    stdio: "inherit",
    env: OUTSIDE,
  });
}
