import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useSite } from "../support/site.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const site = useSite();
const solution = (name: string) => readFileSync(`exercises/guess/${name}/solution.ts`, "utf8");

async function open(path: string) {
  const page = await site.open(path, TABLET);
  return { page, bench: workbench(page) };
}

test("a download shows progress, can be stopped, and can be tried again when it fails", async () => {
  const context = await site.visitor(TABLET);
  const { promise: failure, resolve: fail } = Promise.withResolvers<void>();
  await context.route("**/esbuild*.wasm", (route) => failure.then(() => route.abort()));
  const page = await context.newPage();
  await page.goto("/exercises/guess/hint/");
  const bench = workbench(page);
  // Only esbuild can read an enum.
  await bench.write(`${solution("hint")}\nenum Unused {}`);
  await bench.button("Check").click();
  await bench.root.getByRole("progressbar", { name: "Getting ready to look more closely" }).waitFor();
  await bench.button("Stop").click();
  expect(await bench.status()).toBe("You stopped the check.");

  await bench.button("Check").click();
  fail();
  await expect.poll(() => bench.root.getByRole("alert").innerText()).toContain("could not be downloaded");
  expect(await bench.status()).not.toMatch(/^(Passed|Not yet)/);
  await context.unrouteAll();
  await bench.button("Try again").click();
  await expect.poll(bench.status).toMatch(/^Passed/);
});

test("a slow run can keep going and be stopped, and a mistake names its line once", async () => {
  const { bench } = await open("/exercises/guess/hint/");
  await bench.run('let n = 0;\nwhile (n < 3e6) n++;\nconsole.log(prompt("Name?"), n);');
  await bench.button("Keep going").click();
  await bench.answer("Ada");
  await expect.poll(bench.output).toContain("Ada 3000000");

  await bench.run("let n = 1;\nwhile (n !== 0) n++;");
  await bench.button("Keep going").click();
  await bench.root.getByRole("region", { name: "Console" }).getByRole("button", { name: "Stop" }).click();
  await expect.poll(bench.output).toContain("You stopped the program.");

  await bench.check("\nlet n = ;");
  expect((await bench.results()).match(/Line 2/g)).toHaveLength(1);
});

test("an engine that hangs is a fault and no verdict, and the next check works", async () => {
  const context = await site.visitor(TABLET);
  const page = await context.newPage();
  await page.clock.install();
  await page.goto("/exercises/guess/hint/");
  const bench = workbench(page);
  expect(await bench.check(solution("hint"))).toMatch(/^Passed/);
  for (const worker of page.workers()) await worker.evaluate("self.postMessage = () => {}; 0");
  await bench.button("Check").click();
  await page.clock.fastForward(61_000);
  await expect.poll(bench.status).toMatch(/^The check could not finish/);
  expect(await bench.check(solution("hint"))).toMatch(/^Passed/);
});

test("a right program passes on a throttled CPU", async () => {
  const { page, bench } = await open("/exercises/guess/game/");
  expect(await bench.check(solution("game"))).toMatch(/^Passed/);
  await page.getByText("Style: nothing to tidy.").waitFor();
  const atFullSpeed = await bench.results();

  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // Chromium throttles only the page. To a worker, a slow CPU is a clock that races.
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      for (const clock of [Date, performance]) {
        const now = clock.now.bind(clock);
        const start = now();
        clock.now = () => start + (now() - start) * 1000;
      }
    });
  }
  expect(await bench.check(`${solution("game")}\n// Once more.`)).toMatch(/^Passed/);
  await expect.poll(bench.results).toBe(atFullSpeed);
});

test("a game goes on after minutes of waiting at a prompt", async () => {
  const page = await (await site.visitor(TABLET)).newPage();
  await page.clock.install();
  await page.goto("/playground/");
  const bench = workbench(page);
  await bench.run('console.log("Hello, " + prompt("Name?"));');
  await bench.answerBox.waitFor();
  await page.clock.fastForward("05:00");
  await bench.answer("Ada");
  await expect.poll(bench.output).toMatch(/Hello, Ada\s+The program has finished/);
});

test("an exercise from another release asks for a reload, and gives no verdict", async () => {
  const context = await site.visitor(TABLET);
  await context.route("**/packs/**", (route) => route.fulfill({ json: { version: 0 } }));
  const page = await context.newPage();
  await page.goto("/exercises/guess/hint/");
  const bench = workbench(page);
  await bench.button("Check").click();
  expect(await bench.root.getByRole("alert").innerText()).toContain("Reload the page");
  expect(await bench.status()).toBe("The check could not start.");
});

test("two workbenches on a page keep their own code, console and verdict", async () => {
  const page = await site.open("/guess/pick-the-secret/", TABLET);
  const first = workbench(page.locator("#guess-random-int"));
  const second = workbench(page.locator("#guess-secret-number"));
  await first.run('console.log("got " + prompt("First?"));');
  await first.answerBox.waitFor();
  await second.run('prompt("Second?");');
  await second.answerBox.press("Escape");
  await expect.poll(second.output).toContain("You stopped");
  expect(await second.check(solution("secret-number"))).toMatch(/^Passed/);

  await first.answer("mine");
  await expect.poll(first.output).toContain("got mine");
  expect(await first.status()).not.toMatch(/^Passed/);
  await first.code.press("Alt+Shift+R");
  expect(await first.text()).toContain("function randomInt");
  expect(await second.text()).toBe(solution("secret-number"));
});
