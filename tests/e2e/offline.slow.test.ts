import { globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { findOrInstallChromium } from "../../scripts/chromium.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { SITE_DIR } from "../../src/node/paths.ts";
import { serveSite } from "../../src/node/server.ts";
import { instructorSite } from "../../src/node/site/instructorSite.ts";
import { releaseList } from "../../src/node/site/releaseList.ts";
import { scratch } from "../support/command.ts";
import { button, choose, downloaded } from "../support/files.ts";
import { FARE_TITLE, INSTRUCTOR_FOLDER, RIGHT_FARE } from "../support/instructorFolder.ts";
import { LESSONS } from "../support/lessons.ts";
import { nextRelease } from "../support/nextRelease.ts";
import { plainHost } from "../support/plainHost.ts";
import { answerQuestion } from "../support/questions.ts";
import { LAPTOP, useSite } from "../support/site.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const { visitor } = useSite();
const packs = await loadPacks();
const solution = (id) => packs.get(id).solution.source;
const listed = (folder) => Object.keys(JSON.parse(readFileSync(join(folder, "offline.json"), "utf8")).files);
const withWorker = (options = TABLET) => visitor({ ...options, serviceWorkers: "allow" });
const says = (page, words) =>
  page.locator("#offline").getByText(new RegExp(words)).waitFor({ timeout: 150_000 });
const isWasm = (path) => path.endsWith(".wasm");
const HINT = "exercises/guess/hint/";

async function opened(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** The addresses in the worker's cache. */
const cached = (page) =>
  page.evaluate(async () =>
    (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
  );

async function devTools(page, method, parameters) {
  return (await page.context().newCDPSession(page)).send(method, parameters);
}

/** The browser's own cache is emptied too, so that only the worker can answer. */
async function cutOff(page, host) {
  host.drops = () => true;
  await devTools(page, "Network.clearBrowserCache");
}

async function steps(page) {
  await workbench(page).button("Step").click();
  await page.getByRole("region", { name: "Stepper" }).getByRole("slider").waitFor();
}

test("the list names every file of the site, in the format that workers already know", () => {
  const built = globSync("**", { cwd: SITE_DIR }).filter((path) => statSync(join(SITE_DIR, path)).isFile());
  expect([...listed(SITE_DIR), "offline.json", "sw.js"].sort()).toEqual(built.sort());
  expect(readFileSync(join(SITE_DIR, "offline.json"), "utf8")).toBe(releaseList(SITE_DIR));

  const { folder } = scratch({ "index.html": "Home", "sw.js": "", ".nojekyll": "", "own.json": "old" });
  const sample = JSON.parse(readFileSync("tests/samples/offline-v1.json", "utf8"));
  expect(JSON.parse(releaseList(folder, new Map([["own.json", "né"]])))).toEqual(sample);
});

test("the offline copy starts no large download until every small file is saved", async () => {
  const host = await plainHost(SITE_DIR);
  const page = await opened(await withWorker(), `${host.url}glossary/`);
  await says(page, "Ready offline");
  const isLarge = (path) => statSync(join(SITE_DIR, path)).size > 1_000_000;
  const fromFirstLarge = host.sent.slice(host.sent.findIndex(isLarge));
  expect(fromFirstLarge.filter(isLarge).length).toBeGreaterThan(2);
  expect(
    fromFirstLarge.filter((path) => !isLarge(path) && !["offline.json", "sw.js"].includes(path)),
  ).toEqual([]);
});

test("after one visit, the whole site works with no network", { timeout: 400_000 }, async () => {
  const host = await plainHost(SITE_DIR);
  const page = await opened(await withWorker(LAPTOP), host.url + HINT);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const bench = workbench(page);
  await page.getByRole("progressbar", { name: "Saved for offline use" }).waitFor();
  await page.getByText("Ready offline. Stepwise now works").waitFor({ timeout: 150_000 });
  // A classroom server's answers are neither kept nor made up.
  const askApi = () =>
    page.evaluate((url) => fetch(url).then(({ status }) => status, String), `${host.url}api/me`);
  const apiAnswer = page.waitForResponse("**/api/me");
  expect(await askApi()).toBe(404);
  expect((await apiAnswer).fromServiceWorker()).toBe(false);
  await cutOff(page, host);
  await page.context().setOffline(true);
  expect(await askApi()).toMatch(/Failed to fetch/);

  // This page was opened before there was a worker.
  await bench.run('console.log("Hello, " + prompt("Name?"));');
  await bench.answer("Ada");
  await expect.poll(bench.output).toContain("Hello, Ada");
  await steps(page);
  await page.reload();
  await page.reload();
  await says(page, "Ready offline");
  expect(await bench.text()).toContain("Hello");
  expect(await bench.check(solution("guess/hint"))).toMatch(/^Passed/);
  await bench.code.press("End");
  await page.locator(".monaco-editor[role=code]").waitFor();

  const unanswered = await page.evaluate(
    async (urls) => {
      const answers = await Promise.all(urls.map((url) => fetch(url).catch(() => undefined)));
      return urls.filter((_, index) => !answers[index]?.ok);
    },
    [...listed(SITE_DIR), ...LESSONS.map(({ path }) => path.slice(1))].map((path) => host.url + path),
  );
  expect(unanswered).toEqual([]);

  await page.goto(`${host.url}wheel?from=slides`);
  expect(page.url()).toBe(`${host.url}wheel/?from=slides`);
  await page.goto(
    host.url + LESSONS.find(({ exercises }) => exercises[0] === "wheel/is-vowel").path.slice(1),
  );
  await page.locator(".wb").last().waitFor();

  await page.goto(`${host.url}basics/quiz/loop-patterns/`);
  await button(page, "Start the quiz").click();
  for (let count = 0; count < 6; count++)
    await answerQuestion(page, "activity:quiz:basics/loop-patterns", count > 0);
  await page.getByText("5 of 6 right").waitFor();
  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await page.getByRole("main").getByRole("link", { name: "daily review" }).click();
  await page.getByText("Today you have 1 question").waitFor();
  await button(page, "Start today's review").click();
  await answerQuestion(page, "review", true);

  await page.goto(`${host.url}search/?q=loop`);
  await page.locator('main a[href$="glossary/#loop"]').waitFor();

  await page.goto(`${host.url}labs/guess/`);
  const task = workbench(page.locator(".lab-task").nth(1));
  expect(await task.check(solution("guess/hint"))).toMatch(/^Passed/);
  await page.getByLabel("Your full name").fill("Ada Okafor");
  const handIn = await downloaded(page, "Download hand-in");
  await page.goto(`${host.url}teach/#grade`);
  await page.getByLabel("Or paste the link that you gave out").fill(`${host.url}labs/guess/`);
  await choose(page, "Choose a zip or files", "ada.txt", handIn);
  expect(String(await downloaded(page, "Download grades.csv"))).toContain("Ada Okafor");

  expect((await page.goto(`${host.url}no/such/page/`)).status()).toBe(404);
  const home = page.getByRole("link", { name: "Go to the home page" });
  await expect.poll(() => home.evaluate((link) => link.href)).toBe(host.url);
  expect(errors).toEqual([]);
  await expect(page.goto(`${host.url}api/me`)).rejects.toThrow(/net::ERR/);
});

test("two tabs keep their release, and their work, until each is reloaded", {
  timeout: 400_000,
}, async () => {
  const host = await plainHost(SITE_DIR);
  const context = await withWorker();
  const first = await opened(context, host.url + HINT);
  await says(first, "Ready offline");
  const second = await opened(context, `${host.url}playground/`);
  await workbench(first).write("// first tab");
  await workbench(second).write('console.log("second tab");');

  const PACK = "packs/guess/hint.json";
  const titleIn = (page) =>
    page.evaluate(async (url) => (await (await fetch(url)).json()).title, host.url + PACK);
  const scriptsOf = (page) =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/_astro.*\.js$/) ?? []),
    );
  const isNext = (url) => /-next\.js/.test(url);
  const check = (page) => page.evaluate(() => dispatchEvent(new Event("online")));
  host.folder = nextRelease({ [PACK]: (text) => JSON.stringify({ ...JSON.parse(text), title: "Next" }) });
  host.sent.length = 0;

  // An update that is cut short leaves the old release whole.
  host.drops = (path) => path === PACK;
  await check(first);
  await says(first, "Not ready offline yet");
  await cutOff(first, host);
  await second.reload();
  await workbench(second).ready();
  expect((await scriptsOf(second)).filter(isNext)).toEqual([]);

  host.drops = () => false;
  // The symbol keys cover the foot of the page while the editor has the focus.
  await workbench(first).code.blur();
  await button(first, "Resume").click();
  await button(first, "Reload").click({ timeout: 150_000 });
  await first.waitForFunction(() => document.querySelector('script[src$="-next.js"]'));
  await says(first, "Ready offline");
  expect(await workbench(first).text()).toBe("// first tab");
  expect(await titleIn(first)).toBe("Next");
  expect(await workbench(first).check(solution("guess/hint"))).toMatch(/^Passed/);
  expect((await scriptsOf(first)).filter((url) => !isNext(url))).toEqual([]);
  expect(host.sent.filter(isWasm)).toEqual([]);

  // The host no longer has what this tab has yet to load.
  await check(second);
  await button(second, "Later").click();
  await steps(second);
  expect(await titleIn(second)).toBe(packs.get("guess/hint").title);
  expect((await scriptsOf(second)).filter(isNext)).toEqual([]);
  expect(host.missing).toEqual([]);

  await second.reload();
  expect(await workbench(second).text()).toContain("second tab");
  await expect
    .poll(async () => {
      await check(second);
      return (await cached(second)).filter((url) => !url.includes("/.notes/")).length;
    })
    .toBe(listed(host.folder).length);
  await cutOff(second, host);
  await second.reload();
  expect(await titleIn(second)).toBe("Next");
});

