import type { Browser, Page } from "playwright-core";
import { defined } from "../../../src/core/base/defined.ts";
import { SITE_DIR } from "../../../src/node/paths.ts";
import { serveSite } from "../../../src/node/server.ts";
import { LAPTOP } from "../../../tests/support/screens.ts";
import { workbench } from "../../../tests/support/workbench.ts";
import { launchChromium } from "../../chromium.ts";
import { median } from "../run.ts";
import { asNewVisitor, solutionOf } from "./journeys.ts";
import { slowed } from "./slowdown.ts";

const FACTORS = process.platform === "win32" ? [1] : [1, 4];
const REPEATS = 7;
const LINES = 100;

/** Two ordinary ones, and then those that `npm run bench -- checks` finds slowest. */
const FUNCTIONS = [
  "guess/hint",
  "bagels/clues",
  "guess/random-int",
  "guess/read-guess",
  "bagels/shuffle",
  "wheel/get-consonant",
];
/** Each game, with a player who keeps it going for a hundred lines. */
const GAMES: Record<string, (prompt: string) => string> = {
  // It allows only seven guesses, so these are slips that it must refuse.
  "guess/game": () => "oops",
  "bagels/game": (prompt) => (prompt.includes("again") ? "yes" : "112"),
  "wheel/puzzle-game": () => "2",
};

/** Milliseconds for each row's name, at each of the factors. */
type Table = Map<string, { budget?: number; times: number[] }>;
type Note = (name: string, budget: number | undefined, ms: number) => void;

async function medianOf(time: (repeat: number) => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) times.push(await time(repeat));
  return median(times);
}

/** Timed inside the page: from a click on a button until a region has changed, to this text, and is laid out. */
function timeClick(page: Page, button: string, region: string, text = ""): Promise<number> {
  return page.evaluate(
    ({ button, region, text }) =>
      new Promise<number>((resolve) => {
        const watched = document.querySelector(region) as HTMLElement;
        const start = performance.now();
        const observer = new MutationObserver(() => {
          if (!watched.textContent.startsWith(text)) return;
          watched.getBoundingClientRect();
          observer.disconnect();
          resolve(performance.now() - start);
        });
        observer.observe(watched, { childList: true, characterData: true, subtree: true });
        document.querySelector<HTMLElement>(button)?.click();
      }),
    { button, region, text },
  );
}

async function timeBaseline(page: Page): Promise<number> {
  for (const worker of page.workers()) {
    if ((await worker.evaluate(() => self.name)) !== "engine") continue;
    return medianOf(() =>
      worker.evaluate(() => {
        const start = performance.now();
        Uint32Array.from({ length: 200_000 }, (_, index) => Math.imul(index, 2_654_435_761)).sort();
        return performance.now() - start;
      }),
    );
  }
  throw new Error("The page has no engine.");
}

function timeChecks(page: Page, id: string): Promise<number> {
  return medianOf(async (repeat) => {
    await workbench(page).write(`${solutionOf(id)}\n// Try ${repeat}\n`);
    return timeClick(page, ".wb-check", ".wb [role=status]", "Passed");
  });
}

async function timeReplies(page: Page, answer: (prompt: string) => string): Promise<number[]> {
  const bench = workbench(page);
  await bench.button("Run").click();
  const times: number[] = [];
  for (let line = 0; line < LINES; line++) {
    await bench.answerBox.fill(answer(await page.locator(".wb-ask label").innerText()));
    times.push(await timeClick(page, ".wb-ask button", ".wb [role=log]"));
  }
  return times;
}

async function timeExercise(browser: Browser, page: Page, id: string, note: Note): Promise<void> {
  const bench = workbench(page);
  await page.goto(`/exercises/${id}/`);
  // Warm means that esbuild, Monaco and the type checker have all arrived and been used. An enum needs esbuild.
  await bench.check(`${solutionOf(id)}\nconst wrong: string = 1;\nenum Unused {}\n`);
  await bench.root.getByRole("list", { name: "Type errors" }).waitFor();
  await bench.code.press("End");
  await bench.root.locator(".monaco-editor[role=code]").waitFor();

  const player = GAMES[id];
  for (const factor of FACTORS) {
    await slowed(browser, factor, async () => {
      if (id === FUNCTIONS[0]) note("Baseline: sorting 200,000 numbers", undefined, await timeBaseline(page));
      note(`Check \`${id}\``, player ? 250 : 100, await timeChecks(page, id));
      if (!player) return;
      const replies = await timeReplies(page, player);
      note(`Reply in \`${id}\`, lines 1 to 5`, 50, median(replies.slice(0, 5)));
      note(`Reply in \`${id}\`, lines 96 to 100`, 50, median(replies.slice(-5)));
    });
  }
}

function print(table: Table): void {
  const [baseline] = table.values();
  const columns = FACTORS.flatMap((factor) => [
    factor === 1 ? "Time" : `Slowed ${factor} times`,
    "× baseline",
  ]);
  console.log(
    `| Median of | Budget | ${columns.join(" | ")} |\n| --- | --: |${" --: |".repeat(columns.length)}`,
  );
  for (const [name, { budget, times }] of table) {
    const cells = times.flatMap((ms, at) => [
      `${ms.toFixed(0)} ms`,
      (ms / defined(baseline?.times[at], "a baseline time")).toFixed(2),
    ]);
    console.log(`| ${[name, budget ? `${budget} ms` : "", ...cells].join(" | ")} |`);
  }
}

export async function benchTimes(): Promise<void> {
  const [browser, site] = await Promise.all([launchChromium(), serveSite(SITE_DIR, 0)]);
  const table: Table = new Map();
  const note: Note = (name, budget, ms) =>
    void table.set(name, { budget, times: [...(table.get(name)?.times ?? []), ms] });
  try {
    for (const id of [...FUNCTIONS, ...Object.keys(GAMES)]) {
      await asNewVisitor(browser, { baseURL: site.url, ...LAPTOP }, (page) =>
        timeExercise(browser, page, id, note),
      );
    }
    console.log(`Chromium ${browser.version()}\n`);
    print(table);
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
