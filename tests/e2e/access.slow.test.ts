import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { axeFindings, cutOff } from "../support/axe.ts";
import { canvasZip } from "../support/classes.ts";
import { fillChart } from "../support/flowChart.ts";
import { fillAnswer } from "../support/questions.ts";
import { LAPTOP, useSite } from "../support/site.ts";
import { BACKWARDS, LAB } from "../support/vowelLab.ts";
import { workbench } from "../support/workbench.ts";

const { open } = useSite();
/** A Chromebook at 200% zoom, and the narrowest screen that WCAG names. */
const SMALL = [
  { width: 683, height: 384 },
  { width: 320, height: 568 },
];
const LONG_LINE = `// ${"a long thought, ".repeat(20)}the end`;

const button = (within, name) => within.getByRole("button", { name, exact: true }).first();

async function openLive(path) {
  const page = await open(path, { ...LAPTOP, reducedMotion: "reduce" });
  await page.waitForFunction(() => !document.querySelector("astro-island[ssr][client=load]"));
  return page;
}

async function expectSound(page) {
  const faults = [...(await axeFindings(page)), ...(await cutOff(page))];
  for (const viewport of SMALL) {
    await page.setViewportSize(viewport);
    faults.push(...(await cutOff(page)));
  }
  // What a narrow screen changes: parts that begin to scroll, and targets that close up.
  faults.push(...(await axeFindings(page, "html", ["scrollable-region-focusable", "target-size"])));
  await page.setViewportSize(LAPTOP.viewport);
  expect.soft(faults).toEqual([]);
}

async function playPicture(page, name, answer) {
  const island = `astro-island[component-export="${name}"]`;
  await page.locator(`${island} > *`).first().scrollIntoViewIfNeeded();
  const field = page.locator(`${island}:not([ssr])`).getByRole("textbox").first();
  await field.fill(answer);
  await field.press("Enter");
}

async function playChart(page) {
  await page.getByRole("combobox").first().scrollIntoViewIfNeeded();
  await page
    .locator('astro-island[component-export="BagelsFlowChart"]:not([ssr])')
    .waitFor({ state: "attached" });
  await expectSound(page);
  await fillChart(page);
  await playPicture(page, "BagelsFlowChart", "120");
}

