import { expect, test } from "vitest";
import { readLab } from "../../src/core/labs/labFile.ts";
import { labToFragment } from "../../src/core/labs/link.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { loadTools } from "../../src/node/tools.ts";
import { packOf, solutionWith } from "../support/programs.ts";
import { useSite } from "../support/site.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const site = useSite();
const GAME = "guess/game";
const SLIP = await solutionWith(GAME, ["< MAX_GUESSES", "<= MAX_GUESSES"]);
const TWO_SLIPS = SLIP.replace("guesses.push(guess);", "").replace("getHint(guess, secret)", '"No"');
const ASK = "Show me where";

/** The numbers of the lines that the editor marks. */
const marked = (page) =>
  page
    .locator(".editor-gutter > div")
    .evaluateAll((rows) => rows.flatMap((row, index) => (row.dataset.question ? index + 1 : [])));

test("the place is the command's, is marked in the editor, and goes with an edit", async () => {
  const page = await site.open(`/exercises/${GAME}/`, TABLET);
  const bench = workbench(page);
  const [place] = await (await (await loadTools()).locator())(await packOf(GAME), SLIP);
  await bench.check(SLIP);
  await bench.button(ASK).click();
  await page.getByRole("list", { name: "Lines to look at" }).getByText(place.message).waitFor();
  expect(await marked(page)).toEqual([place.line]);
  expect(await bench.text()).toBe(SLIP);

  await bench.write(`\n${SLIP}`);
  await bench.button(ASK).waitFor({ state: "detached" });
  expect(await marked(page)).toEqual([]);
  expect(await bench.results()).not.toContain(place.message);

  await bench.check("main(;");
  expect(await bench.button(ASK).count()).toBe(0);
});

test("Run stops a search, and one that finds nothing offers the stepper", async () => {
  const page = await site.open(`/exercises/${GAME}/`, TABLET);
  const bench = workbench(page);
  await bench.check(TWO_SLIPS);
  await bench.button(ASK).click();
  await page.getByText("Looking for the place").waitFor();
  await bench.button("Run").click();
  await bench.answerBox.waitFor();
  expect(await page.locator(".wb-places").innerText()).toBe("");

  await bench.button(ASK).click();
  await bench.button("Watch it run").click();
  await page.getByRole("region", { name: "Stepper" }).waitFor();
  expect(await marked(page)).toEqual([]);
});

test.for([true, false])("a lab offers it only with its hints: %s", async (hints) => {
  const text = `title: Games\nhints: ${hints}\nexercises: [{ id: ${GAME}, points: 1 }]`;
  const lab = readLab(text, "lab.yaml", await loadPacks());
  const bench = workbench(await site.open(`/labs/#${labToFragment(lab)}`, TABLET));
  await bench.check(SLIP);
  await bench.button("Step through it").waitFor();
  expect(await bench.button(ASK).count()).toBe(Number(hints));
});
