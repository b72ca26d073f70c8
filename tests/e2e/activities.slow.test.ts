import { expect, test } from "vitest";
import { PHONE, useSite } from "../support/site.ts";

const { open } = useSite();
const activity = (page, name) => page.getByRole("group", { name, exact: true }).first();
const button = (within, name) => within.getByRole("button", { name });
const sees = (within, text) => within.getByText(text).first().waitFor();
const isDone = (within) => within.getByText("Done", { exact: true }).isVisible();

async function enter(shell, line) {
  await shell.getByRole("textbox").fill(line);
  await shell.getByRole("textbox").press("Enter");
}

test("Predict keeps its answer back until there is a guess, and remembers it", async () => {
  const page = await open("/guess/plan-to-program/");
  const predict = activity(page, "Predict");
  await button(predict, "See what it prints").click();
  await sees(predict, "Type a guess first");
  expect(await predict.innerText()).not.toMatch(/Try 4|Four!|Done/);

  await predict.getByRole("textbox").fill("Try 1\n Try  2\nTry 3");
  await button(predict, "See what it prints").click();
  await sees(predict, "it prints more");
  await page.reload();
  await sees(predict, "Four!");
  expect(await predict.getByRole("cell", { name: "Same" }).count()).toBe(3);
  expect(await isDone(predict)).toBe(true);
});

test("Shell outlives an endless loop, and the arrow keys bring lines back", async () => {
  const shell = activity(await open("/guess/read-a-guess/"), "Shell");
  for (const line of ["let n = 6", "while (true) {}", '"<b>" + n * 7']) await enter(shell, line);
  await sees(shell.getByRole("log"), '"<b>42" string');
  const field = shell.getByRole("textbox");
  await field.fill("half");
  for (const key of ["ArrowUp", "ArrowUp"]) await field.press(key);
  expect(await field.inputValue()).toBe("while (true) {}");
  for (const key of ["ArrowDown", "ArrowDown"]) await field.press(key);
  expect(await field.inputValue()).toBe("half");

  expect(await isDone(shell)).toBe(false);
  for (const suggestion of await shell.locator(".shell-suggestions button").all()) await suggestion.click();
  await sees(shell, /^Done$/);
});

test("a plan is put in order with the keyboard", async () => {
  const page = await open("/guess/keep-guessing/");
  const order = activity(page, "Order the steps");
  await button(order, "Add Pick a new").click();
  for (const text of ["While", "Pick the", "Set up", "Read", "Say"])
    await button(order, `Add ${text}`).press("Enter");
  await button(order, "Try this order").press("Enter");
  await sees(order, "Think again about line 1");

  await button(order, "1 Pick a new").press("Delete");
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  for (const key of ["Tab", "ArrowRight", "Tab", "ArrowRight"]) await page.keyboard.press(key);
  await button(order, "Try this order").press("Enter");
  await sees(order, "That works!");
  expect(await isDone(order)).toBe(true);
});

test("code is put in order by touch, in an order of the learner's own", async () => {
  const order = activity(await open("/guess/read-a-guess/", PHONE), "Order the steps");
  const lines = [
    "console.log(`Hello",
    "function",
    "let name",
    "while",
    "name =",
    'console.log("Please',
    "}",
    "return",
    "}",
  ];
  for (const text of lines) await button(order, `Add ${text}`).first().tap();
  await button(order, "Try this order").tap();
  await sees(order, "it prints something else");

  await button(order, "5 name =").tap();
  await button(order, "Move down").tap();
  await button(order, "Try this order").tap();
  await sees(order, "That works!");
});

test("CatchBugs refuses a wrong case, and explains each bug once it is caught", async () => {
  const hunt = activity(await open("/guess/high-or-low/"), "Catch the bugs");
  async function add(...typed) {
    for (const [index, text] of typed.entries()) await hunt.getByRole("textbox").nth(index).fill(text);
    await button(hunt, "Add this test").click();
  }
  await add("30", "42", '"Too high"');
  await sees(hunt, "A right version would fail this test");
  expect(await hunt.innerText()).not.toContain("wrong way around");
  await add("30", "42", '"Too low"');
  await sees(hunt, "wrong way around");
  expect(await hunt.getByText(": still hiding").count()).toBe(2);
  await add("7", "7", '"You got it!"');
  await sees(hunt, "All caught!");
  expect(await isDone(hunt)).toBe(true);
});

test("progress from a version 1 file opens", async () => {
  const page = await open("/work/");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Open a file").click(),
  ]);
  await chooser.setFiles("tests/samples/activities-v1.json");
  await sees(page, "is back");

  await page.goto("/guess/high-or-low/");
  await sees(activity(page, "Predict"), "first is 10");
  await sees(activity(page, "Catch the bugs"), "Bug 1: caught");
  await button(activity(page, "Catch the bugs"), "Start again").click();
  await sees(page.getByRole("alertdialog"), "This deletes the 1 test");
  await page.goto("/guess/read-a-guess/");
  await button(activity(page, "Order the steps"), /^2 return name; ?, indent 1/).waitFor();
  await enter(activity(page, "Shell"), "kept + 1");
  await expect
    .poll(() => activity(page, "Shell").getByRole("log").innerText(), { timeout: 60_000 })
    .toContain("21");
});
