import { expect, test } from "vitest";
import { solutionOf } from "../../scripts/bench/browser/journeys.ts";
import { DOWNLOADS } from "../../scripts/bench/browser/meter.ts";
import { LAPTOP, useSite } from "../support/site.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const site = useSite();

/** Opens a page on which one download hangs until `fail`, and then fails until `mend`. */
async function openWithout(
  isBroken: (path: string) => boolean,
  screen = TABLET,
  path = "/exercises/guess/hint/",
) {
  const context = await site.visitor(screen);
  const { promise: failure, resolve: fail } = Promise.withResolvers<void>();
  await context.route(
    (url) => isBroken(url.pathname),
    (route) => failure.then(() => route.abort()),
  );
  const page = await context.newPage();
  await page.goto(path);
  return { page, bench: workbench(page), fail, mend: () => context.unrouteAll({ behavior: "wait" }) };
}

const RIGHT = solutionOf("guess/hint");
const NEEDS_ESBUILD = `${RIGHT}\nenum Unused {}`;
const isLarge = (path) =>
  [DOWNLOADS.compiler, DOWNLOADS.monaco, DOWNLOADS.typeChecker].some((is) => is(path));
const SMALL = [
  ["the engine", DOWNLOADS.engine],
  ["the worker", (path) => DOWNLOADS.workers(path) && !isLarge(path)],
  ["the stripper", DOWNLOADS.stripper],
  ["the checker", DOWNLOADS.checker],
  ["the pack", DOWNLOADS.packs],
];
const BLAMES_NETWORK = /online|connection|network/i;

test("Run, Step and Check work with none of the large downloads", async () => {
  const { page, bench } = await openWithout(isLarge, LAPTOP);
  await bench.run(`${RIGHT}\nconsole.log(getHint(Number(prompt("Guess?")), 42));`);
  await bench.answer("50");
  await expect.poll(bench.output).toContain("Too high");
  await bench.button("Step").click();
  await page.getByRole("region", { name: "Stepper" }).getByRole("slider").waitFor();
  expect(await bench.check(RIGHT)).toMatch(/^Passed/);
  expect(await bench.check(RIGHT.replace("<", ">"))).toMatch(/^Not yet/);
});

test("esbuild takes over by itself, and a failure to fetch it costs nothing", async () => {
  // The stripper keeps blank lines, and esbuild drops them.
  const TELLS_COMPILER = `${"\n".repeat(40)}console.log(/program:4\\d/.test(new Error().stack) ? "stripper" : "esbuild");`;
  const compilerIn = (bench) => async () => {
    await bench.run(TELLS_COMPILER);
    await bench.root
      .getByRole("log")
      .getByText(/stripper|esbuild/)
      .waitFor();
    return bench.output();
  };
  const { page, bench, fail, mend } = await openWithout(DOWNLOADS.compiler);
  const failed = page.waitForEvent("requestfailed");
  fail();
  await failed;
  expect(await compilerIn(bench)()).toContain("stripper");
  expect(await bench.root.getByRole("alert").count()).toBe(0);
  await mend();
  await page.reload();
  await expect.poll(compilerIn(bench), { interval: 1000 }).toContain("esbuild");
});

test.for(SMALL)("no large download starts while %s is on its way", async ([, isHeld]) => {
  const context = await site.visitor(LAPTOP);
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  await context.route(
    (url) => isHeld(url.pathname),
    (route) => released.then(() => route.continue()),
  );
  const large = new Set();
  context.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (isLarge(pathname)) large.add(pathname);
  });
  const page = await context.newPage();
  await page.clock.install();
  await page.goto("/exercises/guess/hint/");
  const bench = workbench(page);
  // Each of these calls for a large download, and so does the passing of time.
  await bench.write("let guess = ;");
  await bench.code.press("End");
  await bench.button("Format").click();
  await bench.button("Run").click();
  await bench.root.getByRole("progressbar", { name: /Getting the/ }).waitFor();
  for (let second = 0; second < 20; second++) await page.clock.runFor(1000);
  expect([...large]).toEqual([]);
  release();
  await expect.poll(() => large.size).toBe(3);
});

const answering = (status, body, contentType) => (route) => route.fulfill({ status, body, contentType });
const THROWS = answering(200, "throw new Error('Broken');", "text/javascript");

