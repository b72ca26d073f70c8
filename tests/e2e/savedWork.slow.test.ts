import { readFileSync } from "node:fs";
import type { BrowserContext, Page } from "playwright-core";
import { expect, test } from "vitest";
import { readGradings } from "../../src/web/teach/grade/gradingBackup.ts";
import { useSite } from "../support/site.ts";
import { TABLET, workbench } from "../support/workbench.ts";

const site = useSite();
const HINT = "/exercises/guess/hint/";
const SCORE = "/exercises/guess/score/";
const STARTER = readFileSync("exercises/guess/hint/starter.ts", "utf8");
const SAMPLE = "tests/samples/work-v1.json";
const MINE = 'console.log("an evening of work");';

/** These tests are about saving, so they keep the engine from loading in the background. */
async function visitor() {
  const context = await site.visitor(TABLET);
  await context.route("**/*.wasm", (route) => route.abort());
  return context;
}

async function tab(context: BrowserContext, path = HINT) {
  const page = await context.newPage();
  await page.goto(path);
  return { page, bench: workbench(page) };
}

async function download(page: Page, name: string) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name, exact: true }).click(),
  ]);
  return file.path();
}

async function openFile(page: Page, file: Parameters<Page["setInputFiles"]>[1]) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Open a file" }).click(),
  ]);
  await chooser.setFiles(file);
}

/** Holds back the page's scripts, and with them its saved work, until the result is called. */
async function holdScripts(page: Page) {
  const { promise, resolve } = Promise.withResolvers<void>();
  await page.route("**/*.js", (route) => promise.then(() => route.continue()).catch(() => undefined));
  return resolve;
}

test("typing survives closing the tab or going Back at once", async () => {
  const context = await visitor();
  const first = await tab(context);
  await first.bench.write(MINE);
  await first.page.close();

  const { page, bench } = await tab(context, SCORE);
  await page.goto(HINT);
  expect(await bench.text()).toBe(MINE);
  await bench.write(`${MINE} // more`);
  await page.goBack();
  await page.goForward();
  expect(await bench.text()).toBe(`${MINE} // more`);
});

test("changing lesson before saved work has loaded overwrites nothing", async () => {
  const { page, bench } = await tab(await visitor());
  await bench.write(MINE);
  const release = await holdScripts(page);
  await page.reload({ waitUntil: "commit" });
  expect(await bench.code.inputValue()).toBe(STARTER);
  await page.goto(SCORE, { waitUntil: "commit" });
  release();
  expect(await bench.text()).toContain("getScore");
  await page.goto(HINT);
  expect(await bench.text()).toBe(MINE);
});

test("text typed before the scripts arrive is kept, and so is the work saved before it", async () => {
  const { page, bench } = await tab(await visitor());
  await bench.write(MINE);
  const release = await holdScripts(page);
  await page.reload({ waitUntil: "commit" });
  await bench.code.fill("// typed early");
  release();
  expect(await bench.text()).toBe("// typed early");
  await bench.button("Bring my code back").click();
  expect(await bench.text()).toBe(MINE);
  await bench.restore("typed early");
  expect(await bench.text()).toBe("// typed early");
});

test("select all, one key and a reload can be undone", async () => {
  const { page, bench } = await tab(await visitor());
  await bench.write(MINE);
  await bench.code.press("ControlOrMeta+a");
  await bench.code.press("x");
  await page.reload();
  expect(await bench.text()).toBe("x");
  await bench.restore("an evening");
  expect(await bench.text()).toBe(MINE);
});

test("Reset can be undone after a reload, and leaves another place's draft alone", async () => {
  const { page, bench } = await tab(await visitor());
  const lab = ["stepwise:v1:draft:lab-6:guess/hint", '{"source":"// lab","at":1,"writer":"w"}'] as const;
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), lab);
  await bench.write(MINE);
  await bench.button("Reset").click();
  expect(await bench.text()).toBe(STARTER);
  await page.reload();
  await bench.restore("an evening");
  expect(await bench.text()).toBe(MINE);
  expect(await page.evaluate((key) => localStorage.getItem(key), lab[0])).toBe(lab[1]);
});

