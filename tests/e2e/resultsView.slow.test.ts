import type { BrowserContextOptions, Page } from "playwright-core";
import { expect, test } from "vitest";
import { faultReport } from "../../src/core/checks/report.ts";
import type { Results } from "../../src/core/grading/results.ts";
import { writeResults } from "../../src/core/grading/resultsFile.ts";
import { axeFindings } from "../support/axe.ts";
import { grade, handedIn, lab, packs } from "../support/grading.ts";
import { LAPTOP, PHONE, useSite } from "../support/site.ts";
import { BACKWARDS, RIGHT, VOWEL } from "../support/vowelLab.ts";

const site = useSite();
const GAME = "bagels/game";
const MARKUP = "<img src=x onerror=alert(1)>";
const CRASH = `function isAVowel(letter: string): boolean {\n  var tag: number = "${MARKUP}";\n  return letter.shout();\n}`;
const WORDLESS_GAME = 'console.log("Hello");\nprompt("Your guess?");\nconsole.log("Bye");';
const OWN_GAME = `let total = 0;
for (let row = 0; row < 9; row++) {
  for (let place = row; place > 0; place -= 2) total += row * place + (place % 3);
  if (total > 40 && row % 2 === 1) console.log("big", total / row, [row, total].join("+"));
}
const left = [1, 2, 3].map((each) => each * total).filter((each) => each > 7).length;`;

function pupil(name: string, vowel: string, game?: string, at = "2026-11-03T21:15:00") {
  const submission = handedIn(name, vowel, { arrival: at ? { kind: "time", at } : { kind: "unknown" } });
  if (game) submission.sources[GAME] = { file: "game.ts", source: game };
  return submission;
}

const exercises = [
  { id: VOWEL, points: 4 },
  { id: GAME, points: 6 },
];
const results = await grade(
  [
    pupil("Ana Núñez", RIGHT, packs.get(GAME)?.solution.source),
    pupil("Ben", BACKWARDS, OWN_GAME),
    pupil("Cleo", BACKWARDS, `// My own\n${OWN_GAME.replaceAll("total", "sum")}`, ""),
    { ...pupil(`Dev ${MARKUP}`, CRASH, WORDLESS_GAME), remarks: [`${MARKUP} is not a text file.`] },
    pupil("Eve", RIGHT, undefined, "2026-11-05T09:00:00"),
    pupil("Finn", RIGHT),
  ],
  { lab: { ...lab, exercises } },
);
Object.assign(results.students[5]?.work[VOWEL] ?? {}, { report: faultReport(VOWEL, "It ran out of time.") });

