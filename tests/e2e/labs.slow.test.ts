import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readHandIn, writeHandIn } from "../../src/core/labs/handIn.ts";
import { readLab } from "../../src/core/labs/labFile.ts";
import { labToFragment } from "../../src/core/labs/link.ts";
import { starterFiles } from "../../src/core/labs/starter.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { BLOW_UPS } from "../support/limits.ts";
import { useSite } from "../support/site.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const { open } = useSite();
const packs = await loadPacks();
const VOWEL = "wheel/is-vowel";
const solution = packs.get(VOWEL).solution.source;
const LAB_TEXT = `
title: Lab 6
instructions: "**Upload** it. <img src=/nothing.png> ![a chart](/nothing.png)"
lessons: [guess/high-or-low]
due: { at: 2036-11-02 23:59, zone: America/New_York }
hints: false
exercises: [{ id: ${VOWEL}, points: 4 }, { id: wheel/get-consonant, points: 6 }]
`;
const lab = readLab(LAB_TEXT, "lab.yaml", packs);
const linkTo = (changes = {}) => `/labs/#${labToFragment({ ...lab, ...changes })}`;

const button = (page, name) => page.getByRole("button", { name });
const firstTask = (page) => workbench(page.getByRole("region", { name: /^Task 1/ }));
const total = (page) => page.getByRole("complementary", { name: "Provisional total" });
const handInOf = (name, source, id = lab.id) =>
  writeHandIn({ lab: { id, title: id }, name, engine: "0", work: { [VOWEL]: { source, packHash: "0" } } })
    .text;

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

