import { buildEngine } from "../../src/components/activities/authoring.ts";
import { blanksOf, cellText } from "../../src/core/lessons/activities/trace/cells.ts";
import { pose } from "../../src/core/lessons/questions/pose.ts";
import { LESSONS } from "./lessons.ts";

const QUESTIONS = new Map(
  LESSONS.flatMap(({ questions }) => questions.map(({ question }) => [question.id, question])),
);

export const stored = (page, key) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`stepwise:v1:${name}`)), key);

export const store = (page, records) =>
  page.evaluate((all) => {
    for (const [key, value] of Object.entries(all))
      localStorage.setItem(`stepwise:v1:${key}`, JSON.stringify(value));
  }, records);

/** Fills in the question on show, of the sitting that is saved under `key`, and gives it as Node poses it. */
export async function fillAnswer(page, key, isRight) {
  await page.getByRole("button", { name: "Check my answer" }).waitFor();
  const { items, position } = await stored(page, key);
  const posed = await pose(buildEngine, QUESTIONS.get(items[position].id), items[position].variant);
  const fields = page.locator(".sitting").getByRole("textbox");
  if (posed.kind === "predict") await fields.fill(isRight ? posed.output : "no idea");
  if (posed.kind === "choose")
    await page.getByRole("radio", { name: posed.options[isRight ? 0 : 1].text, exact: true }).check();
  if (posed.kind === "trace") {
    for (const [at, { cell }] of blanksOf(posed.table).entries())
      await fields.nth(at).fill(isRight ? cellText(cell) : "999");
  }
  if (posed.kind === "bug") {
    await page
      .locator(".listing li")
      .nth(posed.line - 1)
      .getByRole("button")
      .click();
    await fields.fill(isRight ? posed.fix : `${await fields.inputValue()} // not fixed`);
  }
  return posed;
}

/** Answers the question on show, and goes on. */
export async function answerQuestion(page, key, isRight) {
  const posed = await fillAnswer(page, key, isRight);
  await page.getByRole("button", { name: "Check my answer" }).click();
  await page.getByText(isRight ? "That is right." : "Not this time.").waitFor();
  await page.getByRole("button", { name: /Next question|See how it went/ }).click();
  return posed;
}
