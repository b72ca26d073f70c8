import { describe, expect, test } from "vitest";
import { DOWNLOADS } from "../../scripts/bench/browser/meter.ts";
import { LAPTOP, PHONE, useSite } from "../support/site.ts";

const MOST_SHIFT = 0.05;
const site = useSite();

const twoFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** The sum of every shift so far. The usual measure is kinder: it forgives those that follow a key or a click. */
async function shiftOf(page) {
  await twoFrames(page);
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
}

/** As on a slow line, the page is painted before its scripts arrive. */
async function openSlowly(path, screen) {
  const page = await (await site.visitor(screen)).newPage();
  const painted = Promise.withResolvers<void>();
  // TypeScript only ever fills the footer, whose height editor.slow.test.ts holds.
  await page.route("**/*.js", (route) =>
    DOWNLOADS.typeChecker(new URL(route.request().url()).pathname)
      ? undefined
      : painted.promise.then(() => route.continue()),
  );
  await page.goto(path, { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
  const editor = page.locator(".wb .editor").first();
  const hasEditor = (await editor.count()) > 0;
  if (hasEditor) await editor.scrollIntoViewIfNeeded();
  await twoFrames(page);
  painted.resolve();
  await page.waitForFunction(() => !document.querySelector("astro-island[client=load][ssr]"));
  return { page, editor };
}

describe.for([
  ["a desktop", LAPTOP],
  ["a phone", PHONE],
])("on %s", ([, screen]) => {
  test("the home page holds still while its game starts", async () => {
    const { page } = await openSlowly("/", screen);
    await page.getByRole("textbox", { name: "Take a guess" }).waitFor();
    expect(await shiftOf(page)).toBeLessThanOrEqual(MOST_SHIFT);
  });

  test.for(["/guess/read-a-guess/", "/exercises/bagels/clues/", "/labs/wheel/"])(
    "%s holds still while its scripts and its editor arrive",
    async (path) => {
      const { page, editor } = await openSlowly(path, screen);
      await editor.locator(".editor-backdrop").waitFor({ state: "attached" });
      await editor.getByRole("textbox", { name: "Code", exact: true }).press("Home");
      if (screen === LAPTOP) await editor.locator(".monaco-editor[role=code]").waitFor();
      expect(await shiftOf(page)).toBeLessThanOrEqual(MOST_SHIFT);
    },
  );
});

test("a real jump is measured as one", async () => {
  const { page } = await openSlowly("/", LAPTOP);
  await page.evaluate(() => document.body.style.setProperty("padding-top", "300px"));
  expect(await shiftOf(page)).toBeGreaterThan(MOST_SHIFT);
});
