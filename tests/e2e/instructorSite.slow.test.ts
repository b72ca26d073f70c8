import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../support/command.ts";
import { choose, downloaded } from "../support/files.ts";
import {
  ADDED_LAB,
  FARE_TITLE,
  fare,
  INSTRUCTOR_FOLDER,
  RIGHT_FARE,
  RIGHT_GATE,
  SECRETS,
} from "../support/instructorFolder.ts";
import { plainHost } from "../support/plainHost.ts";
import { findMarkers } from "../support/secrets.ts";
import { useSite } from "../support/site.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const { visitor } = useSite();

test("an instructor's site, under a sub-path: a sealed exercise is done, handed in, assigned and graded", async () => {
  const { folder, stepwise } = scratch(INSTRUCTOR_FOLDER);
  expect(stepwise(["site", "out", "--exercises", "mine"]).stderr).toBe("");
  const { url, missing } = await plainHost(join(folder, "out"));
  const page = await (await visitor(TABLET)).newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));

  await page.goto(`${url}exercises/`);
  await expect.poll(() => page.locator("main h2").first().innerText()).toBe("From your teacher");
  await page.getByRole("link", { name: FARE_TITLE }).click();
  await page.getByRole("heading", { level: 1, name: FARE_TITLE, exact: true }).waitFor();
  const bench = workbench(page);
  expect(await bench.check(fare("return stops * 30;"))).toMatch(/^Not yet/);
  expect(await bench.results()).toMatch(/fare\(1\).*130/s);
  await bench.button("Hints").click();
  await page.getByText("That was the last hint").waitFor();
  expect(await bench.check(RIGHT_FARE)).toMatch(/^Passed/);
  expect(await bench.root.innerText()).not.toMatch(/Compare solutions|One solution|put in order/);
  await bench.run(`${RIGHT_FARE}console.log(fare(2));`);
  await expect.poll(bench.output).toContain("160");
  await bench.button("Step").click();
  await page.getByRole("region", { name: "Stepper" }).waitFor();

  await page.goto(`${url}labs/`);
  await expect.poll(() => page.locator("main h2").first().innerText()).toBe("Bus week");
  await page.getByRole("link", { name: "Bus week" }).click();
  const task = (title) => workbench(page.locator(".lab-task", { hasText: title }));
  expect(await task(FARE_TITLE).check(RIGHT_FARE)).toMatch(/^Passed/);
  expect(await task("The gate").check(RIGHT_GATE)).toMatch(/^Passed/);
  expect(await task("The gate").button("Hints").count()).toBe(0);
  expect(await task("The same again").check("const same = (n: number): number => n;")).toMatch(/^Passed/);
  await page.getByLabel("Your full name").fill("Ada Okafor");
  const handIn = await downloaded(page, "Download hand-in");
  const zip = await downloaded(page, "Download starter zip");
  const labAddress = page.url();

  await page.goto(`${url}teach/`);
  await page.getByText("Your own: sealed").click();
  await page.getByRole("checkbox", { name: "The gate" }).check();
  await page.getByLabel("Title", { exact: true }).first().fill("Gates");
  const link = await page.getByLabel("Link for students").inputValue();
  expect(findMarkers({ link, zip, handIn }, [...SECRETS, "Ask here"])).toEqual({ "Ask here": ["zip"] });

  await page.goto(`${url}teach/#grade`);
  await page.getByLabel("Or paste the link that you gave out").fill(labAddress);
  await choose(page, "Choose a zip or files", "ada.txt", handIn);
  // The site has only the students' copy of the exercise that is written in the lab.
  await page.getByText("Grade with the teacher's file").waitFor();
  await choose(page, "Or open its file", "bus.yaml", ADDED_LAB);
  await choose(page, "Choose a zip or files", "ada.txt", handIn);
  expect(String(await downloaded(page, "Download grades.csv"))).toMatch(/Ada Okafor.*,8,/);

  await page.goto(link);
  expect(await task("The gate").check(RIGHT_GATE)).toMatch(/^Passed/);
  expect({ missing, errors }).toEqual({ missing: [], errors: [] });
});
