import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadPacks } from "../../src/node/packs.ts";
import { loadTools } from "../../src/node/tools.ts";
import { PHONE, useSite } from "../support/site.ts";

const { open } = useSite();
const packs = await loadPacks();
const LESSON = "/guess/high-or-low/";

const MY_HINT = `export const getHint = (guess: number, secret: number): string => {
  // My very own hint.
  return guess === secret ? "You got it!" : guess < secret ? "Too low" : "Too high";
};
console.log("LEFTOVER", getHint(Number(prompt("Test?")), 2));`;

const panelOf = (page) => page.locator(".plan-panel");
const rowOf = (page, id) => panelOf(page).locator(`[data-step="${id}"] > .plan-row`);
const partsIn = async (game) =>
  (await game.getByRole("listitem").allTextContents()).map((part) => part.trim()).sort();
const awake = (page) => page.locator("astro-island:not([ssr]) > .plan-panel").waitFor({ state: "attached" });

/** Opens a page for a learner who has passed these exercises with this code. */
async function openHaving(passes, path, options) {
  const page = await open("/", options);
  await page.evaluate((entries) => {
    for (const [id, source] of entries)
      localStorage.setItem(`stepwise:v1:pass:lesson:${id}`, JSON.stringify(source));
  }, Object.entries(passes));
  await page.goto(path);
  await awake(page);
  return page;
}

async function guess(game, answer) {
  await game.getByRole("textbox").fill(answer);
  await game.getByRole("textbox").press("Enter");
}

test("the plan refines from a sentence to starters, and its leaves lead to their exercises", async () => {
  const page = await open(LESSON);
  await awake(page);
  const panel = panelOf(page);
  expect(await rowOf(page, "2.4").innerText()).toContain("Now");

  await panel.getByRole("slider", { name: "Refine" }).press("Home");
  await expect.poll(() => panel.getByRole("listitem").count()).toBe(0);
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => panel.getByRole("listitem").count()).toBe(5);
  expect(await rowOf(page, "2").innerText()).toContain("Now");
  await page.keyboard.press("End");
  await panel.getByText("add 1 to the guesses made").waitFor();
  await panel.getByText("function randomInt(").waitFor();
  expect(await panel.innerText()).not.toContain("Math.floor");

  await panel.getByRole("link", { name: "Count it" }).click();
  await page.waitForURL("**/guess/put-it-together/#guess-game");
  await page.locator("#guess-game").waitFor();
});

test("on a phone, a pass marks its step at once and joins the game", async () => {
  const page = await open(LESSON, PHONE);
  const exercise = page.locator("#guess-hint");
  await exercise.locator("astro-island:not([ssr])").waitFor({ state: "attached" });
  await exercise.getByRole("textbox", { name: "Code" }).fill(MY_HINT);
  await exercise.getByRole("button", { name: "Check" }).click();
  await exercise
    .getByRole("status")
    .filter({ hasText: /^Passed/ })
    .waitFor();

  await page.getByRole("button", { name: "The plan" }).click();
  expect(await rowOf(page, "2.4").innerText()).toContain("Done");
  expect(await rowOf(page, "2.1").innerText()).not.toContain("Done");
  await panelOf(page).getByRole("button", { name: "Inside step 2.4" }).click();
  await panelOf(page).getByText("My very own hint").waitFor();

  await panelOf(page).getByRole("button", { name: "Play your game" }).click();
  const game = page.getByRole("dialog", { name: "Your game" });
  await guess(game, "50");
  await game
    .getByText(/Too low|Too high|You got it/)
    .first()
    .waitFor();
  expect(await game.innerText()).not.toContain("LEFTOVER");
  expect((await partsIn(game)).filter((part) => !part.endsWith("Stand-in"))).toEqual(["getHint Yours"]);
});