test("two tabs follow each other, and neither loses the other's work", async () => {
  const context = await visitor();
  const [one, two] = [await tab(context), await tab(context)];
  await two.bench.ready();
  await one.bench.write("// from tab one");
  await expect.poll(two.bench.text).toBe("// from tab one");
  await two.bench.write("// from tab two");
  await expect.poll(one.bench.text).toBe("// from tab two");
  await one.bench.restore("from tab one");
  await expect.poll(two.bench.text).toBe("// from tab one");
  await two.bench.restore("from tab two");
  expect(await two.bench.text()).toBe("// from tab two");
});

test.each([
  [
    "does not let the site save",
    () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      }),
  ],
  [
    "no room left",
    () => {
      for (let size = 2 ** 22, count = 0; size >= 1; ) {
        try {
          localStorage.setItem(`${count++}`, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    },
  ],
])("when the browser says '%s', code runs and can be saved to a file", async (cause, breakStorage) => {
  const context = await site.visitor(TABLET);
  await context.addInitScript(breakStorage);
  const { page, bench } = await tab(context);
  await bench.run(MINE);
  await expect.poll(bench.output).toContain("an evening of work");
  expect(await bench.root.getByRole("alert").innerText()).toContain(cause);
  const { records } = JSON.parse(readFileSync(await download(page, "Save to a file"), "utf8"));
  expect(records["draft:lesson:guess/hint"].source).toBe(MINE);

  await bench.write(`${MINE} // not in the file`);
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe("beforeunload");
  await dialog.accept();
});

test("on a shared computer, one action saves and clears, and opening the file mixes nothing", async () => {
  const context = await visitor();
  const { page, bench } = await tab(context);
  await bench.write(MINE);
  const work = (await tab(context, SCORE)).page;
  await work.getByRole("contentinfo").getByRole("link", { name: "Back up your work" }).click();
  const mine = await download(work, "Save to a file and clear");
  await expect.poll(bench.text).toBe(STARTER);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("an evening");

  await bench.write("// the next person's hint");
  await page.goto(SCORE);
  await bench.write("// the next person's score");
  await expect.poll(() => work.evaluate(() => JSON.stringify(localStorage))).toContain("person's score");
  await openFile(work, mine);
  const theirs = await download(work, "No: move the work here to a file");
  expect(readFileSync(theirs, "utf8")).toContain("the next person's score");
  await expect.poll(bench.text).toContain("getScore");
  await page.goto(HINT);
  expect(await bench.text()).toBe(MINE);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("next person");
});

test("one's own file is merged, with its damage named, and that can be undone on a later visit", async () => {
  const { page, bench } = await tab(await visitor());
  await bench.write(MINE);
  await page.goto("/work/");
  const text = readFileSync(SAMPLE, "utf8").replace(
    '"records": {',
    '"records": { "draft:lesson:guess/score": 7,',
  );
  await openFile(page, { name: "school.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await page.getByRole("button", { name: "Both are mine" }).click();
  await page.getByText("left out: the code of guess/score").waitFor();
  await page.goto(HINT);
  expect(await bench.text()).toBe(MINE);
  expect(await bench.status()).toContain("solved this one before");
  await page.goto("/work/");
  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByText("Opening the file is undone").waitFor();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Ada");
});

test.for(["Chrome/140", "Firefox/140"])(
  "%s is asked to keep work once there is some, and never prompts unbidden",
  async (userAgent) => {
    const context = await site.visitor({ ...TABLET, userAgent });
    await context.route("**/*.wasm", (route) => route.abort());
    await context.addInitScript(() => {
      window.asked = 0;
      navigator.storage.persist = async () => window.asked++ < 0;
    });
    const { page, bench } = await tab(context);
    const asked = () => page.evaluate(() => window.asked);
    await bench.ready();
    await bench.code.focus();
    expect(await asked()).toBe(0);
    await bench.write(MINE);
    await page.getByText("this browser may erase it").waitFor();
    if (userAgent.startsWith("Firefox")) {
      expect(await asked()).toBe(0);
      await page.getByRole("button", { name: "Ask Firefox to keep it" }).click();
    }
    expect(await asked()).toBe(1);
    expect(readFileSync(await download(page, "Put a copy in a file"), "utf8")).toContain("an evening");
  },
);

test("a version 1 file opens, and a wrong file changes nothing", async () => {
  const { page, bench } = await tab(await visitor(), "/work/");
  const message = () => page.getByRole("status").innerText();
  await openFile(page, SAMPLE);
  await expect.poll(message).toContain("is back");

  const sample = readFileSync(SAMPLE, "utf8");
  for (const [text, reason] of [
    [sample.slice(0, 100), "bad.json is not a file of saved work"],
    [sample.replace('"version": 1', '"version": 2'), "another version"],
  ] as const) {
    await openFile(page, { name: "bad.json", mimeType: "application/json", buffer: Buffer.from(text) });
    await expect.poll(message).toContain(reason);
  }

  await page.goto(HINT);
  expect(await bench.text()).toBe("// Ada's draft\n");
  expect(await bench.status()).toContain("solved this one before");
  await bench.restore("first try");
  expect(await bench.text()).toBe("// Ada's first try\n");
});

test("gradings are saved and cleared only when asked for, and a file never overwrites one", async () => {
  const sample = "tests/samples/work-gradings-v1.json";
  const saved = async (page: Page, name: string) =>
    JSON.parse(readFileSync(await download(page, name), "utf8"));
  const { page } = await tab(await visitor(), "/work/");
  const include = (amount: string) => page.getByRole("checkbox", { name: `include the ${amount}` });
  await openFile(page, sample);
  await include("1 saved grading").waitFor();

  expect(await saved(page, "Save to a file and clear")).not.toHaveProperty("gradings");
  await page.getByText("The gradings are not in the file, and are still in this browser.").waitFor();
  await openFile(page, sample);
  await page.getByText("It has 1 grading").waitFor();
  const marked = readFileSync(sample, "utf8").replace("Nearly there.", "Well done.");
  await openFile(page, { name: "later.json", mimeType: "application/json", buffer: Buffer.from(marked) });
  await page.getByRole("button", { name: "Both are mine" }).click();
  await include("2 saved gradings").check();

  const teach = (await tab(page.context(), "/teach/#grade")).page;
  const listed = () => teach.getByRole("button", { name: "Open Lab 6" }).count();
  await expect.poll(listed).toBe(2);
  const { gradings } = await saved(page, "Save to a file and clear");
  expect(gradings.map(({ results }) => results)).toEqual(
    expect.arrayContaining(
      [marked, readFileSync(sample, "utf8")].map(
        (text) => readGradings(JSON.parse(text).gradings, "work.json")[0].results,
      ),
    ),
  );
  await expect.poll(listed).toBe(0);
  await page.getByRole("button", { name: "Put the work back" }).click();
  await expect.poll(listed).toBe(2);
});

test("a shared program waits for Run, and leaves the visitor's own alone", async () => {
  const link = `/playground/#${readFileSync("tests/samples/code-link-v1.txt", "utf8").trim()}`;
  const { page, bench } = await tab(await visitor(), "/playground/");
  await bench.write(MINE);
  await page.goto(link);
  await expect.poll(bench.text).toContain("Zoë says <b>hi</b>");
  expect(await page.getByRole("log").count()).toBe(0);

  await bench.write("console.log(111 * 111);");
  await page.getByRole("button", { name: "Share a link" }).click();
  const friend = await tab(
    await site.visitor(TABLET),
    await page.getByLabel("Link to this program").inputValue(),
  );
  await friend.page.getByText("your copy of a shared program").waitFor();
  await friend.bench.button("Run").click();
  await friend.page.getByRole("log").getByText("12321").waitFor();

  await page.reload();
  await expect.poll(bench.text).toBe("console.log(111 * 111);");
  await page.getByRole("link", { name: "Go to my own program" }).click();
  await expect.poll(bench.text).toBe(MINE);
  await page.goto(link.slice(0, -9));
  expect(await page.getByRole("alert").innerText()).toContain("part of it is missing");
  expect(await bench.text()).toBe(MINE);
});
