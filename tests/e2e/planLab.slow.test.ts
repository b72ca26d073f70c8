import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { readHandIn } from "../../src/core/labs/handIn.ts";
import { starterTextOf } from "../../src/core/labs/starter.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { axeFindings } from "../support/axe.ts";
import { PASSWORD, useClassroom } from "../support/classroom.ts";
import { markedLab } from "../support/markedLab.ts";
import {
  DESIGN,
  DESIGNED,
  MISINDENTED_PLAN,
  PLAN,
  planLabText,
  RIGHT_DESIGN,
  RIGHT_PLAN,
} from "../support/planLab.ts";
import { LAPTOP, useSite } from "../support/site.ts";
import { button, choose, downloaded, link, shown, signInToTeach } from "../support/teaching.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const classroom = useClassroom(["--workers", "1"]);
const { open, visitor } = useSite();
const packs = await loadPacks();
const LAB = planLabText(PLAN, DESIGN, DESIGNED);

const task = (page: Page, number: number) => page.getByRole("region", { name: `Task ${number}:` });
const step = (page: Page, number: string) =>
  task(page, 1).getByRole("textbox", { name: `Step ${number}`, exact: true });
const total = (page: Page) => page.getByRole("complementary", { name: "Provisional total" });

async function planAndDesign(page: Page, plan: string) {
  await step(page, "1").fill(plan);
  await button(task(page, 1), "Check").click();
  await shown(total(page), /^(Passed|Not passing yet)$/);
  expect(await workbench(task(page, 2)).check(RIGHT_DESIGN)).toMatch(/^Passed/);
  expect(await workbench(task(page, 3)).text()).toBe(RIGHT_DESIGN);
}

test("a plan and a design go from the builder to a student, another computer and their marks", async () => {
  const teacher = await open("/teach/", LAPTOP);
  await teacher.getByLabel("Title", { exact: true }).fill("Lab 2");
  const exercises = teacher.getByRole("group", { name: "Exercises" });
  for (const summary of await exercises.locator("summary").all()) await summary.click();
  for (const id of [PLAN, DESIGN, DESIGNED])
    await exercises.getByRole("checkbox", { name: packs.get(id).title, exact: true }).check();
  await shown(exercises, "A plan of cards");
  await shown(teacher, `3. ${packs.get(DESIGNED).title}`);
  const labFile = String(await downloaded(teacher, "Download lab file"));

  const student = await open(await teacher.getByLabel("Link for students").inputValue(), TABLET);
  // It is pasted from the starter folder's file, with the comments at its top.
  await planAndDesign(student, starterTextOf(packs.get(PLAN)) + RIGHT_PLAN);
  await shown(total(student), "20 of 30 points");
  await student.getByLabel("Your full name").fill("Ada Lovelace");
  const handIn = String(await downloaded(student, "Download hand-in"));
  expect(Object.keys(readHandIn(handIn).work)).toEqual([PLAN, DESIGN, DESIGNED]);

  const elsewhere = await open(student.url(), TABLET);
  await choose(elsewhere, "Open a hand-in", "a.json", handIn);
  expect(await step(elsewhere, "4.1").inputValue()).toBe("Read a guess");
  expect(await workbench(task(elsewhere, 2)).text()).toBe(RIGHT_DESIGN);

  await teacher.goto("/teach/#grade");
  await choose(teacher, "Or open its file…", "lab.yaml", labFile);
  await choose(teacher, "Choose a zip or files…", "a.json", handIn);
  await shown(teacher, "1 student graded");
  expect(String(await downloaded(teacher, "Download grades.csv"))).toMatch(/Ada Lovelace,,10,10,/);
  await button(teacher, "Ada Lovelace").first().click();
  await teacher.getByRole("tab", { name: /^Plan Guess/ }).click();
  await shown(teacher.getByRole("figure", { name: "The student's plan" }), "4.1 Read a guess");
  expect(await axeFindings(teacher)).toEqual([]);
});

test("in a classroom, the instructor reads a plan as steps, and the student's feedback marks the step", async () => {
  const lab = await markedLab(classroom, LAB, ["Ada"]);
  const arrive = async (device: object) => (await visitor({ ...device, baseURL: classroom.url })).newPage();
  const ada = await arrive(TABLET);
  await ada.goto("/classroom/");
  await ada.getByLabel("Class code").fill(lab.code);
  await ada.getByLabel("Your name").fill("Ada");
  await ada.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(ada, "Sign in").click();
  await link(ada, "Lab 2").click();
  await planAndDesign(ada, MISINDENTED_PLAN);
  await button(ada, "Hand in").click();
  await shown(ada, /timed by the server/);
  expect((await lab.row(lab.students[0])).points[DESIGN]).toBe(10);

  const teacher = await arrive(LAPTOP);
  await signInToTeach(teacher, lab.instructor.name, { class: lab.id, lab: lab.summary.id });
  await button(teacher, "Ada").click();
  await shown(teacher.getByRole("figure", { name: "The student's plan" }), "6.2 Give the score");

  await lab.release();
  await ada.goto(`/classroom/#feedback=${lab.summary.id}`);
  await ada.reload();
  const feedback = ada.frameLocator("iframe");
  await shown(feedback, "Your plan");
  expect(await feedback.locator(".plan mark").first().innerText()).toMatch(/^ *6/);

  // The full window must not hide that work has stopped reaching the class.
  await ada.goto(`/exercises/${PLAN}/`);
  await button(ada, "Full window").click();
  await ada.route("**/my/work", (route) =>
    route.fulfill({ status: 413, json: { error: "It is too large." } }),
  );
  await ada.getByRole("textbox", { name: "Step 1", exact: true }).fill("Get ready");
  await link(ada, "What to do").click({ trial: true });
});