async function choose(page, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles({ name: "chosen.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

describe("a lab in a link", () => {
  test("shows its briefing as text, on the student's clock, and keeps its address", async () => {
    // New York's clocks go back on the morning of the deadline.
    const page = await open(linkTo(), { ...TABLET, timezoneId: "Europe/Berlin" });
    await page.getByText(/3 November 2036 at 05:59/).waitFor();
    await page.getByText(/2 November 2036 at 23:59 in America\/New York/).waitFor();
    const instructions = page.getByRole("region", { name: "Instructions" });
    expect(await instructions.innerText()).toContain("Upload it. <img src=/nothing.png> a chart");
    expect(await instructions.locator("img, a").count()).toBe(0);
    expect(await page.locator('main a[href="/guess/high-or-low/"]').count()).toBe(1);
    expect(await button(page, "Hints").count()).toBe(0);

    await page.getByRole("link", { name: "Go to hand-in" }).click();
    expect(page.url()).toContain(linkTo());
    const zip = unzipSync(await downloaded(page, "Download starter zip"));
    expect(Object.keys(zip)).toEqual(Object.keys(starterFiles(lab, packs)).map((path) => `lab-6/${path}`));
  });

  test("says so when it has been cut short", async () => {
    const page = await open(linkTo().slice(0, -9), TABLET);
    expect(await page.getByRole("alert").innerText()).toContain("part of it is missing");
  });
});

test("the total counts only checked code, and a hand-in carries the current code to another machine", async () => {
  const link = linkTo({ types: 25 });
  const page = await open(link, TABLET);
  await firstTask(page).check(solution);
  await total(page).getByText("4 of 10 points").waitFor();
  const edited = `${solution}\nconst letters: number = "five";\n`;
  await firstTask(page).write(edited);
  await total(page).getByText("0 of 10 points").waitFor();
  expect(await page.getByRole("list", { name: "Missing or not passing" }).innerText()).toMatch(
    /changed since its check\n.*not started/,
  );

  await button(page, "Download hand-in").click();
  await page.getByText("Type your name first").waitFor();
  await page.getByLabel("Your full name").fill("Zoë 李");
  const text = String(await downloaded(page, "Download hand-in"));
  await page.getByText("You still have to upload it").waitFor();
  expect(readHandIn(text).work).toEqual({ [VOWEL]: { source: edited, packHash: packs.get(VOWEL).hash } });

  const other = await open(link, TABLET);
  await choose(other, "Open a hand-in", text);
  await other.getByText("The work of Zoë 李 is back").waitFor();
  expect(await firstTask(other).text()).toBe(edited);
  await button(other, "Update total").click();
  await total(other).getByText("3 of 10 points").waitFor();
});

test("opening a hand-in neither loses what was there nor mixes two people's work", async () => {
  const page = await open(linkTo(), TABLET);
  const task = firstTask(page);
  await task.write("// Ada, today");
  await choose(page, "Open a hand-in", handInOf("Ada", "// Elsewhere", "lab-7"));
  await page.getByText("is for another lab").waitFor();
  await choose(page, "Open a hand-in", handInOf("Ada", "// Ada, yesterday"));
  await button(page, "Mine").click();
  expect(await task.text()).toBe("// Ada, yesterday");
  await button(page, "Undo").click();
  expect(await task.text()).toBe("// Ada, today");
  await choose(page, "Open a hand-in", handInOf("Ada", "// Ada, yesterday"));
  await button(page, "Mine").click();
  await task.restore("Ada, today");
  expect(await task.text()).toBe("// Ada, today");

  await choose(page, "Open a hand-in", handInOf("Bo", "// Bo"));
  await page.getByText("under the name Ada").waitFor();
  expect(String(await downloaded(page, "Someone else's"))).toMatch(/Ada, today.*Ada, yesterday/s);
  expect(await task.text()).toBe("// Bo");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Ada");
  await button(page, "Swap the other work back in").click();
  expect(await task.text()).toBe("// Ada, today");
});

test("a shipped lab's draft is its own, until the student copies from the lesson", async () => {
  const page = await open("/labs/", TABLET);
  await page.getByRole("link", { name: "Guess the Number lab" }).click();
  const task = firstTask(page);
  await task.write("// In the lab");

  const lessonPage = await page.context().newPage();
  await lessonPage.goto("/exercises/guess/random-int/");
  const lesson = workbench(lessonPage);
  expect(await lesson.text()).toBe(packs.get("guess/random-int").starter);
  await lesson.write("// To be reset");
  await lesson.button("Reset").click();
  await lesson.write("// In the lesson");

  await page.reload();
  expect(await task.text()).toBe("// In the lab");
  await button(page, "Copy my code from the lesson").click();
  expect(await task.text()).toBe("// In the lesson");
  await task.restore("In the lab");
  expect([await task.text(), await lesson.text()]).toEqual(["// In the lab", "// In the lesson"]);
});

test("a teacher builds a lab, finds it after a reload, previews it and saves its file", async () => {
  const page = await open("/teach/", TABLET);
  const builder = page.getByRole("group", { name: "Lab builder" });
  const box = (name) => builder.getByLabel(name, { exact: true });
  await builder.getByText("The solutions to these exercises are public").waitFor();
  await box("Title").fill("Week 2");
  const exercises = builder.getByRole("group", { name: "Exercises" });
  await exercises.locator("details", { hasText: "Is it a vowel?" }).locator("summary").click();
  await exercises.getByRole("checkbox", { name: "Is it a vowel?" }).check();
  await box("Points for Is it a vowel?").fill("2,5");
  await box("Due").fill("2036-11-02T23:59");
  await box("Time zone").fill("Asia/Tokyo");
  await box("Lost for each day late (%)").fill("10");
  await builder.getByRole("checkbox", { name: "Show hints" }).uncheck();

  await page.reload();
  await choose(page, "A lab file…", "title: Broken\nexercises: [{ id: wheel/is-vowl, points: 1 }]");
  await builder.getByText("Did you mean wheel/is-vowel?").waitFor();
  await choose(page, "A lab file…", LAB_TEXT);
  await expect.poll(() => box("Link for students").inputValue()).toContain(linkTo());
  await builder.getByLabel("Your labs").selectOption({ label: "Week 2 (1 task)" });

  expect(readLab(String(await downloaded(page, "Download lab file")), "file", packs)).toMatchObject({
    id: "week-2",
    exercises: [{ id: VOWEL, points: 2.5 }],
    due: { at: "2036-11-02T23:59", zone: "Asia/Tokyo" },
    late: { percentPerDay: 10 },
    hints: false,
  });
  expect(await box("Short name").inputValue()).toBe("week-2");
  const [preview] = await Promise.all([
    page.context().waitForEvent("page"),
    builder.getByRole("link", { name: "Preview as a student" }).click(),
  ]);
  await total(preview).getByText("0 of 2.5 points").waitFor();
});

test("a file whose types pass a limit keeps its tests, is told what it lost, and can be mended", async () => {
  const page = await open(linkTo({ style: 20, types: 30 }), TABLET);
  const task = firstTask(page);
  expect(await task.check(solution + BLOW_UPS["a text that doubles"])).toMatch(/^Passed/);
  await expect
    .poll(() => total(page).innerText())
    .toMatch(/2 of 10.*its types and style took too much work/s);
  await expect.poll(task.results).toMatch(/too complicated/);
  await task.root.getByText("not checked, because that took too much work").waitFor();
  await task.check(solution);
  await expect.poll(() => total(page).innerText()).toContain("4 of 10");
});
