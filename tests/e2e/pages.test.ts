import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { anchorOf } from "../../src/core/lessons/lessonLink.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { LESSONS } from "../support/lessons.ts";
import { LAPTOP, PHONE, useSite } from "../support/site.ts";
import { workbench } from "../support/workbench.ts";

const { open, visitor } = useSite();
const packs = await loadPacks();
const lessons = LESSONS.filter(({ path }) => path.startsWith("/guess/"));
const hintLesson = lessons.find(({ exercises }) => exercises.includes("guess/hint"));
const hydrated = (page) =>
  page.waitForFunction(() => !document.querySelector("astro-island[ssr][client=load]"));

async function answer(scope, text) {
  const input = scope.getByRole("region", { name: "Console" }).getByRole("textbox");
  await input.fill(text);
  await input.press("Enter");
}

describe("the home page", () => {
  test("is a game from the start, with no compiler and nothing from another origin", async () => {
    const context = await visitor();
    const requests = [];
    context.on("request", (request) => requests.push(request.url()));
    const page = await context.newPage();
    await page.goto("/");
    await answer(page, "50");
    await page
      .getByRole("log")
      .getByText(/too low|too high|you got it/i)
      .last()
      .waitFor();
    expect(requests.filter((url) => /esbuild.*wasm|monaco/i.test(url))).toEqual([]);
    expect(new Set(requests.map((url) => new URL(url).origin)).size).toBe(1);
  });

  test("leads to the first lesson, and later to where the learner left off", async () => {
    const page = await open("/");
    await page.getByRole("link", { name: "Start the first lesson" }).click();
    await page.getByText("Lesson 1 of").waitFor();

    await page.goto(hintLesson.path);
    const home = await page.context().newPage();
    await home.goto("/");
    const link = home.getByRole("link", { name: "Continue where you left off" });
    await expect.poll(() => link.getAttribute("href")).toBe(hintLesson.path);
  });
});

describe("a course", () => {
  test("counts a lesson as done when its exercises pass, in every tab, and then leads on", async () => {
    const page = await open(hintLesson.path, PHONE);
    const course = await page.context().newPage();
    await course.goto("/guess/");
    await course.getByRole("link", { name: "Continue where you left off" }).waitFor();
    await course.getByText(`0 of ${lessons.length} lessons done`).waitFor();

    for (const id of hintLesson.exercises)
      await workbench(page.locator(`#${anchorOf(id)}`)).check(packs.get(id).solution.source);
    await page.getByText("This lesson is done.").waitFor();

    await course.getByText(`1 of ${lessons.length} lessons done`).waitFor();
    const next = lessons[lessons.indexOf(hintLesson) + 1];
    expect(await course.getByRole("link", { name: "Continue where" }).getAttribute("href")).toBe(next.path);
    await course.goto("/exercises/");
    await course.getByRole("link", { name: /Passed.*guess\/hint/ }).waitFor();
  });

  test("keeps the plan beside a lesson on a laptop, and a tap away on a phone", async () => {
    for (const device of [LAPTOP, PHONE]) {
      const page = await open(hintLesson.path, device);
      const plan = page.locator("#plan-drawer");
      await page.locator("a[rel=next]").scrollIntoViewIfNeeded();
      expect(await plan.isVisible()).toBe(device === LAPTOP);
      const inReach = device === LAPTOP ? plan : page.getByRole("button", { name: "The plan", exact: true });
      const { y, height } = await inReach.boundingBox();
      expect(y + height).toBeGreaterThan(height / 2);
      if (device === LAPTOP) continue;
      await inReach.tap();
      await plan.getByText("Say high or low").first().waitFor();
      await plan.getByRole("button", { name: "Close" }).tap();
      await plan.waitFor({ state: "hidden" });
    }
  });
});

test("a sample runs as it is, and an edit of it runs and is kept", async () => {
  const lesson = LESSONS.find(({ fences }) => fences[0]?.output && fences[0].answers.length === 0);
  const lastLine = lesson.fences[0].output.text.split("\n").at(-1);
  const page = await open(lesson.path, PHONE);
  const sample = page.locator(".sample").first();
  await sample.getByRole("button", { name: "Run" }).click();
  await expect.poll(() => sample.getByRole("log").innerText()).toContain(lastLine);

  const code = sample.getByRole("textbox", { name: "Code" });
  await sample.getByRole("button", { name: "Edit", exact: true }).click();
  expect(await code.inputValue()).toBe(lesson.fences[0].source);
  await code.fill("console.log(111 * 111);");
  await sample.getByRole("button", { name: "Run" }).click();
  await sample.getByRole("log").getByText("12321").waitFor();

  await page.reload();
  await expect.poll(() => code.inputValue()).toBe("console.log(111 * 111);");
  await sample.getByRole("button", { name: "Back to the sample" }).click();
  expect(await sample.locator(".astro-code").isVisible()).toBe(true);
  await sample.getByRole("button", { name: "Show your copy" }).click();
  await sample.getByRole("button", { name: "Reset" }).click();
  await expect.poll(() => code.inputValue()).toBe(lesson.fences[0].source);
});

test("the playground's first program runs", async () => {
  const page = await open("/playground/", PHONE);
  await hydrated(page);
  await page.getByRole("button", { name: "Run" }).click();
  await answer(page, "<b>Ada</b>");
  await page.getByRole("log").getByText("Hello, <b>Ada</b>!").waitFor();
});

test("an answer is typed on the last line of a prompt that has several", async () => {
  const bench = workbench(await open("/playground/"));
  await bench.run('prompt("One\\nTwo\\nYours?");');
  const [box, label] = [
    await bench.answerBox.boundingBox(),
    await bench.root.locator(".wb-ask label").boundingBox(),
  ];
  expect(box.y).toBeGreaterThan(label.y + label.height / 2);
});

test("an embedded exercise shows its task and workbench, without the site around it", async () => {
  const page = await open("/404.html");
  await page.setContent('<iframe src="/exercises/guess/hint/" width="900" height="700"></iframe>');
  const frame = page.frameLocator("iframe");
  await frame.getByRole("heading", { level: 1, name: packs.get("guess/hint").title }).waitFor();
  await frame.getByRole("button", { name: "Check" }).waitFor();
  expect(await frame.getByRole("link", { name: "Playground" }).isVisible()).toBe(false);
});

describe("the theme", () => {
  const background = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

  test("follows the system until it is switched, and is then remembered", async () => {
    const page = await open("/guess/", { colorScheme: "dark" });
    const dark = await background(page);
    await page.getByRole("button", { name: "Dark theme", pressed: true }).click();
    const light = await background(page);
    expect(light).not.toBe(dark);
    await page.reload();
    expect(await background(page)).toBe(light);
  });

  test("as first stored, is in place before the page has a body", async () => {
    const page = await open("/404.html");
    const saved = JSON.parse(readFileSync("tests/samples/theme-v1.json", "utf8"));
    await page.evaluate((items) => void Object.assign(localStorage, items), saved);
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? "none";
      }).observe(document, { childList: true, subtree: true });
    });
    await page.reload();
    expect(await page.evaluate(() => window.firstTheme)).toBe("dark");
  });
});
