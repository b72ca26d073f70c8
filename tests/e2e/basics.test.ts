import { expect, test } from "vitest";
import { loadPacks } from "../../src/node/packs.ts";
import { LESSONS } from "../support/lessons.ts";
import { useSite } from "../support/site.ts";

const site = useSite();
const packs = await loadPacks();
const lessons = LESSONS.filter(({ path }) => path.startsWith("/basics/"));

test("every exercise of basics is set in one of its lessons", () => {
  const ids = [...packs.keys()].filter((id) => id.startsWith("basics/"));
  expect(lessons.flatMap((lesson) => lesson.exercises).sort()).toEqual(ids.sort());
});

test("a beginner is led from the home page to basics, on to guess, and back", async () => {
  const page = await site.open("/", { javaScriptEnabled: false });
  await page.getByRole("link", { name: /Start the first lesson/ }).click();
  await page.waitForURL("**/basics/first-program/");

  await page.goto("/basics/dragon-doors/");
  await page.getByRole("main").getByRole("link", { name: "Guess the Number", exact: true }).click();
  await page.waitForURL("**/guess/one-sentence/");

  await page.getByRole("main").getByRole("link", { name: "Just enough TypeScript", exact: true }).click();
  await page.waitForURL("**/basics/");
});
