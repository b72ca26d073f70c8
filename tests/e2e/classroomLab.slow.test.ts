import { strFromU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { axeFindings, cutOff } from "../support/axe.ts";
import { PASSWORD, useClassroom } from "../support/classroom.ts";
import { PARITY, SECRET, TEACHERS_FILE, TWICE } from "../support/inlineLab.ts";
import { LAPTOP, PHONE, useSite } from "../support/site.ts";
import { button, choose, downloaded, link, pressAndConfirm, shown } from "../support/teaching.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const classroom = useClassroom();
const { visitor } = useSite();
const MINUTES = 60_000;
const DOUBLES = "function twice(value: any) {\n  return value * 2;\n}\n";
const GRADEBOOK = 'Student,ID,Lab 7 (41)\n    Points Possible,,10\n"Lovelace, Ada",5512,\n"Chen, Bo",5513,\n';

async function arrive(path: string, device: object = LAPTOP) {
  const page = await (await visitor({ ...device, baseURL: classroom.url, timezoneId: "UTC" })).newPage();
  await page.goto(path);
  return page;
}

/** In both themes, and on a phone. */
async function expectUsable(page: Page) {
  expect(await axeFindings(page), page.url()).toEqual([]);
  await page.setViewportSize(PHONE.viewport);
  expect(await cutOff(page), page.url()).toEqual([]);
  await page.setViewportSize(LAPTOP.viewport);
}

async function enter(page: Page, action: string, name?: string) {
  if (name) await page.getByLabel("Your name").fill(name);
  await page.getByLabel(/^(New password|Password)$/).fill(PASSWORD);
  await button(page, action).click();
}

async function handIn(page: Page) {
  await button(page, "Hand in").click();
  await shown(page, /timed by the server/);
}

const task = (page: Page, number: number) => workbench(page.getByRole("region", { name: `Task ${number}:` }));
const row = (page: Page, name: string) => page.getByRole("row", { name });
const totalOf = (page: Page, name: string) => () => row(page, name).getByRole("cell").first().innerText();
const names = (page: Page) => () => page.getByRole("rowheader").allInnerTexts();

test("an instructor and two students go through a whole lab", { timeout: 10 * MINUTES }, async () => {
  const teacher = await arrive(classroom.server.firstLink ?? "");
  const dialog = teacher.getByRole("dialog");
  await enter(teacher, "Make my account", "Ms Rivera");
  await teacher.getByLabel("Class name").fill("Year 10 <b>");
  await expectUsable(teacher);
  await button(teacher, "Create class").click();
  await shown(teacher, "What to do next");
  await expectUsable(teacher);

  // A teacher's file, with private cases, and a deadline that has passed.
  await link(teacher, "Assign a lab").click();
  await choose(teacher, "A lab file…", "lab.yaml", TEACHERS_FILE);
  await shown(teacher, "Opened lab.yaml");
  await teacher.getByLabel("Due", { exact: true }).fill("2020-01-01T12:00");
  await teacher.getByLabel("Lost for each day late").fill("100");
  await teacher.reload();
  await button(teacher, "Assign to the class").waitFor();
  await expectUsable(teacher);
  await button(teacher, "Assign to the class").click();
  await shown(teacher, "Nobody has joined yet");
  const liveAddress = teacher.url();

  // Bo comes in by a slip, and Ada by the code.
  await link(teacher, "Import a roster").click();
  await choose(teacher, "Choose a file…", "canvas.csv", GRADEBOOK);
  await teacher.getByLabel("Ada Lovelace").uncheck();
  await expectUsable(teacher);
  await button(teacher, "Add 1 student").click();
  const slips = String(await downloaded(teacher, "Download the slips"));
  await expectUsable(teacher);
  const bo = await arrive(/^Bo Chen,.*?,(http[^,]+)/m.exec(slips)?.[1] ?? "", TABLET);
  await enter(bo, "Set my password");
  await link(teacher, "Join code").click();
  const ada = await arrive(await teacher.getByLabel("Link with the code").inputValue(), TABLET);
  await enter(ada, "Join", "Ada Lovelace");
  await shown(teacher, "2 students in the class");
  await button(teacher, "Close joining").click();
  await shown(teacher, "Joining is closed");
  await expectUsable(teacher);

  // Bo gets stuck, and Ada passes.
  await teacher.goto(liveAddress);
  await button(teacher, "Stuck 0").click();
  for (const student of [ada, bo]) await link(student, "Lab 7").click();
  expect(await task(ada, 1).check(TWICE)).toMatch(/^Passed/);
  expect(await task(ada, 2).check(PARITY)).toMatch(/^Passed/);
  for (let tries = 0; tries < 5; tries++) {
    const sent = bo.waitForResponse(/attempts$/);
    await task(bo, 1).check(`${DOUBLES}// Try ${tries}\n`);
    await sent;
  }
  await button(teacher, "Stuck 1").waitFor();
  expect(await names(teacher)()).toEqual(["Bo Chen"]);
  expect(await teacher.locator(":focus").innerText()).toMatch(/^Stuck/);
  await button(teacher, /^1 student · Twice/).waitFor();
  await button(row(teacher, "Bo Chen"), "Stuck").click();
  await shown(dialog, "return value * 2;");
  await shown(dialog, /"55"/);
  await teacher.reload();
  await shown(dialog, "return value * 2;");
  await expectUsable(teacher);
  await teacher.goBack();
  await expect.poll(() => button(row(teacher, "Ada Lovelace"), "Passed").count()).toBe(2);
  await expectUsable(teacher);

  for (const student of [ada, bo]) await handIn(student);
  await button(teacher, "Not handed in 0").waitFor();

  // Late work earns 0 until it has an extension. Ada fails one private case.
  await link(teacher, "Marks").click();
  await expect.poll(totalOf(teacher, "Ada Lovelace")).toBe("0");
  await teacher.getByLabel("Student", { exact: true }).selectOption({ label: "Ada Lovelace" });
  await button(teacher, "Open").click();
  await dialog.getByLabel("Their deadline").fill("2099-01-01T12:00");
  await button(dialog, "Give the extension").click();
  await shown(dialog, "Extended to 1 Jan 2099, 12:00");
  await expectUsable(teacher);
  await button(dialog, "Close").click();
  await expect.poll(totalOf(teacher, "Ada Lovelace")).toBe("8");

  await button(teacher, /^Bo Chen/).click();
  await dialog.getByLabel("Your total for the lab", { exact: true }).fill("3.5");
  await dialog.getByLabel("Comment for the student").fill("Try + in place of *.");
  await shown(dialog, /^Saved\.$/);
  await button(dialog, "Close").click();

  await link(teacher, "Edit the lab").click();
  await button(teacher, "Bagels lab").click();
  await button(teacher, "Save and regrade").click();
  await shown(teacher, /will be the same lab as .* your own exercises “Twice” and “Odd or even”/);
  await button(teacher, "Cancel").click();
  await pressAndConfirm(teacher, "Discard changes");
  await teacher.getByLabel("Points for Twice").fill("1");
  await teacher.getByLabel("Points for Odd or even").fill("9");
  await button(teacher, "Save and regrade").click();
  await shown(teacher, "Ada Lovelace, Total: 8 → 7");
  expect(await totalOf(teacher, "Bo Chen")()).toBe("3.5 manual");
  await expectUsable(teacher);
  await button(teacher, "Regrade").click();
  await shown(teacher, "The last regrade changed no mark");

  await pressAndConfirm(teacher, "Release feedback");
  await shown(teacher, "Students can see their marks");
  for (const student of [ada, bo]) await student.goto("/classroom/");
  await shown(ada, "Your mark: 7 of 10");
  for (const student of [ada, bo]) await link(student, "Read your feedback").click();
  await shown(bo.frameLocator("iframe"), "Try + in place of *.");
  expect(await ada.locator("iframe").getAttribute("srcdoc")).not.toMatch(SECRET);
  await button(teacher, "Withdraw feedback").click();
  await shown(teacher, "Students cannot see their marks");
  await ada.goto("/classroom/");
  await shown(ada, "Your mark will be here once it is released");

  // Bo is matched by the roster's id, and Ada by her name.
  await choose(teacher, "Choose the export…", "canvas.csv", GRADEBOOK);
  await shown(teacher, "Matched by name alone (1)");
  await teacher.getByLabel("I have checked").check();
  expect(String(await downloaded(teacher, "Download the filled gradebook"))).toBe(
    GRADEBOOK.replace("5512,", "5512,7.00").replace("5513,", "5513,3.50"),
  );

  await link(teacher, "Year 10 <b>").click();
  await link(teacher, "Settings").click();
  const files = Object.values(unzipSync(await downloaded(teacher, "Export the class")));
  expect(files.map((file) => strFromU8(file)).join()).toContain("Try + in place of *.");
  await expectUsable(teacher);

  for (const page of [ada, teacher]) {
    await page.getByText("Sign out", { exact: true }).click();
    await button(page, "Sign in").waitFor();
    const left = await page.evaluate(() => JSON.stringify(localStorage));
    expect(left).not.toMatch(SECRET);
    expect(left).not.toContain("value + value");
  }
  await teacher.goto(liveAddress);
  await shown(teacher, "Sign in to teach");
});