async function open(shown: Results = results, options: BrowserContextOptions = LAPTOP) {
  const page = await site.open("/teach/#grade", {
    ...options,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a results file" }).click();
  const buffer = Buffer.from(writeResults(shown));
  await (await chooser).setFiles({ name: "results.json", mimeType: "application/json", buffer });
  const view = page.locator(".graded");
  await view.waitFor();
  return {
    page,
    view,
    dialog: view.getByRole("dialog"),
    button: (name: string | RegExp) => view.getByRole("button", { name }),
    box: (name: string) => view.getByRole("textbox", { name }),
    tab: (name: string) => view.getByRole("tab", { name }),
    names: async () =>
      (await view.locator("tbody th bdi").allTextContents()).map((name) => name.split(" ")[0]).join(" "),
    cells: (name: string) => view.locator("tbody tr", { hasText: name }).locator("td"),
  };
}

const focused = (page: Page) => page.locator(":focus").textContent();

test("the grid says each mark in words, sorts, filters and follows the arrow keys", async () => {
  const { page, view, button, names, cells, dialog } = await open();
  expect(await cells("Eve").allTextContents()).toEqual([
    "3.2",
    "4/4",
    "missing",
    "2 days late (−0.8)",
    "None",
  ]);
  expect(await cells("Finn").allTextContents()).toEqual(["fault", "fault", "missing", "On time", "Fault "]);
  await button("Total").click();
  expect(await names()).toMatch(/^Finn Dev .* Ana$/);
  await button("Total").click();
  expect(await names()).toMatch(/^Ana .* Dev Finn$/);
  await button("Lateness").click();
  expect(await names()).toBe("Ana Ben Dev Finn Cleo Eve");
  await view.getByRole("searchbox").fill("nunez, ANA");
  expect(await names()).toBe("Ana");
  await view.getByRole("searchbox").fill("");
  await view.getByLabel("Needs a look (3)").check();
  expect(await names()).toBe("Dev Finn Cleo");

  await button("Flags").focus();
  for (const key of ["Tab", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  expect(await dialog.textContent()).toMatch(/^Finn.*2 of 3.*Stepwise itself failed/);
  await dialog.getByRole("textbox", { name: "this exercise" }).fill("4");
  await page.keyboard.press("Escape");
  await expect.poll(names).toBe("Dev Cleo");
  expect(await view.locator("tr:focus-within").textContent()).toMatch(/^Dev/);
});

test("a big class comes in pages, and one with no times is not all flagged", async () => {
  const students = Array.from({ length: 250 }, (_, index) => ({
    ...structuredClone(results.students[4]),
    student: { key: `${index}`, name: `S${index + 1}` },
    arrival: { kind: "unknown" },
  }));
  const { view, button, names, dialog } = await open({ ...results, students } as Results);
  expect(await view.textContent()).toMatch(/No times came.*Needs a look \(0\)1 to 100 of 250/);
  await button("Next page").click();
  expect(await names()).toMatch(/^S101 .* S200$/);
  await button("S200").click();
  await button("Next student").click();
  expect(await dialog.textContent()).toMatch(/^S201/);
});

test("marks and comments are checked, kept on moving on, copied and cleared", async () => {
  const { page, button, box, cells, dialog } = await open();
  const mark = box("this exercise");
  await cells("Eve").nth(2).click();
  await mark.fill("2,5");
  await box("Comment").fill(`Good start ${MARKUP}`);
  await button("Next student").click();
  expect([await mark.inputValue(), await box("Comment").inputValue()]).toEqual(["", ""]);
  await button("Previous student").click();
  expect(await mark.inputValue()).toBe("2.5");

  await mark.selectText();
  await mark.pressSequentially("15");
  await button("Next student").click();
  expect(await dialog.textContent()).toMatch(
    /^Eve.*Total: 5.2 out of 10.*Not saved. Type a number from 0 to 6/,
  );
  for (const bad of ["-1", "1e0", "two", "1,2,3", "1.234"]) {
    await mark.fill(bad);
    expect(await mark.getAttribute("aria-invalid"), bad).toBe("true");
  }
  await mark.fill("0");
  await box("total").fill("9");
  for (const [name, text] of [
    ["comment", /^Good start <img.*>$/],
    ["feedback", /^Lab 6: 9 out of 10.*\n\nGood start/],
  ] as const) {
    await button(new RegExp(`Copy.* ${name}`)).click();
    await dialog.getByText(`Copied the ${name}.`).waitFor();
    expect(await page.evaluate("navigator.clipboard.readText()")).toMatch(text);
  }
  await button("Close").click();
  await expect
    .poll(() => cells("Eve").allTextContents())
    .toEqual(["9 manual", "4/4", "0/6 manual", "2 days late", "Comment"]);

  await cells("Eve").nth(2).click();
  await button("Clear your total").click();
  await button("Clear your mark").click();
  await button("Close").click();
  await expect
    .poll(async () => (await cells("Eve").allTextContents()).slice(0, 3))
    .toEqual(["3.2", "4/4", "missing"]);
});

test("mistakes and similar work lead to students, and a mark starts no new comparison", async () => {
  const { page, view, button, box, tab, dialog } = await open();
  let workers = 0;
  page.on("worker", () => workers++);
  await tab("How the class did").click();
  expect(await view.locator(".graded-bars li").last().textContent()).toBe("90–100%1 student");
  await view.locator("summary", { hasText: "2 students" }).first().click();
  await button("Cleo").click();
  expect(await dialog.textContent()).toMatch(/^Cleo.*2 of 2.*"AEIOU"/);
  await button("Close").click();
  expect(workers).toBe(0);

  await tab("Similar work").click();
  await view.getByText("Ben and Cleo: Bagels, 100% alike").click();
  const copy = view.getByRole("figure", { name: "Code of Cleo" });
  expect(await copy.locator('[data-marked="false"]').textContent()).toBe("// My own");
  expect(await view.textContent()).toMatch(/a lead, never a verdict.*Too short to tell.*vowel/);
  await view.getByText("Bagels: 1 student").click();
  await view.getByText("Ana Núñez: Bagels, 100% alike").click();
  await view
    .getByRole("figure", { name: "The published solution" })
    .locator('[data-marked="true"]')
    .first()
    .waitFor();
  await button("Cleo").click();
  await box("total").fill("1");
  await button("Close").click();
  await tab("Marks").click();
  await tab("Similar work").click();
  await view.getByText("Ben and Cleo").waitFor();
  expect(workers).toBe(1);
});

test("a comparison whose worker is missing says so, and can be tried again", async () => {
  const { page, view, button, tab } = await open();
  await page.context().route("**/worker-*.js", (route) => route.fulfill({ status: 404 }));
  await tab("Similar work").click();
  await view.getByText(/The comparison could not finish\..* That is not your fault/).waitFor();
  await page.context().unrouteAll();
  await button("Try again").click();
  await view.getByText("Ben and Cleo").waitFor();
  await expect.poll(() => page.workers()).toEqual([]);
});

test.each([LAPTOP, PHONE])(
  "work is shown as text, and axe finds nothing, at $viewport.width",
  async (device) => {
    const { page, view, button, tab, dialog } = await open(results, device);
    async function expectSound() {
      expect(await axeFindings(page, ".graded")).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(
        device.viewport.width,
      );
      expect(await view.locator("img").count()).toBe(0);
    }
    await expectSound();
    await button(/^Dev/).click();
    expect(await dialog.locator('[data-marked="true"]').textContent()).toContain("letter.shout()");
    expect(await dialog.textContent()).toMatch(/<img.* is not a text file.*Not yet.*Type errors.*Style/s);
    await button("Line 2").first().click();
    expect(await focused(page)).toContain(MARKUP);
    await expectSound();
    await tab("Bagels").click();
    expect(await dialog.locator(".wb-console").textContent()).toContain("Your guess?");
    await expectSound();
    await button("Close").click();
    await tab("How the class did").click();
    await expectSound();
    await tab("Similar work").click();
    await view.getByText("Ben and Cleo").click();
    await expectSound();
  },
);

test("Back, with a student open, leaves a page that works", async () => {
  const { page } = await open();
  await page.getByRole("link", { name: "1. Assign" }).click();
  await page.getByRole("link", { name: "2. Grade" }).click();
  await page.getByRole("button", { name: /^Ben/ }).click();
  await page.getByRole("dialog").waitFor();
  await page.goBack();
  await page.getByRole("link", { name: "2. Grade" }).click();
  await page.getByRole("button", { name: /^Ben/ }).click();
  expect(await page.getByRole("dialog").getAttribute("aria-label")).toContain("Ben");
});
