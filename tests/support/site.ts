import type { Browser, BrowserContext, BrowserContextOptions } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium } from "../../scripts/chromium.ts";
import { SITE_DIR } from "../../src/node/paths.ts";
import { serveSite } from "../../src/node/server.ts";
import type { Listening } from "../../src/node/serving/listen.ts";
import { LAPTOP } from "./screens.ts";

export { LAPTOP, PHONE } from "./screens.ts";

const VIOLATION = "Blocked by the content security policy:";

/** Notes each thing that the policy blocks, in any page or frame, even where the page catches the error. */
async function watchPolicy(context: BrowserContext, violations: string[]) {
  context.on("console", (message) => {
    if (message.text().startsWith(VIOLATION)) violations.push(message.text());
  });
  await context.addInitScript((prefix) => {
    addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, sourceFile }) =>
      console.debug(`${prefix} ${effectiveDirective} ${blockedURI} in ${sourceFile || location.href}`),
    );
  }, VIOLATION);
}

/** Serves the built site to a real Chromium for the tests of one file. */
export function useSite() {
  let browser: Browser;
  let site: Listening;
  const contexts: BrowserContext[] = [];
  /** A test fails if it leaves any here. */
  const violations: string[] = [];

  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), serveSite(SITE_DIR, 0)]);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(violations.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  /** A visitor with empty storage. Its pages take addresses such as `/playground/`. */
  async function visitor(options: BrowserContextOptions = LAPTOP) {
    // The service worker would download the whole site for every visitor.
    const context = await browser.newContext({ baseURL: site.url, serviceWorkers: "block", ...options });
    await watchPolicy(context, violations);
    context.setDefaultTimeout(60_000);
    contexts.push(context);
    return context;
  }

  /** A new visitor, on this page. */
  async function open(path: string, options?: BrowserContextOptions) {
    const page = await (await visitor(options)).newPage();
    await page.goto(path);
    return page;
  }

  return { visitor, open, violations };
}
