import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../support/command.ts";
import { BEST, GAME, HALL_OF_FAME, SCORES } from "../support/hallOfFame.ts";
import { plainHost } from "../support/plainHost.ts";
import { PHONE, useSite } from "../support/site.ts";
import { workbench } from "../support/workbench.ts";

const { visitor } = useSite();

test("on a phone, a task shows its picture and its file, which Run, Check and a replay read", async () => {
  const { folder, stepwise } = scratch(HALL_OF_FAME);
  expect(stepwise(["site", "out", "--exercises", "mine"]).stderr).toBe("");
  const { url, missing } = await plainHost(join(folder, "out"));
  const page = await (await visitor(PHONE)).newPage();
  await page.goto(`${url}exercises/hall/best/`);
  const picture = page.getByRole("img", { name: "A podium" });
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(600);
  expect((await picture.boundingBox()).width).toBeLessThan(PHONE.viewport.width);
  await page.getByText("The file scores.txt has 4 lines").click();
  expect(await page.locator(".task-file pre").innerText()).toBe(SCORES);

  const bench = workbench(page);
  await bench.run(`${BEST}console.log(bestPlayer());`);
  await expect.poll(bench.output).toContain("Ada");
  expect(await bench.check(BEST.replace("> most", ">= most"))).toMatch(/^Not yet/);
  expect(await bench.results()).toContain("In this test, scores.txt held:");
  await bench.button("Try this input").click();
  await expect.poll(bench.output).toContain("Tia");

  await page.goto(`${url}labs/fame/`);
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(600);
  expect(await workbench(page.locator(".lab-task", { hasText: "The hall of fame" })).check(GAME)).toMatch(
    /^Passed/,
  );

  await page.goto(await picture.getAttribute("src"));
  expect(await page.title()).not.toBe("ran");
  expect(missing).toEqual([]);
});
