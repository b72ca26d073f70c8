import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { test } from "vitest";
import { attemptsOf } from "../../src/core/grading/attempts.ts";
import { byName } from "../../src/core/grading/reports/wording.ts";
import type { Results, StudentResult } from "../../src/core/grading/results.ts";
import { readResults } from "../../src/core/grading/resultsFile.ts";
import { button, choose, downloaded } from "../support/files.ts";
import { useSite } from "../support/site.ts";
import { downloads, NOW, textsIn } from "../support/term/downloads.ts";
import { exportedTotals, inOrder } from "../support/term/exports.ts";
import { type Grader, type Listed, runTerm, search, terms } from "../support/term/model.ts";

const { open } = useSite();
const NOTHING = { about: [] };

/** Does everything through the Teach page, as a teacher would. */
function onPage(page: Page): Grader {
  const filesFor = downloads();
  const dialog = page.getByRole("dialog");
  let results: Results | undefined;
  let steps = 0;
  const stored = (): Promise<number> =>
    page.evaluate(async () => {
      const done = (request) =>
        new Promise((give) => request.addEventListener("success", () => give(request.result)));
      const db = await done(indexedDB.open("stepwise-gradings"));
      const [grading] = await done(db.transaction("gradings").objectStore("gradings").getAll());
      db.close();
      return grading?.revision ?? 0;
    });

  /** Waits until the change is saved, and reads the page's list of what it changed. */
  async function step(act: () => Promise<unknown>, added = 1): Promise<Listed> {
    const before = await stored();
    await act();
    while ((await stored()) === before) await page.waitForTimeout(20);
    steps += added;
    if (await dialog.isVisible()) await button(dialog, "Close").click();
    await page.locator("#grade-last-change .lab-notice").waitFor();
    return { lines: await page.locator("#grade-last-change li").allTextContents() };
  }

  async function inRegrade(act: () => Promise<unknown>) {
    if (!(await button(page, "Regrade the saved work").isVisible()))
      await page.getByText("Add late work, give").click();
    return step(act);
  }

  async function visit(row: StudentResult, box = "*") {
    await page.locator("tbody th button").nth(byName(results.students).indexOf(row)).click();
    if (box !== "*") await dialog.getByRole("tab", { name: results.exercises[box].title }).click();
  }

  async function inAttempts(row: StudentResult, act: () => Promise<unknown>) {
    await visit(row);
    await dialog.locator("summary", { hasText: /or remove/ }).click();
    return step(act);
  }

  async function type(row: StudentResult, box: string, label: string, text: string) {
    await visit(row, box);
    await dialog.getByLabel(label, { exact: true }).fill(text);
    await button(dialog, "Close").click();
  }

  return {
    now: NOW,
    async handIn(person, work, way) {
      const [[name, contents]] = Object.entries(filesFor(person, work, way));
      const give = () => choose(page, "Choose a zip or files", name, contents);
      if (results) return inRegrade(give);
      await give();
      await this.see();
      return NOTHING;
    },
    setLab: (text) =>
      results
        ? inRegrade(() => choose(page, "Regrade with a lab file", "lab.yaml", text))
        : choose(page, "Or open its file", "lab.yaml", text).then(() => NOTHING),
    regrade: () => inRegrade(() => button(page, "Regrade the saved work").click()),
    extend: (row, at) =>
      inRegrade(async () => {
        await page.getByLabel("Student's name or id").fill(row.student.lmsId ?? row.student.name);
        await page.getByLabel("Their deadline").fill(at);
        await button(page, "Give the extension").click();
      }),
    mark: (row, box, points) =>
      type(
        row,
        box,
        box === "*" ? "Your total for the lab" : "Your mark for this exercise",
        String(points ?? ""),
      ),
    comment: (row, line) =>
      type(row, "*", "Comment for the student", `${row.manual.comment}\n${line}`.trim()),
    async answer(row, box, answer) {
      await visit(row, box);
      const question = dialog.locator(".graded-question", {
        hasText: box === "*" ? "The total" : "The mark for",
      });
      await button(question, answer).click();
      await button(dialog, "Close").click();
      return { about: [row.student.name] };
    },
    async count(row, pick) {
      await visit(row);
      await dialog.locator("summary", { hasText: /or remove/ }).click();
      await dialog.getByRole("list", { name: "Attempts" }).waitFor();
      const choices = await button(dialog, "Count this one").all();
      if (choices.length > 0) return step(() => choices[pick % choices.length].click());
      return button(dialog, "Close")
        .click()
        .then(() => NOTHING);
    },
    async split(row, pick) {
      const { length } = attemptsOf(row);
      return length > 1
        ? inAttempts(row, () =>
            button(dialog, "Give it its own row")
              .nth(pick % length)
              .click(),
          )
        : NOTHING;
    },
    merge: (row, other) =>
      inAttempts(row, async () => {
        await dialog.getByLabel("Another row").selectOption(other.student.key);
        await dialog.getByRole("button", { name: "Merge", exact: true }).click();
      }),
    remove: (row) => inAttempts(row, () => button(dialog, "Remove this row").click()),
    async restore(pick) {
      if (results.removed.length === 0) return NOTHING;
      if (!(await button(page, "Put back").first().isVisible())) await page.getByText("Removed rows").click();
      return step(() =>
        button(page, "Put back")
          .nth(pick % results.removed.length)
          .click(),
      );
    },
    reopen: () => page.reload().then(() => undefined),
    steps: async () => steps,
    undo: () => step(() => button(page, /^Undo/).click(), -1),
    async see() {
      const zipped = Object.entries(unzipSync(await downloaded(page, "Download all reports")));
      const files = new Map(zipped.map(([path, bytes]) => [path, strFromU8(bytes)]));
      results = readResults(files.get("results.json"), "results.json");
      const screen = inOrder(results, await page.locator("tbody td:first-of-type strong").allTextContents());
      return { results, ...textsIn(results), totals: { screen, ...exportedTotals(results, files) } };
    },
  };
}

test("on the Teach page, through any term of changes, nothing is lost and every total is true and listed", async () => {
  const property = fc.asyncProperty(terms(17, 17), async (term) => {
    const page = await open("/teach/#grade");
    await runTerm(onPage(page), term).finally(() => page.context().close());
  });
  await fc.assert(property, { ...search(3), endOnFailure: true });
}, 900_000);