test("with nothing passed, stand-ins play the game without the compiler", async () => {
  const page = await open("/guess/");
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await awake(page);
  const play = panelOf(page).getByRole("button", { name: "Play your game" });
  await play.click();
  const game = page.getByRole("dialog", { name: "Your game" });
  await guess(game, "50");
  await game
    .getByText(/Too low|Too high|You got it/)
    .first()
    .waitFor();
  expect((await partsIn(game)).filter((part) => part.endsWith("Stand-in"))).toHaveLength(6);
  expect(fetched.filter((url) => url.endsWith(".wasm"))).toEqual([expect.stringContaining("engine")]);

  await page.keyboard.press("Escape");
  await game.waitFor({ state: "detached" });
  expect(await play.evaluate((button) => button === document.activeElement)).toBe(true);

  // A link closes the dialog even when it leaves the page where it is.
  await play.click();
  const part = game.getByRole("link").first();
  await part.evaluate((link) => link.setAttribute("href", "#main"));
  await part.click();
  await game.waitFor({ state: "detached" });
  expect(page.url()).toMatch(/#main$/);
});

test("the finished game is the learner's own, and downloads as one file that passes", async () => {
  const pack = packs.get("guess/game");
  const main = `console.log("Made by Sam");\n${pack.solution.source}
function getScore(won: boolean, made: number, most: number): number { return won ? most + 1 - made : 0; }`;
  const page = await openHaving({ "guess/hint": MY_HINT, "guess/game": main }, "/guess/seven-guesses/");
  expect(await rowOf(page, "2.2").innerText()).toContain("Done");

  const game = page.getByRole("region", { name: /with your code/ });
  await game.getByRole("button", { name: "Play your game" }).click();
  await game.getByText("Made by Sam").first().waitFor();
  expect((await partsIn(game)).filter((part) => part.includes("Yours"))).toEqual([
    "getHint Yours",
    "getScore Yours Your main program has its own, and uses that.",
    "main program Yours",
  ]);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    game.getByRole("button", { name: "Download your game" }).click(),
  ]);
  const text = readFileSync(await download.path(), "utf8");
  expect(download.suggestedFilename()).toBe("guess.ts");
  expect(text).toContain("My very own hint");
  expect(text).toContain("readGuess: a STAND-IN");
  expect(text).not.toContain("LEFTOVER");
  expect((await (await loadTools()).check({ ...pack, helpers: [] }, text)).verdict).toBe("pass");
});

test("the plan waits for a lesson's puzzle, with or without scripts, and grows when it is solved", async () => {
  const path = "/guess/keep-guessing/";
  const plain = await open(path, { javaScriptEnabled: false });
  expect(await panelOf(plain).innerText()).toContain("Your turn first.");
  expect(await panelOf(plain).getByRole("listitem").count()).toBe(0);

  const page = await openHaving({}, path);
  const course = await page.context().newPage();
  await course.goto("/guess/");
  await panelOf(course).getByText("“Keep guessing” has planning").waitFor();
  await course.evaluate(() =>
    localStorage.setItem("stepwise:v1:activity:order:guess/loop-plan", '{"placed":[],"done":true}'),
  );
  await panelOf(page).getByText("You worked it out!").waitFor();
  expect(await rowOf(page, "2").innerText()).toMatch(/until one is right\s+Now/);
  expect(await rowOf(page, "4").count()).toBe(0);

  await course.reload();
  await rowOf(course, "2.4").waitFor();
  expect(await rowOf(course, "4").count()).toBe(0);
  await panelOf(course).getByRole("button", { name: "Show the whole plan" }).click();
  await rowOf(course, "4").waitFor();
});

test("the plan opens for a learner who asks for it, or who has moved on", async () => {
  const page = await openHaving({}, "/guess/keep-guessing/");
  await panelOf(page).getByRole("button", { name: "Show it anyway" }).click();
  await rowOf(page, "2").waitFor();
  await page.goto(LESSON);
  await page.waitForFunction((path) => JSON.stringify({ ...localStorage }).includes(path), LESSON);
  await page.goto("/guess/keep-guessing/");
  await rowOf(page, "2").waitFor();
  expect(await panelOf(page).innerText()).not.toContain("You worked it out!");
});
