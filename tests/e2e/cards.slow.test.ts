import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { axeFindings, cutOff } from "../support/axe.ts";
import { LAPTOP, PHONE, useSite } from "../support/site.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const { open } = useSite();
const PAGE = "/exercises/guess/plan/";
const SOLUTION = readFileSync("exercises/guess/plan/solution.txt", "utf8");
const STILL = { reducedMotion: "reduce" } as const;

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const step = (page: Page, number: string) =>
  page.getByRole("textbox", { name: `Step ${number}`, exact: true });
const grip = (page: Page, number: string) =>
  page
    .getByRole("listitem")
    .filter({ has: step(page, number) })
    .locator(".pi-grip");
const rows = (page: Page, within = "") =>
  page
    .locator(`${within} textarea[data-step]`)
    .evaluateAll((fields: HTMLTextAreaElement[]) =>
      fields.map((field) => `${field.ariaLabel?.slice(5)} ${field.value}`.trim()),
    );
const expectRows = (page: Page, expected: string[], within?: string) =>
  expect.poll(() => rows(page, within)).toEqual(expected);
const LIT = '[data-state="lit"]';

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}
async function pointOf(element: Locator, across = 0.5, down = 0.5) {
  const box = await element.boundingBox();
  if (!box) throw new Error("It is not on the page.");
  return { x: box.x + box.width * across, y: box.y + box.height * down };
}
async function drag(page: Page, from: { x: number; y: number }, to: { x: number; y: number }) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}
async function expectSound(page: Page) {
  expect([...(await axeFindings(page)), ...(await cutOff(page))]).toEqual([]);
}

test("by keyboard, a plan is typed with completions, played before it is refined, and stepped through", async () => {
  const page = await open(PAGE, { ...LAPTOP, ...STILL });
  await step(page, "1").pressSequentially("ready");
  await press(page, "ArrowDown", "Enter", "Enter");
  await page.keyboard.type("repeat while wr");
  await press(page, "ArrowDown");
  await expectSound(page);
  await press(page, "Enter");
  // Enter keeps the learner's own words, though "Say too low" is on offer.
  await page.keyboard.type("\nRead a guess\nSay too\n\n");
  await page.getByRole("toolbar", { name: "Cards", exact: true }).getByRole("button").first().focus();
  await press(page, "End", "Enter");
  const plan = [
    "1 Get ready",
    "2 Repeat while the guess is wrong",
    "2.1 Read a guess",
    "2.2 Say too",
    "3 Tell the secret",
  ];
  await expectRows(page, plan);

  await press(page, "Control+Enter");
  await expectRows(page, ["2.1 Read a guess"], LIT);
  await page.keyboard.type("50\n");
  await page.getByText("(Not refined yet: Say too)").waitFor();
  await press(page, "Alt+Shift+S");
  await expectRows(page, ["1 Get ready"], LIT);
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
  await expectRows(page, ["2 Repeat while the guess is wrong"], LIT);
  expect(await page.locator(`${LIT} .cards-mark`).innerText()).toBe("yes");
  expect(await page.locator(".cards-values").innerText()).toMatch(/the guess\s+not set yet\s+the count\s+0/);
  await expectSound(page);

  await page.reload();
  await expectRows(page, plan);
});

