import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PHONE, useSite } from "../support/site.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const { open } = useSite();
const LINK = `/plan/#${readFileSync("tests/samples/plan-link-v1.txt", "utf8").trim()}`;
const SAMPLE_ROWS = ["Step 1: Greet", "Step 1.1: Ask <b>who</b>", "Step 2: Count"];

/** For what waits on the download of TypeScript. */
const SLOWLY = { timeout: 60_000 };
/** A touch screen with room for the plan beside the code. */
const WIDE = { ...TABLET, viewport: { width: 1366, height: 900 } };

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const step = (page: Page, number: string) =>
  page.getByRole("textbox", { name: `Step ${number}`, exact: true });
const rows = (page: Page) =>
  page
    .locator("textarea[data-step]")
    .evaluateAll((fields: HTMLTextAreaElement[]) =>
      fields.map((field) => `${field.ariaLabel}: ${field.value}`),
    );
const expectRows = (page: Page, expected: string[]) => expect.poll(() => rows(page)).toEqual(expected);

test("a plan is written by keyboard, keeps its code as it changes, and is there after a reload", async () => {
  const page = await open("/plan/", WIDE);
  const bench = workbench(page);
  await page.getByLabel("The program in one sentence").fill("A game");
  await page.keyboard.type("\nStart\nPlay\n Ask\n\nEnd");
  await expectRows(page, ["Step 1: Start", "Step 2: Play", "Step 2.1: Ask", "Step 3: End"]);

  await bench.write((await bench.text()).replace("// 3. End", '// 3. End\n  console.log("Bye");'));
  await step(page, "3").press("Alt+ArrowUp");
  await page.keyboard.type("!");
  expect(await bench.text()).toMatch(/\/\/ 2\. End!\s+console.log\("Bye"\);\s+\/\/ 3\. Play\s+\/\/ 3\.1 Ask/);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  expect(await bench.text()).toMatch(/\/\/ 3\. End\s+console.log\("Bye"\);/);
  await page.keyboard.press("Control+y");

  for (let presses = 0; presses < 16; presses++) await page.keyboard.press("Tab");
  expect(await page.locator(".pi-outline :focus").count()).toBe(0);

  await bench.write((await bench.text()).replace("3.1 Ask", "3.1 Ask twice"));
  await step(page, "1").press("Home");
  await page.keyboard.type("We all ");
  const expected = ["Step 1: We all Start", "Step 2: End", "Step 3: Play", "Step 3.1: Ask twice"];
  await expectRows(page, expected);
  await page.reload();
  await expectRows(page, expected);
  await bench.button("Run").click();
  await expect.poll(bench.output).toContain("Bye");
});

test("on a phone, steps are refined and marked by touch", async () => {
  const page = await open("/plan/", PHONE);
  const bench = workbench(page);
  await step(page, "1").fill("Play");
  await button(page, "Refine").tap();
  await step(page, "1.1").fill('Say "hi" */');
  await button(page, "Make it a function").tap();
  await button(page, "Add").tap();
  await button(page, "Edit function sayHi").waitFor();
  await button(page, "Add a variable").tap();
  await page.getByLabel("The variable's name").fill("sayHi");
  await button(page, "Add").tap();
  expect(await page.getByRole("alert").innerText()).toContain("already in use");
  await page.getByLabel("The variable's name").fill("names");
  await page.getByLabel("It holds").selectOption("a list of texts");
  await button(page, "Add").tap();
  await button(page, "Move out").tap();

  expect(await page.locator(".pi-set-up").innerText()).toContain("names holds a list of texts, for step 2");
  expect(await bench.text()).toContain("// 0. Set up the variables\n  let names: string[] = [];");
  await bench.button("Run").tap();
  await expect.poll(bench.output).toContain('To do: Say "hi" */');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("code with an open bracket keeps its steps in place; Reset and New plan can be taken back", async () => {
  const page = await open("/plan/", WIDE);
  const bench = workbench(page);
  await step(page, "1").fill("Old");
  const broken = (await bench.text()).replace("Old", "Old\n  if (mine) {");
  await bench.write(broken);
  await step(page, "1").fill("New");
  await button(page, "Add a step").click();
  await page.locator(".pi-step").getByText("that is not closed").waitFor();
  expect(await bench.text()).toBe(broken.replace("Old", "New"));
  await bench.write((await bench.text()).replace("(mine) {", "(mine) {}"));
  const mended = await bench.text();
  expect(mended).toContain("// 1. New\n  if (mine) {}");

  await bench.button("Reset").click();
  expect(await bench.text()).toContain("// 1. New\n}");
  await bench.button("Bring my code back").click();
  await button(page, "New plan").click();
  await expectRows(page, ["Step 1: "]);
  await button(page, "Undo").click();
  expect(await bench.text()).toBe(mended);

  await button(page, "New plan").click();
  await page.reload();
  await page.getByText("Earlier plans (1)").click();
  await button(page, "Bring this plan back").click();
  await expectRows(page, ["Step 1: New"]);
  expect(await bench.text()).toBe(mended);
});

test("a shared plan does not run, and leaves the visitor's own alone", async () => {
  const page = await open("/plan/", WIDE);
  await step(page, "1").fill("Mine");
  await page.goto(LINK);
  await expectRows(page, SAMPLE_ROWS);
  expect(await page.getByRole("log").count()).toBe(0);
  await step(page, "1").fill("Changed");
  await button(page, "Share a link").click();
  const other = await open(await page.getByLabel("Link to this plan").inputValue(), WIDE);
  await expectRows(other, ["Step 1: Changed", ...SAMPLE_ROWS.slice(1)]);

  await button(page, "Back to the link's plan").click();
  await expectRows(page, SAMPLE_ROWS);
  await page.getByRole("link", { name: "Go to my own plan" }).click();
  await expectRows(page, ["Step 1: Mine"]);
  await page.goto(LINK.slice(0, -20));
  expect(await page.getByRole("alert").innerText()).toContain("part of it is missing");
  await expectRows(page, ["Step 1: Mine"]);
});

test("a plan in a work file of version 1 is shown large, a level at a time", async () => {
  const page = await open("/work/");
  await button(page, "Open a file").click({ trial: true });
  await page.locator("input[type=file]").setInputFiles("tests/samples/outline-v1.json");
  await page.getByText("is back").waitFor();
  await page.getByRole("link", { name: "Plan", exact: true }).click();
  await expectRows(page, SAMPLE_ROWS);
  await page.getByLabel("Large type").check();
  const size = await step(page, "1").evaluate((field) => Number.parseFloat(getComputedStyle(field).fontSize));
  expect(size).toBeGreaterThan(28);
  await page.getByLabel("Detail").fill("1");
  await expectRows(page, [SAMPLE_ROWS[0], SAMPLE_ROWS[2]]);

  await workbench(page).code.click();
  await page.locator(".monaco-editor .view-lines").waitFor();
  await step(page, "1").fill("Welcome");
  await workbench(page).code.click();
  await expect.poll(() => page.locator(".monaco-editor .view-lines").innerText()).toMatch(/1\.\sWelcome/);
});

const CAPSTONE = "/wheel/your-own-plan/#wheel-design";
const solutionOf = (id: string) => readFileSync(`exercises/wheel/${id}/solution.ts`, "utf8");
const saved = (page: Page, key: string) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`stepwise:v1:${name}`)), key);

