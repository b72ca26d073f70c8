import { test } from "vitest";
import { useSite } from "../support/site.ts";

const site = useSite();

test("a beginner is led from the home page to basics, on to guess, and back", async () => {
  const page = await site.open("/", { javaScriptEnabled: false });
  await page.getByRole("link", { name: /Start the first lesson/ }).click();
  await page.waitForURL("**/basics/first-program/");

  await page.goto("/basics/times-tables/");
  await page.getByRole("link", { name: "Next Quiz: Games of your own" }).click();
  await page.getByRole("link", { name: "Next course Guess the Number" }).click();
  await page.getByRole("link", { name: /Start the first lesson/ }).click();
  await page.waitForURL("**/guess/one-sentence/");

  await page.getByRole("main").getByRole("link", { name: "Just enough TypeScript", exact: true }).click();
  await page.waitForURL("**/basics/");
});