test("with Save-Data it waits to be asked, and a broken download goes on from where it was", async () => {
  const host = await plainHost(SITE_DIR);
  const context = await withWorker();
  await context.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
  const page = await opened(context, `${host.url}style/`);
  await says(page, "Data saver is on");
  expect(host.sent.filter((path) => isWasm(path) || ["sw.js", "offline.json"].includes(path))).toEqual([]);

  const last = listed(SITE_DIR).find((path) => path.includes("smartEditor") && path.endsWith(".js"));
  host.drops = (path) => path === last;
  await button(page, "Save for offline use").click();
  await says(page, "Not ready offline yet");
  expect(host.sent.splice(0).filter(isWasm)).not.toEqual([]);
  await devTools(page, "Network.clearBrowserCache");
  host.drops = () => false;
  await button(page, "Resume").click();
  await says(page, "Ready offline");
  expect(host.sent).toContain(last);
  expect(host.sent.filter(isWasm)).toEqual([]);
});

test("with too little storage it says so, gives the room back, and the site works online", async () => {
  const host = await plainHost(SITE_DIR);
  const page = await (await withWorker()).newPage();
  const quota = { origin: new URL(host.url).origin, quotaSize: 20_000_000 };
  await devTools(page, "Storage.overrideQuotaForOrigin", quota);
  await page.goto(host.url + HINT);
  await says(page, "No room for an offline copy");
  expect((await cached(page)).filter((url) => url.includes("esbuild"))).toEqual([]);
  await page.reload();
  await says(page, "No room for an offline copy");
  expect(await workbench(page).check(solution("guess/hint"))).toMatch(/^Passed/);
});

