// Each host has a stack of its own size, so the limits are tried in all four.
import { describe, expect, onTestFinished, test } from "vitest";
import { launchFirefox } from "../../scripts/firefox.ts";
import { runExplained } from "../../src/core/feedback/run.ts";
import { traceExplained } from "../../src/core/feedback/trace.ts";
import { openExerciseFolder } from "../../src/node/exerciseFiles.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { EXERCISES_DIR } from "../../src/node/paths.ts";
import { loadTools } from "../../src/node/tools.ts";
import { asJson, useBrowserEngine, useNodeChecker } from "../support/checkers.ts";
import {
  CHAINS,
  DEEP_DATA,
  DEEPEST_BRACKETS,
  FLOOD_FILL,
  RECURSIONS,
  REFUSED,
  RUNAWAYS,
} from "../support/limits.ts";
import { samplesOf } from "../support/programs.ts";
import { withReportCache } from "../support/reportCache.ts";
import { launchWebKitAsBrowser } from "../support/webkit.ts";

const { compile, sandbox, esbuild } = await loadTools();
const node = {
  compile,
  run: (request) => runExplained(sandbox, request),
  trace: (request) => traceExplained(compile, sandbox, request),
  check: useNodeChecker(),
};
const chromium = useBrowserEngine();
const firefox = useBrowserEngine(launchFirefox);
const webKit = useBrowserEngine(launchWebKitAsBrowser);
const BROWSERS = { Chromium: chromium, Firefox: firefox, WebKit: webKit };
const packs = await loadPacks();
const folder = await openExerciseFolder(EXERCISES_DIR, esbuild);
/** More than a lesson or a lab has. WebKit gives memory back late: one worker that checks them all takes over 3 GB. */
const EXERCISES_TO_A_PAGE = 20;
const INPUTS = { chance: { seed: 1 }, answers: [] };

/** Does a job in Node and in each browser, with esbuild and before it. Expects one result, and gives it. */
async function everywhere(job) {
  const inNode = await job(node);
  const compared = Object.entries(BROWSERS).map(async ([name, browser]) => {
    expect.soft(await job(browser), name).toStrictEqual(asJson(inNode));
    const early = await job(browser.beforeEsbuild);
    if (early) expect.soft(early, `${name} with the stripper`).toStrictEqual(asJson(inNode));
  });
  await Promise.all(compared);
  return inNode;
}

const play = (source) =>
  everywhere(async (host) => {
    const compiled = await host.compile(source);
    if (!compiled) return null;
    if (!compiled.ok) return { problem: compiled.problem };
    const { entries, ending } = await host.run({ program: compiled.program, ...INPUTS });
    return { entries, problem: ending.problem ?? null };
  });

const step = (source) => everywhere((host) => host.trace({ source, ...INPUTS }));

describe("the limits are the same in Node, Chromium, Firefox and WebKit", () => {
  test.each(RUNAWAYS)("%s", async (_name, source, kind, line) => {
    expect((await play(source)).problem).toMatchObject({ kind, line });
  });

  test.each(REFUSED)("a file with %s", async (_name, source, problem) => {
    expect((await play(source)).problem).toMatchObject(problem);
  });

  test.each(Object.entries(RECURSIONS))("recursion through %s", async (_name, body) => {
    // A program can catch the sandbox's overflow, and print its depth. It could not catch the host's.
    const source = `let depth = 0;\nfunction f() {\n  depth++;\n  ${body}\n}\ntry { f(); } catch {}\nconsole.log(depth);\nf();`;
    const { entries, problem } = await play(source);
    expect(Number(entries[0].text)).toBeGreaterThan(80);
    expect(problem.kind).toBe("depth");
  });

  test("a flood fill", async () => {
    expect((await play(FLOOD_FILL)).problem).toBeNull();
  });

  test("stepping through endless recursion", async () => {
    expect((await step("function f(n) {\n  f(n + 1);\n}\nf(0);")).ending.problem.kind).toBe("depth");
  });

  test.each(Object.entries(DEEP_DATA))("deep data in %s", async (_name, program) => {
    expect((await play(program(100))).problem).toBeNull();
    for (const depth of [140, 250, 500, 1000, 2500, 5000, 50_000]) await play(program(depth));
  });

  test.each(Object.entries(DEEPEST_BRACKETS))("%s as deep as brackets may go", async (_name, source) => {
    expect((await play(source)).problem).toBeNull();
  });

  test.each(CHAINS)("a chain of $name", async ({ allowed, refused }) => {
    expect((await step(allowed)).ending.kind).toBe("finished");
    for (const source of refused) expect((await play(source)).problem.kind).toBe("size");
  });
});

test.each(folder.ids)("%s has the same reports in every browser as in Node", async (id) => {
  if (folder.ids.indexOf(id) % EXERCISES_TO_A_PAGE === 0)
    await Promise.all(Object.values(BROWSERS).map(({ restart }) => restart()));
  const pack = packs.get(id);
  const checkInNode = withReportCache(node.check);
  for (const source of await samplesOf(folder, pack)) {
    const [inNode, inChromium, inFirefox, inWebKit] = await Promise.all([
      checkInNode(pack, source),
      chromium.check(pack, source),
      firefox.check(pack, source),
      webKit.check(pack, source),
    ]);
    expect(inNode.verdict).not.toBe("fault");
    expect.soft(inChromium, `Chromium differs for:\n${source}\n`).toStrictEqual(asJson(inNode));
    expect.soft(inFirefox, `Firefox differs for:\n${source}\n`).toStrictEqual(asJson(inNode));
    expect.soft(inWebKit, `WebKit differs for:\n${source}\n`).toStrictEqual(asJson(inNode));
  }
});

test("a lesson in Firefox: type, Run, Check and Step", async () => {
  const page = await firefox.open("guess/high-or-low/");
  onTestFinished(() => page.close());
  page.setDefaultTimeout(180_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const BENCH = "#guess-hint .wb:has(.wb-check)";
  const press = (name) => page.locator(`${BENCH} button::-p-text(${name})`).click();
  const shows = (part, text) => page.waitForSelector(`${BENCH} ${part} ::-p-text(${text})`);
  const verdict = () => page.$eval(`${BENCH} [role=status]`, (status) => status.textContent);

  await page.$eval(BENCH, (bench) => bench.scrollIntoView());
  await press("Check");
  await expect.poll(verdict, { timeout: 180_000 }).toMatch(/^Not yet/);

  await page.locator(`${BENCH} .editor-text`).click();
  await page.waitForSelector(`${BENCH} .monaco-editor.focused`);
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.keyboard.type(
    'function getHint(a: number, b: number): string { return a < b ? "Too low" : a > b ? "Too high" : "You got it!"; } console.log(getHint(Number(prompt("Guess?")), 42));',
  );
  await press("Run");
  await page.locator(`${BENCH} .wb-ask input`).fill("50");
  await page.keyboard.press("Enter");
  await shows("[role=log]", "Too high");

  await press("Step");
  await page.waitForSelector(`${BENCH} .stepper [aria-current]`);
  await press("Next");
  await press("Next");
  await shows(".stepper", "getHint is called");
  await page.keyboard.press("Escape");

  await press("Check");
  await expect.poll(verdict, { timeout: 180_000 }).toMatch(/^Passed/);
  expect(errors).toEqual([]);
});
