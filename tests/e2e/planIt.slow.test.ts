import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PHONE, useSite } from "../support/site.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const { open } = useSite();
const LINK = `/plan/#${readFileSync("tests/samples/plan-link-v1.txt", "utf8").trim()}`;
const SAMPLE_ROWS = ["Step 1: Greet", "Step 1.1: Ask <b>who</b>", "Step 2: Count"];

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
  const page = await open("/plan/", TABLET);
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

  for (let presses = 0; presses < 15; presses++) await page.keyboard.press("Tab");
  expect(await page.locator(".pi-outline :focus").count()).toBe(0);

  await page.reload();
  await expectRows(page, ["Step 1: Start", "Step 2: End", "Step 3: Play", "Step 3.1: Ask"]);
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

test("code with an open bracket waits, then catches up; Reset and New plan can be taken back", async () => {
  const page = await open("/plan/", TABLET);
  const bench = workbench(page);
  await step(page, "1").fill("Old");
  const broken = (await bench.text()).replace("Old", "Old\n  if (mine) {");
  await bench.write(broken);
  await step(page, "1").fill("New");
  expect(await bench.text()).toBe(broken);
  await bench.write(broken.replace("(mine) {", "(mine) {}"));
  await button(page, "Update the code").click();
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
  const page = await open("/plan/", TABLET);
  await step(page, "1").fill("Mine");
  await page.goto(LINK);
  await expectRows(page, SAMPLE_ROWS);
  expect(await page.getByRole("log").count()).toBe(0);
  await step(page, "1").fill("Changed");
  await button(page, "Share a link").click();
  const other = await open(await page.getByLabel("Link to this plan").inputValue(), TABLET);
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

test("the capstone's plan can call helpers, and is copied into its exercise without loss", async () => {
  const page = await open("/exercises/wheel/puzzle-game/", TABLET);
  await workbench(page).write("// an earlier try");
  await page.goto("/wheel/your-own-plan/");
  await page.locator(".pi").scrollIntoViewIfNeeded();
  const bench = workbench(page.locator(".pi"));
  const code = 'console.log("Vowel:", isAVowel("E"));';
  await bench.run(code);
  await expect.poll(bench.output).toContain("Vowel: true");
  await page.getByRole("button", { name: "Copy this code into" }).click();

  await page.goto("/exercises/wheel/puzzle-game/");
  expect(await workbench(page).text()).toBe(code);
  await workbench(page).restore("an earlier try");
  expect(await workbench(page).text()).toBe("// an earlier try");
});
