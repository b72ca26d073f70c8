import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { axeFindings } from "../support/axe.ts";
import { useSite } from "../support/site.ts";
import { button, choose, downloaded, shown } from "../support/teaching.ts";
import { TABLET } from "../support/workbench.ts";

const { open } = useSite();
const labsOn = (page) => page.getByLabel("Your labs").locator("option").allInnerTexts();
const box = (page, name) => page.getByLabel(name, { exact: true });

test("a teacher's labs outlast new starts, a new title, removals, a reload and a move to another browser", async () => {
  const page = await open("/teach/", TABLET);
  await box(page, "Title").fill("Lab 6");
  await button(page, "Write your own exercise").click();
  await button(page, "Example: a function").click();
  const labSix = String(await downloaded(page, "Download teacher's file"));

  await box(page, "Title").fill("Lab 7");
  await button(page, "Remove case 2").click();
  expect(await box(page, "Link for students").count()).toBe(0);
  await button(page, "It is a new lab").click();
  await button(page, "Remove Double it").click();
  expect(await axeFindings(page, ".assign")).toEqual([]);
  await button(page, "Remove this lab").click();
  await button(page, "A blank lab").click();
  await button(page, "Bagels lab").click();

  await page.goto("/plan/");
  await page.getByLabel("The program in one sentence").fill("An earlier game");
  await button(page, "New plan").click();

  await page.goto("/work/");
  const backup = String(await downloaded(page, "Save to a file"));
  const home = await open("/teach/", TABLET);
  await box(home, "Title").fill("Home lab");
  await home.goto("/work/");
  await choose(home, "Open a file", "work.json", backup);
  await shown(home, "is work.json yours too?");
  expect(await home.getByRole("main").innerText()).not.toContain("take the place");
  await button(home, "Both are mine: merge them").click();
  await shown(home, "work.json is merged in");
  expect(await home.getByRole("main").innerText()).not.toMatch(/damaged/i);
  await home.goto("/plan/");
  await home.getByText("Earlier plans (1)").click();
  await shown(home, "An earlier game");
  await home.goto("/teach/");
  await home.getByText("Removed labs (1)").click();
  await button(home, "Bring back Lab 7").click();
  await home.getByText("Removed exercises (1)").click();
  await button(home, "Bring back Double it").click();
  await button(home, "Edit Double it").click();
  await home.getByText("Removed cases (1)").click();
  await button(home, "Bring back double(-3)").click();
  expect(String(await downloaded(home, "Download teacher's file"))).toBe(
    labSix.replace("lab-6", "lab-7").replace("Lab 6", "Lab 7"),
  );
  expect(await labsOn(home)).toEqual([
    "Lab 6 (1 task)",
    "Lab 7 (1 task)",
    expect.stringMatching(/^Bagels/),
    expect.stringMatching(/^Home lab/),
  ]);
  await home.getByLabel("Your labs").selectOption({ index: 0 });
  expect(String(await downloaded(home, "Download teacher's file"))).toBe(labSix);
}, 120_000);

test("cut text is pointed out wherever a lab file is opened, and so is a link that is too long", async () => {
  const file = "title: Lab #6\nexercises: [{ id: guess/hint, points: 1 }]";
  const warning = /six.yaml:1: title: This is read as "Lab"/;
  const page = await open("/teach/", TABLET);
  await choose(page, "A lab file…", "six.yaml", file);
  await shown(page, warning);
  const tooLong = page.getByText("Google Classroom may not take this link.");
  expect(await tooLong.count()).toBe(0);
  await box(page, "Instructions").fill(createHash("shake256", { outputLength: 1500 }).digest("hex"));
  await tooLong.waitFor();

  await page.getByRole("link", { name: /^2. Grade/ }).click();
  await choose(page, "Or open its file…", "six.yaml", file);
  await shown(page.locator("#grade"), warning);

  await page.goto("/labs/");
  await choose(page, "Open a lab file", "six.yaml", file);
  await shown(page, warning);
  await button(page, "Open the lab").click();
  await page.getByRole("heading", { name: "Lab", exact: true }).waitFor();
});
