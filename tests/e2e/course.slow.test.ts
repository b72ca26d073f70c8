import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { anchorOf } from "../../src/core/lessons/lessonLink.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { loadTools } from "../../src/node/tools.ts";
import { LESSONS, UNITS } from "../support/lessons.ts";
import { PHONE, useSite } from "../support/site.ts";
import { workbench } from "../support/workbench.ts";

const site = useSite();
const packs = await loadPacks();
const lessons = LESSONS.filter(({ path }) => path.startsWith("/guess/"));
const gameLesson = lessons.find(({ tags }) => tags.some(({ name }) => name === "PlanGame"));
/** The pages that Next leads through. */
const stops = UNITS.filter(({ name }) => name.startsWith("guess/")).flatMap((unit) => [
  ...unit.lessons,
  { path: `/guess/quiz/${unit.id}/` },
]);

/** What goes wrong for the student before they solve an exercise. */
const MISHAPS = {
  async "guess/hint"(bench) {
    const backwards = packs.get("guess/hint").solution.source.replace("Too low", "Too high");
    expect(await bench.check(backwards)).toMatch(/^Not yet/);
    expect(await bench.results()).toMatch(/Expected\s+"Too low"\s+Got\s+"Too high"/);
  },
  async "guess/guess-loop"(bench) {
    await bench.run('let guess = 0;\nconsole.log("Here we go");\nwhile (guess !== 7) {}');
    await expect.poll(bench.output).toMatch(/Here we go\s+Line 3: .*loop/);
  },
  async "guess/score"(bench, page) {
    const halfDone = "function getScore(won: boolean) {\n  // I was in the middle of";
    await bench.write(halfDone);
    await page.reload();
    expect(await bench.text()).toBe(halfDone);
  },
};

test("a student goes from the home page to a downloaded game of their own", async () => {
  const page = await site.open("/");
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const solved = [];

  await page.getByRole("link", { name: "Guess the Number", exact: true }).click();
  await page.waitForURL("**/guess/");
  await page.getByRole("link", { name: /Start the first lesson/ }).click();
  for (const { path, exercises } of stops) {
    await page.waitForURL(`**${path}`);
    for (const id of exercises ?? []) {
      const { solution, kind, game } = packs.get(id);
      const exercise = page.locator(`#${anchorOf(kind === "design" ? game : id)}`);
      await exercise.scrollIntoViewIfNeeded();
      const bench = workbench(exercise);
      await MISHAPS[id]?.(bench, page);
      // The mark tells the student's code from a stand-in, which is the same solution without it.
      const signed = solution.source.replace(/^function [^{]*\{$/m, `$&\n  // Sam wrote ${id}.`);
      expect(await (kind === "plan" ? bench.checkPlan(solution.source) : bench.check(signed)), id).toMatch(
        /^Passed/,
      );
      if (kind === "design") await exercise.getByRole("button", { name: "Go on to the game" }).click();
      solved.push(id);
    }
    if (exercises) await page.getByText("This lesson is done.").waitFor();
    await page.locator("a[rel=next]").click();
  }
  await page.goto("/guess/");
  await page.getByText(`${lessons.length} of ${lessons.length} lessons done`).waitFor();
  expect(solved).toEqual(expect.arrayContaining(Object.keys(MISHAPS)));

  await page.goto(gameLesson.path);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("main").getByRole("button", { name: "Download your game" }).click(),
  ]);
  const file = readFileSync(await download.path(), "utf8");
  const game = packs.get("guess/game");
  for (const { id } of game.helpers) expect(file).toContain(`Sam wrote ${id}.`);
  // With no helpers on offer, the file must hold all that it needs.
  const report = await (await loadTools()).check({ ...game, helpers: [] }, file);
  expect(report.tests.filter((result) => !result.passed)).toEqual([]);
  expect(report.verdict).toBe("pass");
  expect(errors).toEqual([]);
});

test("a course leads from each lesson to the next and back, and on from the last, even with no scripts", async () => {
  const page = await site.open(lessons[0].path, { ...PHONE, javaScriptEnabled: false });
  for (const [index, lesson] of stops.entries()) {
    await page.waitForURL(`**${lesson.path}`);
    expect(await page.locator("a[rel=prev]").evaluate((link) => link.pathname)).toBe(
      stops[index - 1]?.path ?? "/guess/",
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth), lesson.path).toBe(360);
    await page.locator("a[rel=next]").click();
  }
  await expect.poll(() => new URL(page.url()).pathname).not.toContain("/guess/");
});
