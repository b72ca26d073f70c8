import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RIGHT_LABELS } from "../../src/web/lesson/pictures/rules/gaps.ts";
import { fillChart } from "../support/flowChart.ts";
import { LESSONS } from "../support/lessons.ts";
import { LAPTOP, PHONE, useSite } from "../support/site.ts";

const { visitor } = useSite();

/** A picture in the first lesson that shows it. Chance always picks the first choice: the secret is 1, or 012. */
async function openPicture(name, device) {
  const lesson = LESSONS.find(({ tags }) => tags.some((tag) => tag.name === name));
  if (!lesson) throw new Error(`No lesson shows <${name} />.`);
  const page = await (await visitor({ ...device, reducedMotion: "reduce" })).newPage();
  await page.addInitScript(() => {
    Math.random = () => 1e-6;
  });
  await page.goto(lesson.path);
  const island = `astro-island[component-export="${name}"]`;
  const picture = page.locator(`${island} > *`).first();
  await picture.scrollIntoViewIfNeeded();
  await page.locator(`${island}:not([ssr])`).first().waitFor({ state: "attached" });
  return {
    page,
    picture,
    button: (name) => picture.getByRole("button", { name, exact: true }),
    announces: (text) =>
      expect.poll(async () => (await picture.locator("[aria-live]").allInnerTexts()).join()).toContain(text),
    async type(answer) {
      await picture.getByRole("textbox").first().fill(answer);
      await page.keyboard.press("Enter");
    },
  };
}

test("the range narrows by keyboard and by pointer, and a refused answer costs nothing", async () => {
  const { page, picture, button, announces, type } = await openPicture("RangePicture", LAPTOP);
  expect(await picture.getAttribute("data-done")).toBe("false");
  await type("101");
  await announces("not counted");
  await button("Guess the middle").press("Enter");
  await announces("50 is too high. That rules out 51 and leaves 49, from 1 to 49.");
  await picture.locator('[data-mark="11"]').click();
  await type("1");
  await announces("You found it on guess 3 of 7.");
  expect(await picture.getByRole("listitem").allTextContents()).toEqual([
    expect.stringContaining("100 left"),
    expect.stringMatching(/^50 Too high\s+49 left$/),
    expect.stringMatching(/^11 Too high\s+10 left$/),
    expect.stringMatching(/^1 You got it!\s+found$/),
  ]);
  await button("New secret").click();
  await announces("one of these 100 numbers");

  const frozen = JSON.parse(readFileSync("tests/samples/picture-v1.json", "utf8"));
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(frozen);
  await page.reload();
  await picture.scrollIntoViewIfNeeded();
  await picture.getByText("Done").waitFor();
});

test("the flow chart is completed, then lights each answer's path, and keeps the focus to the end", async () => {
  const { page, picture, button, announces, type } = await openPicture("BagelsFlowChart", LAPTOP);
  await fillChart(picture, RIGHT_LABELS.with(0, RIGHT_LABELS[1]).with(1, RIGHT_LABELS[0]));
  await announces("With your chart, it would explain the clues");
  await fillChart(picture, RIGHT_LABELS);
  await picture.getByText("Your chart is right").waitFor();
  const lit = () => picture.locator('.flow-box[data-lit="true"]').allTextContents();
  await type("<b>");
  await announces("You answered “<b>”.");
  expect(await lit()).toEqual(["Ask for a guess", "3 digits?"]);
  await type("021");
  await announces("Fermi Pico Pico");
  expect(await lit()).toContain("Guesses left?");
  await button("Win").press("Enter");
  await announces("Ask whether to play again.");
  await page.keyboard.press("Enter");
  await expect.poll(lit).toEqual(["Ask: play again?", "Starts with y?", "End"]);
  await page.keyboard.press("Enter");
  await announces("The game starts.");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("the secrets thin, and one that is tapped or typed says why it is out", async () => {
  const { picture, announces, type } = await openPicture("SecretsLeft", PHONE);
  await type("345");
  await announces("345 gets Bagels. That rules out 510 and leaves 210.");
  expect(await picture.locator('[data-mark][data-state="in"]').count()).toBe(210);
  await picture.locator('[data-mark="354"]').tap();
  await announces("345 would have got “Fermi Pico Pico”, not “Bagels”.");
  await picture.getByRole("textbox", { name: "Could the secret be" }).fill("987");
  await announces("Yes. It would have given every clue");
});

test("a tapped letter raises its flag, and each refusal is named", async () => {
  const { picture, announces, type } = await openPicture("UsedLetters", PHONE);
  await picture.locator('[data-mark="T"]').tap();
  await announces("Flag 19 becomes true");
  expect(await picture.locator(".letters-value").allTextContents()).toEqual([
    "84",
    "-",
    "65",
    "= 19",
    "false → true",
  ]);
  const refusals = {
    t: "already guessed",
    "": "isn't a single letter",
    9: "isn't a letter",
    E: "is a vowel",
  };
  for (const [answer, refusal] of Object.entries(refusals)) {
    await type(answer);
    await announces(refusal);
  }
  expect(await picture.textContent()).toContain("These are true: 19 for T.");
});
