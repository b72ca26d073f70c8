import { describe, expect, test } from "vitest";
import { loadPacks } from "../../src/node/packs.ts";
import { axeFindings } from "../support/axe.ts";
import { PHONE, useSite } from "../support/site.ts";
import { workbench } from "../support/workbench.ts";

const { open, visitor } = useSite();
const PROGRAMS = [...(await loadPacks()).values()].filter(({ kind }) => kind !== "function");
const GAME = "/exercises/bagels/game/";
const LESSON = "/bagels/put-it-together/";
const LONG = `${"// A line of a long program.\n".repeat(149)}console.log("Hello", prompt("Name?"));`;

/** Whether all of it is in the window with nothing over it. This scrolls nothing. */
function isInView(locator) {
  return locator.evaluate((element) => {
    const { left, top, bottom, width } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) =>
      element.contains(document.elementFromPoint(left + width / 2, y)),
    );
  });
}
const comesIntoView = (locator) => expect.poll(() => isInView(locator), { timeout: 60_000 }).toBe(true);
const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

/** Playwright's own click would first scroll to the button. */
async function press(button) {
  const { x, y, width, height } = await button.boundingBox();
  await button.page().mouse.click(x + width / 2, y + height / 2);
}

async function fillWindow(page, bench) {
  await bench.button("Full window").click();
  await page.getByRole("dialog", { name: /^Workbench/ }).waitFor();
}

describe("on a laptop, Run and Check are in view", () => {
  test("on arriving at any whole program", async () => {
    const page = await (await visitor()).newPage();
    const hidden = [];
    for (const { id } of PROGRAMS) {
      await page.goto(`/exercises/${id}/`);
      for (const button of [page.locator(".wb-run"), page.locator(".wb-check")])
        if (!(await isInView(button))) hidden.push(id);
    }
    expect(PROGRAMS.map(({ id }) => id)).toContain("bagels/game");
    expect(hidden).toEqual([]);
  });

  test.for([GAME, LESSON])(
    "all the way down a long program on %s, and so is what they produce",
    async (path) => {
      const page = await open(path);
      const bench = workbench(page.locator("#bagels-game"));
      const scrollTo = (offset) =>
        bench.root.evaluate((root, by) => scrollBy(0, root.getBoundingClientRect().top + by), offset);
      await bench.write(LONG);
      for (let offset = -650; offset < 3300; offset += 490) {
        await scrollTo(offset);
        for (const name of ["Run", "Check"])
          expect(await isInView(bench.button(name)), `at ${offset}`).toBe(true);
      }

      const products = {
        Run: bench.answerBox,
        Check: bench.root.getByRole("region", { name: "Results" }).locator("summary").first(),
        Step: bench.root.getByRole("region", { name: "Stepper" }).getByRole("button", { name: "Next" }),
        History: bench.root.getByRole("region", { name: "History" }).locator("p").first(),
        Reset: bench.button("Bring my code back"),
      };
      for (const [name, product] of Object.entries(products)) {
        await scrollTo(0);
        await press(bench.button(name));
        await comesIntoView(product);
        expect(await isInView(bench.button("Check")), `after ${name}`).toBe(true);
      }
    },
  );
});

describe("the full window", () => {
  test("shows the task, the code and the console, shuts out the page, and gives everything back", async () => {
    const page = await open(LESSON);
    const bench = workbench(page.locator("#bagels-game"));
    await bench.write(LONG);
    await bench.button("Full window").focus();
    const scrolled = await page.evaluate(() => scrollY);
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").getByRole("heading", { name: "Bagels" }).waitFor();

    await bench.button("Run").click();
    await comesIntoView(bench.answerBox);
    expect(await isInView(bench.root.getByRole("region", { name: "Task" }).locator("p").first())).toBe(true);
    expect(await isInView(bench.root.locator(".editor-footer"))).toBe(true);
    expect(await axeFindings(page, ".wb[data-full]")).toEqual([]);
    const link = page.locator(".site-header a").first();
    await link.focus();
    expect(await hasFocus(link)).toBe(false);

    // The first Escape is Stop's.
    await page.keyboard.press("Escape");
    await bench.answerBox.waitFor({ state: "detached" });
    expect(await page.evaluate(() => history.state)).not.toBeNull();
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await hasFocus(bench.button("Full window"))).toBe(true);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    expect(await page.locator("[inert]").count()).toBe(0);
    expect(await bench.code.inputValue()).toBe(LONG);
  });

  test("is left by Back and kept by a reload, and Undo reaches across it", async () => {
    const page = await open(GAME, { ...PHONE, viewport: { width: 1024, height: 768 } });
    const bench = workbench(page);
    const starter = await bench.text();
    await bench.code.press("a");
    await fillWindow(page, bench);
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await bench.code.press("Control+z");
    expect(await bench.code.inputValue()).toBe(starter);

    await fillWindow(page, bench);
    await bench.write("// Mine.");
    await page.reload();
    await page.getByRole("dialog").waitFor();
    expect(await bench.text()).toBe("// Mine.");
    await bench.button("Leave full window").dblclick();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(page.url()).toContain(GAME);
  });

  test("on a phone has one view at a time, and keeps the cursor and Check above the symbol keys", async () => {
    const page = await open(LESSON, PHONE);
    const bench = workbench(page.locator("#bagels-game"));
    await fillWindow(page, bench);
    await bench.button("Task").click();
    await comesIntoView(bench.root.getByRole("region", { name: "Task" }).locator("p").first());
    expect(await bench.code.isVisible()).toBe(false);

    await bench.button("Code").click();
    await bench.write(LONG);
    // As a keyboard would.
    await page.setViewportSize({ width: 360, height: 420 });
    await page.locator(".symbol-keys").getByRole("button", { name: "Semicolon" }).tap();
    expect(await bench.code.inputValue()).toBe(`${LONG};`);
    await comesIntoView(bench.root.locator(".editor-gutter div").last());
    expect(await isInView(bench.button("Check"))).toBe(true);
    await bench.button("Check").tap();
    await comesIntoView(bench.root.getByRole("region", { name: "Results" }).locator("summary").first());
  });
});
