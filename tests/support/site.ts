import type { Browser, BrowserContext, BrowserContextOptions } from "playwright-core";
import { afterAll, afterEach, beforeAll } from "vitest";
import { launchChromium } from "../../scripts/chromium.ts";
import { SITE_DIR } from "../../src/node/paths.ts";
import { type RunningSite, serveSite } from "../../src/node/server.ts";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/** Serves the built site to a real Chromium for the tests of one file. */
export function useSite() {
  let browser: Browser;
  let site: RunningSite;
  const contexts: BrowserContext[] = [];

  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), serveSite(SITE_DIR, 0)]);
  });
  afterEach(() => Promise.all(contexts.splice(0).map((context) => context.close())));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  /** A visitor with empty storage. Its pages take addresses such as `/playground/`. */
  async function visitor(options: BrowserContextOptions = LAPTOP) {
    const context = await browser.newContext({ baseURL: site.url, ...options });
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

  return { visitor, open };
}