test("by mouse, a failure is watched and dragged right, and the plan becomes a program that keeps the old one", async () => {
  const page = await open("/exercises/guess/game/", { ...TABLET, ...LAPTOP, ...STILL });
  await workbench(page).write('console.log("mine");');
  await page.goto(page.url().replace("/game/", "/plan/"));
  await step(page, "1").fill(
    SOLUTION.replace(/.*Set the count.*\n/, "").replace("  2.1", "  Set the count to 0\n  2.1"),
  );
  for (const name of ["Play", "Check"]) expect((await pointOf(button(page, name), 0, 1)).y).toBeLessThan(768);
  await button(page, "Check").click();
  await button(page, "Watch that game").waitFor();
  expect(await rows(page, '[data-state="faulty"]')).toHaveLength(1);
  expect(await page.locator(".cards").innerText()).not.toMatch(/\b(code|line|format|style)\b/i);
  await expectSound(page);
  await button(page, "Watch that game").click();
  await button(page, "End").click();
  await page.locator(".cards-story").getByText("no step had set the count yet").waitFor();
  await button(page, "Close").click();

  await grip(page, "1.1").scrollIntoViewIfNeeded();
  await drag(page, await pointOf(grip(page, "2.1")), await pointOf(grip(page, "1.1"), 0.5, 0.9));
  expect(await step(page, "1.2").inputValue()).toBe("Set the count to 0");
  await button(page, "Check").click();
  await page.getByText("Passed!").waitFor();
  await button(page, "Start my program from this plan").click();
  await button(page, "Use this plan").click();
  await expectSound(page);
  await page.getByRole("link", { name: /^Go to “/ }).click();
  await expect.poll(workbench(page).text).toContain("// 2.4.1 If the guess is too low");
  await button(page, "History").click();
  await expect.poll(() => page.getByRole("region", { name: "History" }).innerText()).toContain('"mine"');
});

test("by touch, cards are tapped into place and a step is dragged inside another", async () => {
  const page = await open(PAGE, { ...PHONE, ...STILL });
  await step(page, "1").scrollIntoViewIfNeeded();
  for (const name of [
    "Read a guess",
    "Repeat until …",
    "the guess is right",
    "or …",
    "no guesses are left",
    "Give a hint",
  ])
    await button(page, name).tap();
  const repeat = "Repeat until the guess is right or no guesses are left";
  await expectRows(page, ["1 Read a guess", `2 ${repeat}`, "2.1 Give a hint"]);
  expect(await page.locator("textarea:focus").count()).toBe(0);

  await button(page, "Reset").tap();
  await expectRows(page, ["1"]);
  await button(page, "Bring my plan back").tap();
  await expectRows(page, ["1 Read a guess", `2 ${repeat}`, "2.1 Give a hint"]);

  // This comes last: a drag this fast is a fling, and the browser drops the tap after one.
  await grip(page, "1").scrollIntoViewIfNeeded();
  const touch = await page.context().newCDPSession(page);
  const [from, to] = [await pointOf(grip(page, "1")), await pointOf(step(page, "2"), 0.2, 0.9)];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expectRows(page, [`1 ${repeat}`, "1.1 Read a guess", "1.2 Give a hint"]);
  await expectSound(page);
});

test("the hints end in steps to put in order, and then in a plan", async () => {
  const page = await open(PAGE, { ...LAPTOP, ...STILL });
  await button(page, "Hints").click();
  await button(page, "Next hint").waitFor();
  while (await button(page, "Next hint").isVisible()) await button(page, "Next hint").click();
  await button(page, "Give me the steps to put in order").click();
  await button(page, "Add Say too low").click();
  await button(page, "Try this order").click();
  await page.getByText("Keep going.").waitFor();
  await button(page, "Show the solution").click();
  await button(page, "Yes, show it").click();
  expect(await page.getByRole("list", { name: "One solution" }).innerText()).toMatch(
    /2\.4\.1\s+If the guess is too low/,
  );
  await expectRows(page, ["1"]);
  await expectSound(page);
});

test("a class's game is chosen on /plan/, is dragged together, and is kept apart from the lesson's", async () => {
  const page = await open("/plan/", { ...LAPTOP, ...STILL });
  await page.getByLabel("What to plan").selectOption("guess/plan");
  await drag(page, await pointOf(button(page, "Get ready")), await pointOf(step(page, "1")));
  await drag(page, await pointOf(button(page, "Give a hint")), await pointOf(step(page, "1"), 0.5, 0.1));
  await page.reload();
  await expectRows(page, ["1 Give a hint", "2 Get ready"]);
  expect(page.url()).toMatch(/#cards=guess\/plan$/);
  await expectSound(page);
  await page.goto(new URL(`..${PAGE}`, page.url()).href);
  await expectRows(page, ["1"]);
});
