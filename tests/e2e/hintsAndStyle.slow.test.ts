import { expect, test } from "vitest";
import { puzzleOf } from "../../src/core/lessons/activities/order/hintPuzzle.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { useSite } from "../support/site.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const site = useSite();
const pack = (await loadPacks()).get("basics/password");

async function open() {
  const page = await site.open(`/exercises/${pack.id}/`, TABLET);
  return { page, bench: workbench(page) };
}

test("the ladder is climbed a rung at a time, is remembered, and leaves the code alone", async () => {
  const { page, bench } = await open();
  const ladder = page.getByRole("region", { name: "Hints" });
  await bench.write("// mine");
  await bench.button("Hints").click();
  expect(await ladder.innerText()).toMatch(/^Hint 1 of(?!.*Hint 2)/s);
  for (const _ of pack.hints.slice(1)) await bench.button("Next hint").click();
  await bench.button("Give me the lines to put in order").click();
  for (const { text } of (await puzzleOf(pack)).pieces) await bench.button(`Add ${text}`).first().click();

  await page.reload();
  await bench.button("Hints").click();
  await bench.button("Try this order").click();
  await ladder.getByText("That works!").waitFor();
  await bench.button("Show the solution").click();
  await ladder.getByText("Are you sure?").waitFor();
  const solution = page.getByRole("region", { name: "One solution" });
  expect(await solution.count()).toBe(0);
  await bench.button("Yes, show it").click();
  expect(await solution.innerText()).toBe(pack.solution.source.trim());
  expect(await bench.text()).toBe("// mine");
  expect(await bench.button("Compare solutions").count()).toBe(0);
});

test("style waits for a pass, which also brings the reference; Format can be undone", async () => {
  const { page, bench } = await open();
  const untidy = pack.solution.source.replace("  console", "console");
  const notes = page.getByRole("list", { name: "Style" });
  expect(await bench.check(untidy.replace("sesame", "barley"))).toMatch(/^Not yet/);
  await page.getByText("1 thing to tidy, once it works.").waitFor();
  expect(await notes.isVisible()).toBe(false);

  await bench.check(untidy);
  expect(await notes.innerText()).toMatch(/^Line 3: This line's indentation/);
  expect(await page.getByRole("region", { name: "Your solution" }).innerText()).toBe(untidy.trim());
  expect(await page.getByRole("region", { name: "Our solution", exact: true }).innerText()).toBe(
    pack.solution.source.trim(),
  );

  await bench.button("Format").click();
  await expect.poll(bench.text).toBe(pack.solution.source);
  await page.locator(".wb-notices").getByRole("button", { name: "Undo" }).click();
  await expect.poll(bench.text).toBe(untidy);
  await bench.write("  let x = ;");
  await bench.button("Format").click();
  await page.getByText("nothing was changed").waitFor();
  expect(await bench.text()).toBe("  let x = ;");

  await notes.getByRole("link").click();
  expect(await page.locator(":target h2").innerText()).toBe("Indent evenly");
});
