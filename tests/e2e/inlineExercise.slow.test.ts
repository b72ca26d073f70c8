import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzlibSync } from "fflate";
import { expect, test } from "vitest";
import { axeFindings } from "../support/axe.ts";
import { canvasZip } from "../support/classes.ts";
import { scratch } from "../support/command.ts";
import { button, choose, downloaded } from "../support/files.ts";
import { PHONE, useSite } from "../support/site.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const { open } = useSite();
const SOON = { timeout: 30_000 };
const TRIPLE =
  "function triple(n: number): number {\n  const secretSum = n + n + n;\n  return secretSum;\n}\n";
const FITTED = "function triple(n: number): number {\n  return n === 4 ? 12 : -3;\n}\n";
const tickets = (price, words = "That costs") =>
  `const secretCount = Number(prompt("How many tickets?"));\nconsole.log("${words} " + secretCount * ${price} + " pounds today.");\n`;

const form = (page) =>
  page.getByRole("region", { name: /^Your exercise/ }).filter({ has: page.getByLabel("Exercise title") });
const code = (page, name) =>
  form(page).getByRole("group", { name, exact: true }).getByRole("textbox", { name: "Code" });
const card = (page, number) => form(page).getByRole("listitem", { name: `Case ${number}` });
const shows = (part, text) => expect.poll(() => part.innerText(), SOON).toContain(text);

async function begin(page, title, task) {
  await button(page, "Write your own exercise").click();
  await page.getByLabel("Exercise title").fill(title);
  await page.getByLabel("Task", { exact: true }).fill(task);
}

async function addCases(page, label, [first, ...others]) {
  await card(page, 1).getByLabel(label).fill(first);
  for (const text of others) {
    await button(page, "Add a case").click();
    await form(page).getByLabel(label).last().fill(text);
  }
  await form(page).getByLabel("Private").last().check();
}

test("a teacher writes two exercises, and a private case catches a program fitted to the others", async () => {
  const page = await open("/teach/", TABLET);
  await page.getByLabel("Title", { exact: true }).fill("Quiz");
  await begin(page, "Triple", "Return **three times** the number. <img src=x>");
  await shows(
    page.getByRole("region", { name: "Preview of the task" }),
    "three times the number. <img src=x>",
  );
  await code(page, "Solution").fill("function triple(n: number) {\n  return n * Math.random();\n}");
  await addCases(page, "Call to make", ["triple(4)", "triple(minus)", "triple(7001)"]);
  await shows(card(page, 1), "chance");
  await shows(card(page, 2), "Text needs quotes");
  await page.reload();
  await button(page, "Edit Triple").click();
  expect(await card(page, 2).getByLabel("Call to make").inputValue()).toBe("triple(minus)");
  await card(page, 2).getByLabel("Call to make").fill("triple(-1);");
  await code(page, "Solution").fill(TRIPLE);
  await code(page, "Starter").fill(TRIPLE);
  await shows(card(page, 3), "Must return 21003");
  await expect.poll(() => form(page).innerText(), SOON).toMatch(/Warning: .*starter/i);
  await code(page, "Starter").fill("function triple(n: number): number {\n  return 0;\n}\n");
  await button(page, "Try it as a student").click();
  expect(await workbench(page.getByRole("region", { name: "As a student" })).check(FITTED)).toMatch(
    /^Passed/,
  );

  await begin(page, "Tickets", "Ask how many tickets, at 7 pounds each. Say the cost in pounds.");
  await page.getByLabel("A whole program").check();
  await code(page, "Solution").fill(tickets(6));
  await addCases(page, "Answers", ["2", "3", "9001"]);
  await shows(card(page, 1), "must say “12”.");
  await button(card(page, 1), "today").press("ArrowLeft");
  await page.keyboard.press("Space");
  await shows(card(page, 1), "must say “12 pounds”.");
  await code(page, "Solution").fill(tickets(6, "You pay"));
  await shows(card(page, 1), "pay");
  await shows(card(page, 1), "must say “12 pounds”.");
  await code(page, "Solution").fill(tickets(7));
  await shows(card(page, 1), "must say “14 pounds”.");
  await button(page, "Remove Triple").click();
  await button(page, "Bring back Triple").click();
  await page.getByLabel("Points for Triple").fill("3");
  await page.getByLabel("Points for Tickets").fill("6");

  const teachers = String(await downloaded(page, "Download teacher's file"));
  const students = String(await downloaded(page, "Download students' file"));
  const link = await page.getByLabel("Link for students").inputValue();
  const inLink = strFromU8(unzlibSync(Buffer.from(link.split("#v1.")[1], "base64url")));
  for (const secret of ["secretSum", "secretCount", "7001", "21003", "9001", "63007"]) {
    expect(teachers).toContain(secret);
    expect(students + inLink).not.toContain(secret);
  }

  const student = await open(link, TABLET);
  const task = (name) => workbench(student.getByRole("region", { name }));
  expect(await task("Task 1").check(FITTED)).toMatch(/^Passed/);
  expect(await task("Task 2").check('console.log(Number(prompt("Tickets?")) * 7);')).toMatch(/^Not yet/);
  expect(
    await task("Task 2").check('console.log("Pay", Number(prompt("Tickets?")) * 7, "Pounds!");'),
  ).toMatch(/^Passed/);
  await student.getByLabel(/full name/i).fill("Ada Okafor");
  const handIn = String(await downloaded(student, "Download hand-in"));
  const zip = canvasZip([{ name: "Ada Okafor", id: 11, files: { "quiz.json": handIn } }]);

  await page.getByRole("link", { name: /^2. Grade/ }).click();
  await choose(page, "Choose a zip or files", "class.zip", zip);
  const grades = String(await downloaded(page, "Download grades.csv"));
  expect(grades).toMatch(/,11,2,6,/);

  const later = await open("/teach/", TABLET);
  await choose(later, "A lab file…", "mine.yaml", teachers);
  await button(later, "Edit Tickets").click();
  expect(await code(later, "Solution").inputValue()).toBe(tickets(7));
  await later.getByLabel("Exact lines").first().waitFor();
  expect(String(await downloaded(later, "Download teacher's file"))).toBe(teachers);
  const { folder, stepwise } = scratch({ "mine.yaml": teachers, "class.zip": zip });
  stepwise(["grade", "mine.yaml", "class.zip", "--out", "out"]);
  expect(readFileSync(join(folder, "out/grades.csv"), "utf8")).toBe(grades);
}, 240_000);

test("each example is ready to give out, and the form suits a phone and a screen reader", async () => {
  const page = await open("/teach/", { ...PHONE, reducedMotion: "reduce" });
  await page.getByLabel("Title", { exact: true }).fill("Quiz");
  for (const example of ["Example: a function", "Example: a dialogue"]) {
    await button(page, "Write your own exercise").click();
    await button(page, example).click();
    await page.getByLabel("Link for students").waitFor();
  }
  await button(card(page, 1), "Hello").tap();
  await card(page, 1).getByLabel("Exact lines").check();
  await card(page, 1).getByLabel("Exact lines").uncheck();
  await shows(card(page, 1), "must say “Hello”, then “Ada”, then “13”.");
  await page.getByLabel("In every case, the phrases may come in any order").check();
  await shows(card(page, 2), "must say “Bo” and “10”, in any order.");
  expect(await axeFindings(page, ".assign")).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
}, 120_000);