async function choose(page, name, file, contents) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name }).click(),
  ]);
  await chooser.setFiles({ name: file, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
}

/** Each kind of page, and how to bring out what it hides at first. */
const PAGES = {
  "/": undefined,
  "/guess/": undefined,
  "/exercises/": undefined,
  "/playground/": undefined,
  "/plan/": undefined,
  "/exercises/guess/plan/": (page) => button(page, "Take guesses").click(),
  "/style/": undefined,
  "/glossary/": undefined,
  "/reference/": undefined,
  "/search/?q=loop": (page) => page.getByText("results for").waitFor(),
  "/work/": undefined,
  "/labs/": undefined,
  "/labs/guess/": (page) => button(page, "Download hand-in").click(),
  "/teach/": undefined,
  "/404.html": undefined,
  "/guess/seven-guesses/": (page) => playPicture(page, "RangePicture", "50"),
  "/bagels/flow-chart/": playChart,
  "/teach/guides/": undefined,
  "/teach/notes/guess/": undefined,
  "/teach/pacing/": undefined,
  "/teach/rubric/": undefined,
  "/review/": (page) => page.getByText("nothing to review").waitFor(),
  [`/play/#${readFileSync("tests/samples/game-link-v1.txt", "utf8").trim()}`]: (page) =>
    button(page, "Play").click(),
  "/basics/totals/": (page) => button(page, "Show me a row").first().click(),
  "/basics/times-tables/": undefined,
  async "/basics/quiz/loop-patterns/"(page) {
    await button(page, "Start the quiz").click();
    const seen = new Set();
    for (let count = 0; count < 6; count++) {
      const { kind } = await fillAnswer(page, "activity:quiz:basics/loop-patterns", false);
      await button(page, "Check my answer").click();
      await page.getByText("Not this time.").waitFor();
      if (!seen.has(kind)) await expectSound(page);
      seen.add(kind);
      await page.getByRole("button", { name: /Next question|See how it went/ }).click();
    }
  },
  "/bagels/solver/": (page) => playPicture(page, "SecretsLeft", "120"),
  "/wheel/twenty-six-flags/": (page) => playPicture(page, "UsedLetters", "t"),
  "/wheel/your-own-plan/": (page) => page.getByText("Stuck?").first().click(),
  async "/exercises/wheel/design/"(page) {
    await workbench(page).write(
      "/** @example twice(2) gives 4 */\nfunction twice(n: number): number {\n  return n * 3;\n}\n// 1. Pay (rule 5)\ntwice(1);\n",
    );
    await workbench(page).button("Plan").click();
    await page.getByText("Rules with a step").click();
    await button(page, "Choose a rule").click();
    await page.getByText("but it returned 6").waitFor();
    await expectSound(page);
    await button(page, "Edit function twice").click();
    await page.getByLabel("The function's name").waitFor();
  },
  async "/bagels/only-digits/"(page) {
    await page.locator(".shell-suggestions button").first().click();
    await page.getByLabel("What will it print?").fill("a wrong guess");
    await page.locator(".order-spare button").first().click();
    for (const name of ["See what it prints", "Try this order", "Add this test"])
      await button(page, name).click();
    await page.locator(".shell-exchange").waitFor();
    await page.getByText("Keep going.").waitFor();
  },
  async "/teach/#grade"(page) {
    await choose(page, "Or open its file", "lab.yaml", LAB);
    await expectSound(page);
    const ada = { name: "Ada Okafor", id: 11, files: { "is-vowel.ts": BACKWARDS } };
    await choose(page, "Choose a zip or files", "class.zip", canvasZip([ada]));
    await page.getByRole("heading", { name: /1 student graded/ }).waitFor();
  },
  async "/exercises/guess/read-guess/"(page) {
    const bench = workbench(page);
    await bench.check('function readGuess(): number {\n  while (true) prompt("Guess?");\n}');
    await bench.button("Try this input").click();
    await bench.answerBox.waitFor();
    await bench.write('let n: number = "1";\nconst list = [n];\nconsole.log(list);');
    for (const name of ["Hints", "History"]) await bench.button(name).click();
    await page.getByText("Hint 1 of").waitFor();
    await page.getByRole("list", { name: "Type problems" }).waitFor();
    await expectSound(page);
    await bench.button("Run").click();
    await bench.button("Step").click();
    await page.getByRole("region", { name: "Stepper" }).getByRole("slider").fill("2");
    await bench.code.press("End");
    await page.locator(".monaco-editor[role=code]").waitFor();
  },
};

describe("axe finds nothing in either theme, and nothing is cut off when zoomed or narrow", () => {
  test.each(Object.entries(PAGES))(
    "%s",
    async (path, play) => {
      const page = await openLive(path);
      await play?.(page);
      await expectSound(page);
    },
    400_000,
  );

  test("and both checks can fail", async () => {
    const page = await openLive("/404.html");
    await page.locator("main").evaluate((main) => {
      main.innerHTML += `<p style="color: light-dark(#000, #222)">Dim</p>
        <div style="overflow: hidden"><button style="width: 200vw; height: 2rem"></button></div>`;
    });
    expect((await axeFindings(page)).join()).toMatch(/dark, color-contrast.*light, button-name/);
    expect((await cutOff(page)).join()).toMatch(/cut off.*<button/);
  });
});

test("reduced motion leaves nothing that moves, and forced colours still show what is chosen", async () => {
  const page = await openLive("/bagels/flow-chart/");
  await playChart(page);
  const moving = () =>
    page.evaluate(
      () =>
        [...document.querySelectorAll("*")]
          .flatMap((element) => [null, "::before", "::after"].map((part) => getComputedStyle(element, part)))
          .filter(
            ({ animationName, transitionDuration, scrollBehavior }) =>
              animationName !== "none" || transitionDuration !== "0s" || scrollBehavior === "smooth",
          ).length,
    );
  expect(await moving()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await moving()).toBeGreaterThan(0);

  await page.goto("/guess/keep-guessing/");
  await page.emulateMedia({ forcedColors: "active" });
  for (let lines = 0; lines < 2; lines++) await page.locator(".order-spare button").first().click();
  const outlines = await page
    .locator(".order-placed button")
    .evaluateAll((lines) => lines.map((line) => getComputedStyle(line).outlineStyle));
  expect(outlines).toEqual(["none", "dashed"]);
});

test.each(["/guess/high-or-low/", "/labs/guess/", "/plan/", "/style/", "/reference/"])(
  "%s prints from the dark theme in black on white, with no controls and all of the code",
  async (path) => {
    const page = await openLive(path);
    await page.getByRole("button", { name: "Dark theme" }).click();
    const hasEditor = !["/style/", "/reference/"].includes(path);
    if (hasEditor) await page.getByRole("textbox", { name: "Code", exact: true }).first().fill(LONG_LINE);
    await page.emulateMedia({ media: "print" });
    await page.setViewportSize({ width: 680, height: 1000 });
    await page.getByRole("navigation", { name: "Site" }).waitFor({ state: "hidden" });

    expect(await page.locator("nav:visible, .button:visible").count()).toBe(0);
    const inks = await page.locator("body, body :visible").evaluateAll((elements) =>
      elements.map((element) => {
        const { color, backgroundColor } = getComputedStyle(element);
        return `${color} on ${backgroundColor}`;
      }),
    );
    expect(new Set(inks)).toEqual(new Set(["rgb(0, 0, 0) on rgba(0, 0, 0, 0)"]));
    expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe("light");
    expect(await cutOff(page)).toEqual([]);
    if (!hasEditor) return;
    const printed = page.locator(".editor-backdrop").first();
    expect(await printed.innerText()).toBe(LONG_LINE);
    expect(await printed.evaluate((code) => code.scrollWidth - code.clientWidth)).toBe(0);
  },
);
