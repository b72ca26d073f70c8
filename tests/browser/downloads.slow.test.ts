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

test.for([
  ["the engine", DOWNLOADS.engine, true],
  ["the compiler", DOWNLOADS.compiler, true],
  ["the worker", DOWNLOADS.workers, false],
  ["the checker", (path) => /\/check-[^/]+\.js$/.test(path), false],
  ["the pack", DOWNLOADS.packs, false],
])("a check waits for %s, and can be tried again when that fails", async ([, isBroken, isLong]) => {
  const { bench, fail, mend } = await openWithout(isBroken);
  await bench.write(solutionOf("guess/hint"));
  await bench.button("Check").click();
  await expect.poll(bench.status).toBe("Checking…");
  if (isLong) await bench.root.getByRole("progressbar", { name: "Getting ready" }).waitFor();
  fail();
  await bench.root.getByRole("alert").filter({ hasText: "could not be downloaded" }).waitFor();
  await mend();
  await bench.button("Try again").click();
  await expect.poll(bench.status).toMatch(/^Passed/);
});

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
