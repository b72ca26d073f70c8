import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, JSHandle } from "playwright-core";
import { afterAll, beforeAll } from "vitest";
import { launchChromium } from "../../scripts/chromium.ts";
import { type Submit, withPool } from "../../src/cli/pool.ts";
import { ROOT, SITE_DIR } from "../../src/node/paths.ts";
import { type RunningSite, serveSite } from "../../src/node/server.ts";
import type { Checker } from "../../src/packs/check.ts";

/** The command's checker, in a thread of its own, for the tests of one file. */
export function useNodeChecker(): Checker {
  const pool = Promise.withResolvers<Submit>();
  const finished = Promise.withResolvers<void>();
  beforeAll(() => {
    const life = withPool(1, (submit) => {
      pool.resolve(submit);
      return finished.promise;
    });
    return () => {
      finished.resolve();
      return life;
    };
  });
  return async (pack, source) => (await (await pool.promise)({ pack, source, review: false })).report;
}

/** The address of a file of the built site, whose name holds a hash. */
function asset(name: RegExp, holding = "") {
  const folder = join(SITE_DIR, "_astro");
  const found = readdirSync(folder).find(
    (file) => name.test(file) && readFileSync(join(folder, file)).includes(holding),
  );
  if (!found) throw new Error(`${folder} has no file like ${name}. Build the site first.`);
  return `/_astro/${found}`;
}

/** The built site's own engine worker, in Chromium, for the tests of one file. */
export function useBrowserChecker(): Checker {
  let browser: Browser;
  let site: RunningSite;
  let engine: JSHandle<{ check: Checker }>;
  afterAll(() => Promise.all([browser?.close(), site?.close()]));
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), serveSite(SITE_DIR, 0)]);
    const page = await browser.newPage({ serviceWorkers: "block" });
    // Any page of the site will do, and this one starts no worker itself.
    await page.goto(`${site.url}work/`);
    await page.evaluate(readFileSync(join(ROOT, "node_modules/comlink/dist/umd/comlink.js"), "utf8"));
    const urls = [
      asset(/^worker.*\.js$/, "loadChecker"),
      asset(/^esbuild.*\.wasm$/),
      asset(/^engine.*\.wasm$/),
    ];
    engine = await page.evaluateHandle(async ([worker, esbuild, quickJs]) => {
      const remote = globalThis.Comlink.wrap(new Worker(worker, { type: "module" }));
      await remote.loadCompiler(await WebAssembly.compileStreaming(fetch(esbuild)));
      await remote.loadChecker(await WebAssembly.compileStreaming(fetch(quickJs)));
      return { check: (pack, source) => remote.check(pack, source) };
    }, urls);
  });
  return (pack, source) => engine.evaluate(({ check }, job) => check(...job), [pack, source]);
}
