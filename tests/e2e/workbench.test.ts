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
