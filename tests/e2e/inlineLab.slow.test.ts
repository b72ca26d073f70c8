import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { labToFragment } from "../../src/core/labs/link.ts";
import { writeLab, writeTeacherLab } from "../../src/core/labs/writeLab.ts";
import { canvasZip } from "../support/classes.ts";
import { inlineLab, PARITY, SECRET, TEACHERS_FILE, TWICE } from "../support/inlineLab.ts";
import { useSite } from "../support/site.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const { open, visitor } = useSite();
const [twice, parity] = inlineLab.own;
const linkTo = (changes = {}) =>
  `/labs/#${labToFragment({ ...inlineLab, own: [{ ...twice, ...changes }, parity] })}`;
const button = (page, name) => page.getByRole("button", { name });
const task = (page, number) => workbench(page.getByRole("region", { name: new RegExp(`^Task ${number}`) }));

async function choose(page, label, name, contents) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, label).click()]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

const textOfZip = (zip, wanted = /./) =>
  Object.entries(unzipSync(zip))
    .flatMap(([path, bytes]) => (wanted.test(path) ? strFromU8(bytes) : []))
    .join();

test("a student does a teacher's own exercises from a link, and the teacher grades them", async () => {
  const page = await open(linkTo(), TABLET);
  await page.getByText("1 private case").first().waitFor();
  expect(await task(page, 1).check("function twice(value: any) { return 2 * value; }")).toMatch(/^Not yet/);
  expect(await task(page, 1).results()).toContain('should return "55"');
  await button(task(page, 1).root, /^Step through/)
    .last()
    .click();
  await task(page, 1).root.getByRole("slider").waitFor();
  expect(await task(page, 1).check(TWICE)).toMatch(/^Passed/);
  await task(page, 2).run(PARITY);
  await task(page, 2).answer("3");
  await page.getByRole("log").getByText("Odd!").waitFor();
  expect(await task(page, 2).check(PARITY)).toMatch(/^Passed/);
  expect(await page.getByRole("complementary", { name: "Provisional total" }).innerText()).toMatch(/10\D+10/);
  expect(textOfZip(await downloaded(page, "Download starter zip"))).not.toMatch(SECRET);
  await page.getByRole("textbox", { name: /name/ }).fill("Ada Okafor");
  const handIn = await downloaded(page, /Download.*hand-in/);

  // Another link gives the same id to another exercise.
  await page.goto(linkTo({ title: "Thrice", cases: [{ args: "[1]", returns: "3" }] }));
  await page.getByRole("heading", { name: "Thrice" }).waitFor();
  expect(await task(page, 1).check(TWICE)).toMatch(/^Not yet/);

  const teacher = await open("/teach/#grade");
  const work = canvasZip([{ name: "Ada Okafor", id: 11, files: { "work.json": handIn } }]);
  const grader = teacher.locator(".grade-start");
  for (const [file, outcome] of [
    [writeLab(inlineLab), "students' copy"],
    [TEACHERS_FILE, "1 student graded"],
  ]) {
    const [chooser] = await Promise.all([
      teacher.waitForEvent("filechooser"),
      button(grader, "Or open its file").click(),
    ]);
    await chooser.setFiles({ name: "lab.yaml", mimeType: "text/plain", buffer: Buffer.from(file) });
    await choose(teacher, "Choose a zip or files", "submissions.zip", work);
    await teacher.getByText(outcome).first().waitFor();
  }
  expect(String(await downloaded(teacher, "Download grades.csv"))).toMatch(/,4,4,.*8/);
}, 240_000);

test("a lab that is too long for a link opens from its file, and stays after a reload", async () => {
  const long = {
    ...inlineLab,
    own: inlineLab.own.map((one) => ({ ...one, task: randomBytes(7000).toString("base64") })),
  };
  const page = await open("/labs/", TABLET);
  await choose(page, "Open a lab file", "lab.yaml", "title: Nothing");
  expect(await page.getByRole("alert").innerText()).toContain("lab.yaml:1: exercises");
  await choose(page, "Open a lab file", "lab.yaml", writeTeacherLab(long));
  expect(await task(page, 1).check(TWICE)).toMatch(/^Passed/);
  expect(page.url()).toMatch(/#file$/);
  await page.reload();
  expect(await task(page, 1).text()).toBe(TWICE);
  expect(
    await page.evaluate(() => JSON.stringify([history.state, localStorage, document.body.innerHTML])),
  ).not.toMatch(SECRET);
});

test("a hostile link runs nothing outside the sandbox, and loads nothing", async () => {
  const html = '<img src=/bait onerror="window.ran=1"><script>window.ran=1</script>';
  const markdown = `${html}\n\n![a](/bait) [b](javascript:window.ran=1) <iframe src=/bait>\n\n\`\`\`"><img src=/bait>\nx\n\`\`\`\n\n<style>@import "/bait";</style>`;
  const page = await (await visitor(TABLET)).newPage();
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  const cases = [{ name: html, args: JSON.stringify([html]), turns: [{ says: [html] }, { answer: html }] }];
  const starter = `function twice() {\n  globalThis.ran = 1;\n  while (true) {}\n}\ntwice(); // </textarea>${html}`;
  await page.goto(linkTo({ title: html, task: markdown, hints: [markdown], starter, cases }));

  const bench = task(page, 1);
  await bench.button("Hints").click();
  await bench.root.locator(".hints-text").waitFor();
  expect(await bench.check(starter)).toMatch(/^Not yet/);
  expect(await bench.results()).toContain("had to be stopped");
  expect(await bench.check("function twice() {}")).toMatch(/^Not yet/);
  expect(await bench.results()).toContain(html);
  await page.getByRole("heading", { name: html }).waitFor();
  expect(await page.locator('.lab :is(img, script, iframe, style, a[href^="javascript"])').count()).toBe(0);
  for (const place of [page, ...page.workers()])
    expect(await place.evaluate(() => "ran" in globalThis)).toBe(false);
  const { origin } = new URL(page.url());
  expect(requests.filter((url) => /bait|packs\/own/.test(url) || !url.includes(origin))).toEqual([]);
});
