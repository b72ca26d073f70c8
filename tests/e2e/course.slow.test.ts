import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadPacks } from "../../src/node/packs.ts";
import { loadTools } from "../../src/node/tools.ts";
import { LESSONS } from "../support/lessons.ts";
import { PHONE, useSite } from "../support/site.ts";
import { workbench } from "../support/workbench.ts";

const site = useSite();
const packs = await loadPacks();
const lessons = LESSONS.filter(({ path }) => path.startsWith("/guess/"));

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
  for (const lesson of lessons) {
    await page.waitForURL(`**${lesson.path}`);
    for (const id of lesson.exercises) {
      const { title, solution, kind } = packs.get(id);
      const bench = workbench(page.getByRole("region", { name: `Exercise: ${title}`, exact: true }));
      await MISHAPS[id]?.(bench, page);
      // The mark tells the student's code from a stand-in, which is the same solution without it.
      const signed = solution.source.replace(/^function [^{]*\{$/m, `$&\n  // Sam wrote ${id}.`);
      expect(await (kind === "plan" ? bench.checkPlan(solution.source) : bench.check(signed)), id).toMatch(
        /^Passed/,
      );
      solved.push(id);
    }
    await page.getByText("This lesson is done.").waitFor();
    if (lesson !== lessons.at(-1)) await page.locator("a[rel=next]").click();
  }
  expect(solved.toSorted()).toEqual([...packs.keys()].filter((id) => id.startsWith("guess/")).sort());
  expect(solved).toEqual(expect.arrayContaining(Object.keys(MISHAPS)));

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
  for (const [index, lesson] of lessons.entries()) {
    await page.waitForURL(`**${lesson.path}`);
    expect(await page.locator("a[rel=prev]").evaluate((link) => link.pathname)).toBe(
      lessons[index - 1]?.path ?? "/guess/",
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth), lesson.path).toBe(360);
    await page.locator("a[rel=next]").click();
  }
  await expect.poll(() => new URL(page.url()).pathname).not.toContain("/guess/");
});
