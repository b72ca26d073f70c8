/** What a new visitor does, and the bytes that it takes. The tests hold each to its budget; the bench prints them. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { EXERCISES_DIR } from "../../../src/node/paths.ts";
import { LESSONS } from "../../../tests/support/lessons.ts";
import { LAPTOP, PHONE } from "../../../tests/support/screens.ts";
import { workbench } from "../../../tests/support/workbench.ts";
import type { Download, Meter, Sent } from "./meter.ts";

export const BUDGETS = {
  lesson: { name: "A lesson readable, and its editor accepting text", bytes: 100_000 },
  next: { name: "The next lesson", bytes: 50_000 },
  // The Plan view is fetched only when the reader comes to it.
  planLesson: { name: "A lesson with a Plan view, read to its end", bytes: 130_000 },
  planNext: { name: "The same, as the next lesson", bytes: 80_000 },
  demo: { name: "A demo game playable", bytes: 450_000 },
  phone: { name: "First verdict on a phone", bytes: 600_000 },
  phoneTypes: { name: "The same, with its type errors", bytes: 1_600_000 },
  desktop: { name: "First verdict on a desktop, with Monaco", bytes: 1_400_000 },
};

export interface Trip {
  budget: keyof typeof BUDGETS;
  path: string;
  sent: Sent[];
}

export interface Rig {
  browser: Browser;
  meter: Meter;
}

const ALL_EXTRAS: Download[] = ["engine", "compiler", "monaco", "workers", "packs"];
/** A whole game has the largest checks. */
export const GAME = "bagels/game";

export function solutionOf(id: string): string {
  return readFileSync(join(EXERCISES_DIR, id, "solution.ts"), "utf8");
}

/** A visitor with an empty cache. The offline copy is a background download too, so it is held back. */
export async function asNewVisitor<T>(
  browser: Browser,
  options: BrowserContextOptions,
  visit: (page: Page) => Promise<T>,
): Promise<T> {
  const context = await browser.newContext({ serviceWorkers: "block", ...options });
  context.setDefaultTimeout(90_000);
  try {
    return await visit(await context.newPage());
  } finally {
    await context.close();
  }
}

/** Scrolls until every widget is live, and types into an editor if there is one. */
async function readAndType(page: Page, meter: Meter, path: string): Promise<Sent[]> {
  const sent = meter.count(ALL_EXTRAS);
  await page.goto(path);
  await page.waitForFunction(() => {
    const waiting = document.querySelector(
      "astro-island[client=load][ssr], astro-island[client=visible][ssr]",
    );
    waiting?.firstElementChild?.scrollIntoView({ behavior: "instant" });
    return !waiting;
  });
  const editor = page.locator("astro-island[client=load] .editor:visible").first();
  if ((await editor.count()) > 0) {
    await editor.locator("textarea").fill("// typed");
    await editor.locator(".editor-backdrop", { hasText: "// typed" }).waitFor({ state: "attached" });
  }
  return [...sent];
}

function hasPlanView(path: string): boolean {
  const { tags = [] } = LESSONS.find((lesson) => lesson.path === path) ?? {};
  return tags.some(({ name, props }) => name === "PlanIt" || "design" in props);
}

/** One lesson as the first page ever seen, and then the one after it. */
function lessonTrips({ browser, meter }: Rig, path: string): Promise<Trip[]> {
  const next =
    LESSONS[(LESSONS.findIndex((lesson) => lesson.path === path) + 1) % LESSONS.length]?.path ?? path;
  return asNewVisitor(browser, { baseURL: meter.url, ...LAPTOP }, async (page) => [
    { budget: hasPlanView(path) ? "planLesson" : "lesson", path, sent: await readAndType(page, meter, path) },
    {
      budget: hasPlanView(next) ? "planNext" : "next",
      path: next,
      sent: await readAndType(page, meter, next),
    },
  ]);
}

const DEMO_PAGES = ["/", "/guess/one-sentence/", "/wheel/your-own-plan/"];

function demoTrips({ browser, meter }: Rig, path: string): Promise<Trip[]> {
  return asNewVisitor(browser, { baseURL: meter.url, ...LAPTOP }, async (page) => {
    const sent = meter.count(["compiler", "monaco", "typeChecker", "packs"]);
    await page.goto(path);
    const player = page.locator(".wb-player").first();
    // The home page's game starts by itself.
    if (path !== "/") await player.getByRole("button", { name: "Play", exact: true }).click();
    await player.getByRole("textbox").fill("2");
    await page.keyboard.press("Enter");
    await player.locator(".wb-answer").waitFor();
    return [{ budget: "demo", path, sent: [...sent] }];
  });
}

/** Opens the lesson of a whole game, and gives that game's workbench. */
export async function openGame(page: Page): Promise<{ path: string; bench: ReturnType<typeof workbench> }> {
  const lesson = LESSONS.find(({ exercises }) => exercises.includes(GAME));
  if (!lesson) throw new Error(`No lesson has the exercise ${GAME}.`);
  await page.goto(lesson.path);
  const islands = page.locator("astro-island[component-export=Workbench]");
  return { path: lesson.path, bench: workbench(islands.nth(lesson.exercises.indexOf(GAME))) };
}

/** Checks a right answer that has a type error in it. */
function verdictTrips({ browser, meter }: Rig, budget: "phone" | "phoneTypes" | "desktop"): Promise<Trip[]> {
  const screen = budget === "desktop" ? LAPTOP : PHONE;
  return asNewVisitor(browser, { baseURL: meter.url, ...screen }, async (page) => {
    const sent = meter.count(budget === "phoneTypes" ? ["compiler"] : ["compiler", "typeChecker"]);
    const { path, bench } = await openGame(page);
    if (budget === "desktop") {
      await bench.ready();
      await bench.code.press("End");
      await bench.root.locator(".monaco-editor[role=code]").waitFor();
    }
    const verdict = await bench.check(`${solutionOf(GAME)}\nconst wrong: string = 1;\n`);
    if (!verdict.startsWith("Passed")) throw new Error(`The verdict was: ${verdict}`);
    if (budget === "phoneTypes") await bench.root.getByRole("list", { name: "Type errors" }).waitFor();
    return [{ budget, path, sent: [...sent] }];
  });
}

export const JOURNEYS: { name: string; take(rig: Rig): Promise<Trip[]> }[] = [
  ...LESSONS.map(({ path }) => ({
    name: `${path} and the lesson after it`,
    take: (rig: Rig) => lessonTrips(rig, path),
  })),
  ...DEMO_PAGES.map((path) => ({ name: `the game on ${path}`, take: (rig: Rig) => demoTrips(rig, path) })),
  ...(["phone", "phoneTypes", "desktop"] as const).map((budget) => ({
    name: `a first verdict: ${budget}`,
    take: (rig: Rig) => verdictTrips(rig, budget),
  })),
];