async function openCapstone(page: Page) {
  await page.goto(CAPSTONE);
  await step(page, "1").waitFor();
  return workbench(page.locator(".exercise"));
}

test("a step claims a rule and becomes a function, which its own example then tests", async () => {
  const page = await open("/", TABLET);
  const bench = await openCapstone(page);
  await step(page, "1").fill("Pay the prize");
  await button(page, "Choose a rule").click();
  await page.getByLabel("Rule 5.").check();
  await button(page, "Done").click();
  await expectRows(page, ["Step 1: Pay the prize (rule 5)"]);
  await page.getByText("Rules with a step: 1 of 9").waitFor();

  await button(page, "Make it a function").click();
  await button(page, "Add a parameter").click();
  await page.keyboard.type("prize");
  await page.getByRole("combobox", { name: "What comes out" }).selectOption("a number");
  await button(page, "Add an example").click();
  await page.keyboard.type("300");
  await page.getByLabel("Result of example 1").fill("600");
  await button(page, "Add").click();
  const card = () => page.locator(".ws-function").innerText();
  await expect.poll(card, SLOWLY).toMatch(/payPrize\(prize: number\): number\s+Stub/);

  const stub = await bench.text();
  for (const [result, expected] of [
    ["prize + 2", /Written.*payPrize\(300\) should .*600.*302/s],
    ["prize * 2", /Tested/],
  ] as const) {
    await bench.write(stub.replace(/\/\/ To do\.\s+return 0/, `return ${result}`));
    await button(page, "Plan").click();
    await expect.poll(card, SLOWLY).toMatch(expected);
  }

  await button(page, "Edit function payPrize").click();
  await page.getByLabel("The function's name").fill("twice");
  await button(page, "Save").click();
  await expect.poll(bench.text).toContain("@example twice(300) gives 600");
  expect(await bench.text()).not.toContain("payPrize");
  await button(page, "Go to code").click();
  const caretLine = await bench.code.evaluate(({ value, selectionStart }: HTMLTextAreaElement) =>
    value.split("\n").at(value.slice(0, selectionStart).split("\n").length - 1),
  );
  expect(caretLine).toContain("// 1. Pay the prize");
});

test("a design and its game are one draft with two passes", async () => {
  const page = await open("/exercises/wheel/design/", TABLET);
  await workbench(page).write("// 1. From its own page");
  const bench = await openCapstone(page);
  await expectRows(page, ["Step 1: From its own page"]);
  expect(await bench.check(solutionOf("design"))).toMatch(/^Passed/);
  expect(await saved(page, "pass:lesson:wheel/puzzle-game")).toBeNull();

  await button(page, "Go on to the game").click();
  expect(await page.locator(".exercise .task").innerText()).not.toContain("What your design needs");
  expect(await bench.status()).not.toContain("Passed");
  expect(await bench.text()).toBe(solutionOf("design"));
  expect(await bench.check(solutionOf("puzzle-game"))).toMatch(/^Passed/);
  for (const id of ["design", "puzzle-game"])
    expect(await saved(page, `pass:lesson:wheel/${id}`)).toBe(solutionOf(id));
});

test("a capstone plan of version 1 is in the workspace, and beside other code both can be reached", async () => {
  const { records } = JSON.parse(readFileSync("tests/samples/outline-v1.json", "utf8"));
  const page = await open("/exercises/wheel/puzzle-game/", TABLET);
  const other = await page.context().newPage();
  await page.evaluate((entries) => {
    for (const [key, value] of entries)
      localStorage.setItem(`stepwise:v1:${key.replace("own", "wheel/puzzle-plan")}`, JSON.stringify(value));
  }, Object.entries(records));
  await openCapstone(other);
  await expectRows(other, SAMPLE_ROWS);

  await workbench(page).write("// 1. Another try");
  await expectRows(other, ["Step 1: Another try"]);
  await other.getByText("Earlier plans (1)").click();
  await button(other, "Bring this plan back").click();
  await expectRows(other, SAMPLE_ROWS);
  await button(other, "Bring this plan back").click();
  await expectRows(other, ["Step 1: Another try"]);
});
