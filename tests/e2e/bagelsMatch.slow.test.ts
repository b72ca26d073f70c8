import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useSite } from "../support/site.ts";

const { open } = useSite();

test("the learner's solver plays the learner's game, and wins", async () => {
  const page = await open("/");
  for (const [name, file] of [
    ["game", "decorated"],
    ["all-secrets", "backwards"],
  ]) {
    await page.evaluate(
      ([id, source]) => localStorage.setItem(`stepwise:v1:pass:lesson:${id}`, JSON.stringify(source)),
      [`bagels/${name}`, readFileSync(`exercises/bagels/${name}/right/${file}.ts`, "utf8")],
    );
  }
  await page.goto("/bagels/solver/");
  const match = page.getByRole("region", { name: "Your solver against your game" });
  await match.scrollIntoViewIfNeeded();
  await match.getByRole("button", { name: "Start a match" }).click();
  await match.getByRole("status").getByText("The solver found").waitFor();
  expect(await match.getByRole("region", { name: "The game's screen" }).innerText()).toContain(">>> 987:");
  expect(await match.getByRole("row").last().innerText()).toContain("You got it!");
});
