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

test("the console holds a conversation", async () => {
  const { page, bench } = await open("/playground/");
  await bench.run('console.log("<b>Hi</b>");\nlet name = prompt("Name?");\nconsole.log(name + prompt());');
  const name = page.getByRole("textbox", { name: "Name?" });
  await name.waitFor();
  expect(await bench.output()).toBe("<b>Hi</b>");
  expect(await name.evaluate((input) => input === document.activeElement)).toBe(true);
  await bench.answer("Ada");
  await page.getByRole("textbox", { name: "Your answer" }).waitFor();
  await bench.answer("!");
  await expect.poll(bench.output).toMatch(/Name\? Ada\s+!\s+Ada!\s+The program has finished/);

  // Chance holds still from one answer to the next.
  await bench.run('console.log(Math.random());\nprompt("Again?");');
  await page.getByRole("textbox", { name: "Again?" }).waitFor();
  const drawn = await bench.output();
  await bench.answer("");
  await expect.poll(bench.output).toContain("finished");
  expect(await bench.output()).toContain(drawn);

  // An edit while a prompt waits, then Run, is a clean new run.
  await bench.run('console.log("old");\nprompt("Old?");');
  await page.getByRole("textbox", { name: "Old?" }).fill("half typed");
  await bench.write('console.log("new");\nprompt("New?");');
  await bench.code.press("Control+Enter");
  expect(await page.getByRole("textbox", { name: "New?" }).inputValue()).toBe("");
  expect(await bench.output()).toBe("new");

  await bench.button("Stop").click();
  await expect.poll(bench.output).toContain("You stopped the program.");
  expect(await bench.answerBox.count()).toBe(0);
});

test("a runaway stops with a reason and its line, and the page goes on, also after a reload", async () => {
  const { page, bench } = await open("/playground/");
  await bench.run('// Chatter\nwhile (true) console.log("x");');
  await bench.button("Line 2").click();
  expect(await bench.code.evaluate((field: HTMLTextAreaElement) => field.selectionStart)).toBeGreaterThan(10);
  expect(await bench.root.getByRole("log").locator("*").count()).toBeLessThan(320);

  await page.reload();
  await bench.run("const all: number[] = [];\nwhile (true) all.push(1);");
  await bench.button("Line 2").waitFor();
  await bench.run('console.log("still here");');
  await expect.poll(bench.output).toContain("still here");
});

test("a function goes from never called, through a failure that can be tried, to a pass", async () => {
  const { bench } = await open("/exercises/guess/hint/");
  const wrong = 'function getHint(guess: number, secret: number): string {\n  return "Banana";\n}';
  await bench.run(wrong);
  await expect.poll(bench.output).toMatch(/console\.log\(getHint\(\d+, \d+\)\);/);

  expect(await bench.check(wrong)).toMatch(/^Not yet/);
  expect(await bench.results()).toMatch(/Tried\s+getHint\(.*\s+Expected\s+.+\s+Got\s+"Banana"/);
  await bench.button("Try this input").click();
  await expect.poll(bench.output).toContain('getHint returned "Banana"');

  await bench.write(wrong.replace('return "Banana";', "while (true) {}"));
  expect(await bench.status()).toContain("has changed");
  await bench.code.press("Control+Shift+Enter");
  await expect.poll(bench.status).toMatch(/^Not yet/);

  expect(await bench.check(`${solution("hint")}\nconst count: number = "three";`)).toMatch(/^Passed/);
  await expect
    .poll(() => bench.root.getByRole("list", { name: "Type errors" }).innerText())
    .toMatch(/^Line \d+/);
  expect(await bench.status()).toMatch(/^Passed/);
  for (const name of ["Run", "Check"]) expect(await bench.root.getByRole("button", { name }).count()).toBe(1);
});

test("a failed dialogue is shown, and can be played on by hand", async () => {
  const { bench } = await open("/exercises/guess/read-guess/");
  const neverSatisfied =
    'function readGuess(): number {\n  while (true) console.log("No: " + prompt("Guess?"));\n}';
  expect(await bench.check(neverSatisfied)).toMatch(/^Not yet/);
  expect(await bench.root.getByRole("figure").innerText()).toContain("Guess?");
  await bench.button("Try this input").click();
  await bench.answer("my own answer");
  await expect.poll(bench.output).toMatch(/No: .*No: my own answer/s);
});

test("helpers can be read and called, and a verdict does not wait for the type checker", async () => {
  const context = await site.visitor(TABLET);
  await context.addInitScript(() => {
    // Only the engine's worker ever answers.
    const Real = Worker;
    window.Worker = class extends Real {
      constructor(url: string | URL, options?: WorkerOptions) {
        super(url, options);
        if (options?.name !== "engine") this.terminate();
      }
    };
  });
  const page = await context.newPage();
  await page.goto("/exercises/guess/secret-number/");
  const bench = workbench(page);
  await bench.root.getByText("Ready for you to call").click();
  expect(await bench.root.innerText()).toContain("function randomInt");
  await bench.run('console.log("drew", randomInt(7, 7));');
  await expect.poll(bench.output).toContain("drew 7");
  expect(await bench.check(solution("secret-number"))).toMatch(/^Passed/);
});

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

test("a test that held by luck is not the one opened, and a passed test shows what it tried", async () => {
  const { bench } = await open("/exercises/guess/hint/");
  const opened = bench.root.getByRole("region", { name: "Results" }).locator("details[open]");
  for (const reply of ["Too low", "Too high", "You got it!"]) {
    expect(await bench.check(`function getHint(): string {\n  return "${reply}";\n}`)).toMatch(/^Not yet/);
    expect(await opened.innerText()).toContain("Expected");
  }
  expect(await bench.check(solution("hint"))).toMatch(/^Passed/);
  await bench.root.locator(".wb-tests summary").first().click();
  expect(await opened.innerText()).toMatch(/^getHint\(\d+, \d+\)/m);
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

test("playing a compiled game fetches QuickJS alone", async () => {
  const context = await site.visitor(TABLET);
  const fetched: string[] = [];
  context.on("request", (request) => fetched.push(request.url()));
  const page = await context.newPage();
  await page.goto("/");
  const answer = page.getByRole("region", { name: "Console" }).getByRole("textbox");
  await answer.fill("50");
  await answer.press("Enter");
  await expect.poll(() => page.getByRole("log").innerText()).toMatch(/too low|too high|you got it/i);
  expect(fetched.filter((url) => url.endsWith(".wasm"))).toEqual([expect.stringContaining("engine")]);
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
