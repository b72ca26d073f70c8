import { expect, test } from "vitest";
import { loadPacks } from "../../src/node/packs.ts";
import { SITE_DIR } from "../../src/node/paths.ts";
import { plainHost } from "../support/plainHost.ts";
import { useSite } from "../support/site.ts";
import { workbench } from "../support/workbench.ts";

const { visitor, open } = useSite();

test("the built site works under any path of a plain static host", async () => {
  const { url, missing } = await plainHost(SITE_DIR);
  const page = await (await visitor()).newPage();
  await page.goto(url);
  await page.getByRole("link", { name: "Exercises", exact: true }).click();
  await page.locator('a[href$="exercises/guess/secret-number/"]').click();
  const bench = workbench(page);
  expect(await bench.check((await loadPacks()).get("guess/secret-number").solution.source)).toMatch(
    /^Passed/,
  );
  await bench.code.press("End");
  await page.locator(".monaco-editor[role=code]").waitFor();
  expect(missing).toEqual([]);

  await page.goto(`${url}no/such/page/`);
  const home = page.getByRole("link", { name: "Go to the home page" });
  await expect.poll(() => home.evaluate((link) => link.href)).toBe(url);
});

test("a page asked for without its last slash is sent on to it", async () => {
  const page = await open("/guess?from=slides");
  expect(page.url()).toMatch(/\/guess\/\?from=slides$/);
});