test.for([
  ["a damaged engine", DOWNLOADS.engine, answering(200, "not wasm"), "Stepwise itself went wrong"],
  ["a damaged compiler", DOWNLOADS.compiler, answering(200, "not wasm"), "Stepwise itself went wrong"],
  ["a damaged pack", DOWNLOADS.packs, answering(200, "{"), "Stepwise itself went wrong"],
  ["a worker that throws", SMALL[1][1], THROWS, "Broken"],
  ["a checker that throws", DOWNLOADS.checker, THROWS, "Broken"],
  ["a missing engine", DOWNLOADS.engine, answering(404, ""), "The site answered 404"],
  ["a missing worker", SMALL[1][1], answering(404, ""), "could not be downloaded"],
  ["a missing stripper", DOWNLOADS.stripper, answering(404, ""), "could not be downloaded"],
  ["a server's error", DOWNLOADS.packs, answering(500, ""), "The site answered 500"],
])("%s is not blamed on the network", async ([, isBroken, answer, words]) => {
  const context = await site.visitor(TABLET);
  await context.route((url) => isBroken(url.pathname), answer);
  const page = await context.newPage();
  await page.goto("/exercises/guess/hint/");
  const bench = workbench(page);
  await bench.write(NEEDS_ESBUILD);
  await bench.button("Check").click();
  const said = await bench.root.getByRole("alert").innerText();
  expect(said).toContain(words);
  expect(said).toContain("That is not your fault.");
  expect(said).not.toMatch(BLAMES_NETWORK);
});

test("Format and the hints name the network only when the site cannot be reached", async () => {
  const isNeeded = (path) => DOWNLOADS.typeChecker(path) || path.includes("/Ladder.");
  for (const isOffline of [false, true]) {
    const { bench, fail } = await openWithout(
      (path) => isNeeded(path) || (isOffline && path === "/offline.json"),
    );
    fail();
    await bench.button("Format").click();
    await bench.button("Hints").click();
    const notices = bench.root.getByText("could not be downloaded");
    await expect.poll(() => notices.count()).toBe(2);
    for (const said of await notices.allInnerTexts()) expect(BLAMES_NETWORK.test(said), said).toBe(isOffline);
  }
});

test("Format works once TypeScript's download, which failed, is mended", async () => {
  const { bench, fail, mend } = await openWithout(DOWNLOADS.typeChecker);
  fail();
  await bench.write("let   total=0;");
  await bench.button("Format").click();
  await bench.root.getByText("Nothing was changed.").waitFor();
  await mend();
  await bench.button("Format").click();
  await bench.root.getByText("Your indentation and spacing are tidy now.").waitFor();
});

test.for([...SMALL, ["the compiler", DOWNLOADS.compiler]])(
  "a check waits for %s, and can be tried again when that fails",
  async ([, isBroken]) => {
    const { bench, fail, mend } = await openWithout((path) => isBroken(path) || path === "/offline.json");
    const isLong = isBroken === DOWNLOADS.engine || isBroken === DOWNLOADS.compiler;
    await bench.write(isBroken === DOWNLOADS.compiler ? NEEDS_ESBUILD : RIGHT);
    await bench.button("Check").click();
    await expect.poll(bench.status).toBe("Checking…");
    if (isLong) await bench.root.getByRole("progressbar", { name: "Getting ready" }).waitFor();
    fail();
    await bench.root
      .getByRole("alert")
      .filter({ hasText: "could not be downloaded. See that you are online" })
      .waitFor();
    await mend();
    await bench.button("Try again").click();
    await expect.poll(bench.status).toMatch(/^Passed/);
  },
);

test("a demo shows the engine's download, and can be tried again", async () => {
  const { page, fail, mend } = await openWithout(DOWNLOADS.engine, TABLET, "/");
  await page.getByRole("progressbar", { name: "Getting ready" }).waitFor();
  fail();
  await page.getByRole("button", { name: "Try again" }).waitFor();
  await mend();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByRole("textbox", { name: "Take a guess" }).waitFor();
});

test("Monaco's download is shown, typing goes on when it fails, and it can be loaded again", async () => {
  const { page, bench, fail, mend } = await openWithout(DOWNLOADS.monaco, LAPTOP);
  await bench.write("// mine");
  await page.keyboard.press("End");
  await bench.root.getByRole("progressbar", { name: "Getting the smart editor" }).waitFor();
  fail();
  await bench.root.getByText("The smart editor did not load.").waitFor();
  await page.keyboard.type(" still");
  await mend();
  await bench.button("Load again").click();
  await page.locator(".monaco-editor[role=code]").waitFor();
  await page.keyboard.type("!");
  expect(await bench.code.inputValue()).toBe("// mine still!");
});

test("the type checker's download is shown, and it can be loaded again", async () => {
  const { bench, fail, mend } = await openWithout(DOWNLOADS.typeChecker);
  await bench.write("const wrong: string = 1;");
  await bench.root.getByRole("progressbar", { name: "Getting the type checker" }).waitFor();
  fail();
  await bench.root.getByText("The type checker did not load.").waitFor();
  await mend();
  await bench.button("Load again").click();
  await bench.root.getByRole("list", { name: "Type problems" }).waitFor();
});
