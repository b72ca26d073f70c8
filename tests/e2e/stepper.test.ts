import { expect, test } from "vitest";
import { useSite } from "../support/site.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const site = useSite();

async function open(path: string) {
  const page = await site.open(path, TABLET);
  const stepper = page.getByRole("region", { name: "Stepper" });
  return {
    page,
    stepper,
    bench: workbench(page),
    line: () => stepper.locator("[aria-current]").innerText(),
    variables: () => stepper.getByRole("region", { name: "Calls and variables" }).innerText(),
  };
}

test("a played run keeps its seed and answers, and goes on in the stepper", async () => {
  const { page, stepper, bench, line, variables } = await open("/playground/");
  await bench.run('console.log(Math.random());\nconst a = prompt("A?");\nconst b = prompt("B?");\nb.nope();');
  await bench.answer("<i>1</i>");
  await page.getByRole("textbox", { name: "B?" }).waitFor();
  const played = await bench.output();
  await bench.button("Step").click();
  await expect.poll(line).toContain("Math.random");
  await page.keyboard.press("End");
  await expect.poll(bench.output).toBe(played);
  expect(await variables()).toContain('"<i>1</i>"');

  await bench.answer("2");
  await stepper.getByText('prompt returned "2"').waitFor();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await stepper.getByText("The program crashed here").waitFor();
  expect(await line()).toContain("b.nope()");
  await stepper.getByRole("slider").fill("0");
  await expect.poll(bench.output).toBe("Nothing has been printed yet.");

  await page.keyboard.press("Escape");
  await stepper.waitFor({ state: "detached" });
  expect(await bench.button("Step").evaluate((button) => button === document.activeElement)).toBe(true);
});

test("a failing test is stepped with one click, and again after an edit", async () => {
  const { stepper, bench, variables } = await open("/exercises/bagels/swap/");
  const swap = (body: string) => `function swap(items: string[], i: number, j: number): void {\n${body}\n}`;
  await bench.check(swap("items[i] = items[j];"));
  await bench.button("Step through it").click();
  await stepper.getByText("swap is called").waitFor();
  await bench.button("Next").click();
  await bench.button("Next").click();
  await expect.poll(variables).toContain("(changed)");

  await bench.write(swap("while (i >= 0) {}"));
  await bench.button("Step through the new code").click();
  await stepper.getByText("i did not change").waitFor();
});
