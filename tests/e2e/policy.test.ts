import { createHash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SORTING } from "../../src/core/grading/reports/grid.ts";
import { html, page as reportPage } from "../../src/core/grading/reports/html.ts";
import { SITE_DIR, TEMPLATES_DIR } from "../../src/node/paths.ts";
import { useSite } from "../support/site.ts";

const { open, visitor, violations } = useSite();

test("every page and template states its policy before anything can load, and allows no script but its own", () => {
  const files = [SITE_DIR, TEMPLATES_DIR].flatMap((folder) => globSync(join(folder, "**/*.html")));
  expect(files).toEqual(expect.arrayContaining([join(SITE_DIR, "404.html")]));
  for (const file of files) {
    const text = readFileSync(file, "utf8");
    const head = text.slice(0, text.search(/<(script|link|style)\b/));
    const scripts = /Content-Security-Policy" content="default-src 'self'; script-src ([^;]+);/.exec(
      head,
    )?.[1];
    expect(scripts, file).toMatch(/^'self' 'wasm-unsafe-eval'( 'sha256-[\w+/=]+')+$/);
    // Filling in a slot there would change the script's hash.
    const inline = [...text.matchAll(/<script(?![^>]*json)[^>]*>(.*?)<\/script>/gs)].map(([, code]) => code);
    expect(inline.join(), file).not.toMatch(/%%[a-z]+%%/);
  }
});

test.each(["/playground/", "/no/such/page/"])("a script that is put into %s does not run", async (path) => {
  const page = await open(path);
  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "self.ran = true" }));
    document.body.insertAdjacentHTML("beforeend", '<img src="data:," onerror="self.ran = true">');
  });
  await expect.poll(() => violations.length).toBe(2);
  expect(violations.splice(0).join()).toMatch(/script-src-elem.*script-src-attr/);
  expect(await page.evaluate(() => self.ran)).toBeUndefined();
});

test("a report runs its sorting, and no other script", async () => {
  expect(SORTING.sha256).toBe(createHash("sha256").update(SORTING.code.markup).digest("base64"));
  const body = html`<table class="grid"><thead><tr><th>Name<tbody><tr><td>Bo<tr><td>Ada</table>
<script>self.ran = true</script>`;
  const page = await (await visitor()).newPage();
  await page.route("**/report.html", (route) =>
    route.fulfill({ contentType: "text/html", body: reportPage("Grades", body, { script: SORTING }) }),
  );
  await page.goto("/report.html");
  await page.getByText("Name").click();
  expect(await page.locator("td").allInnerTexts()).toEqual(["Ada", "Bo"]);
  expect(await page.evaluate(() => self.ran)).toBeUndefined();
  expect(violations.splice(0)).toHaveLength(1);
});