test("an instructor's own exercise works once `serve --exercises` has stopped", async () => {
  const { files } = await instructorSite(join(scratch(INSTRUCTOR_FOLDER).folder, "mine"));
  const site = await serveSite(SITE_DIR, 0, files);
  onTestFinished(site.close);
  const page = await opened(await withWorker(), `${site.url}labs/`);
  await says(page, "Ready offline");
  await site.close();
  await devTools(page, "Network.clearBrowserCache");

  await page.getByRole("link", { name: "Bus week" }).click();
  expect(await workbench(page.locator(".lab-task", { hasText: FARE_TITLE })).check(RIGHT_FARE)).toMatch(
    /^Passed/,
  );
});

test("with service workers off, the site works and promises nothing", async () => {
  const page = await opened(await visitor(TABLET), `/${HINT}`);
  await page.locator(".offline-notice").waitFor({ state: "attached" });
  expect(await workbench(page).check(solution("guess/hint"))).toMatch(/^Passed/);
  expect(await page.locator("#offline").innerText()).toBe("");
});

test("Chromium finds nothing against installing it as an app", async () => {
  const host = await plainHost(SITE_DIR);
  // No site can be installed from a private window, which is what other tests use.
  const context = await chromium.launchPersistentContext("", { executablePath: findOrInstallChromium() });
  onTestFinished(() => context.close());
  const page = await opened(context, `${host.url}guess/`);
  const { errors, manifest } = await devTools(page, "Page.getAppManifest");
  expect({ errors, ...manifest }).toMatchObject({ errors: [], startUrl: host.url, scope: host.url });
  expect(await devTools(page, "Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });

  await page.goto(`${host.url}404.html`);
  expect((await devTools(page, "Page.getInstallabilityErrors")).installabilityErrors).not.toEqual([]);
});
