import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { PHONE, useSite } from "../support/site.ts";

const { open, visitor } = useSite();
const PAGE = "/playground/";
const PROGRAM =
  'function greet(): void {\n  if (true) {\n    console.log("Hi (there");\n  }\n}\n\ngreet();\n';
const STORED_CHOICE = JSON.parse(
  readFileSync(new URL("../samples/editor-choice-v1.json", import.meta.url), "utf8"),
);

const codeOf = (page) => page.getByRole("textbox", { name: "Code" });
const monacoOf = (page) => page.locator(".monaco-editor[role=code]");
const focusIsInText = (page) => page.evaluate(() => document.activeElement.closest(".editor-body") !== null);

async function openWith(source, options) {
  const page = await open(PAGE, options);
  await page.locator(".editor[data-live=true]").waitFor();
  await codeOf(page).fill(source);
  return page;
}

/** The editors by name, each opened on a source with the cursor at its end. */
const EDITORS = {
  plain: (source) => openWith(source, PHONE),
  async Monaco(source) {
    const page = await openWith(source);
    await page.keyboard.press("End");
    await monacoOf(page).waitFor();
    return page;
  },
};

describe.each(Object.entries(EDITORS))("the %s editor", (name, start) => {
  test("takes filled, inserted and typed text exactly", async () => {
    const page = await start("// old");
    await page.keyboard.press("Control+A");
    await page.keyboard.insertText(PROGRAM);
    expect(await codeOf(page).inputValue()).toBe(PROGRAM);

    await page.keyboard.press("Control+A");
    await page.keyboard.type('if (true) {\nconsole.log("a");\n}');
    expect(await codeOf(page).inputValue()).toBe('if (true) {\n  console.log("a");\n}');

    for (const source of [PROGRAM, ""]) {
      await codeOf(page).fill(source);
      expect(await codeOf(page).inputValue()).toBe(source);
    }
  });

  test("opens a block on Enter, even on a line too long to have been coloured", async () => {
    const opening = `if (${"a || ".repeat(500)}a) {`;
    const page = await start("");
    await page.keyboard.insertText(`${opening}}`);
    for (const key of ["ArrowLeft", "Enter", "1"]) await page.keyboard.press(key);
    expect(await codeOf(page).inputValue()).toBe(`${opening}\n  1\n}`);
  });

  test("lets an input method compose", async () => {
    const page = await start("// ");
    const input = await page.context().newCDPSession(page);
    await input.send("Input.imeSetComposition", { text: "にほ", selectionStart: 2, selectionEnd: 2 });
    await input.send("Input.insertText", { text: "日本" });
    expect(await codeOf(page).inputValue()).toBe("// 日本");
  });

  test("runs on Ctrl+Enter, and lets Tab leave in both directions", async () => {
    const source = 'console.log("ran", 6 * 7);';
    const page = await start(source);
    await page.keyboard.press("Tab");
    expect(await focusIsInText(page)).toBe(false);
    await codeOf(page).press("End");
    await page.keyboard.press("Shift+Tab");
    expect(await focusIsInText(page)).toBe(false);
    await codeOf(page).press("End");
    await page.keyboard.press("Control+Enter");
    await page.getByText("ran 42").first().waitFor();
    expect(await codeOf(page).inputValue()).toBe(source);
  });

  test("names a pasted character, shows the original message, and mends it with one click", async () => {
    const page = await start("let a = 1;\nconsole.log(“Hi”);\n");
    const problems = page.getByRole("list", { name: "Type problems" });
    await problems.getByText("Line 2: “ is a curly quote").waitFor();
    await page.getByRole("button", { name: "More", exact: true }).click();
    await problems.getByText("Original message").click();
    expect(await problems.innerText()).toContain("Invalid character");
    await page.getByRole("button", { name: "Fix it" }).click();
    await problems.waitFor({ state: "detached" });
    expect(await codeOf(page).inputValue()).toBe('let a = 1;\nconsole.log("Hi");\n');
    await page.keyboard.press("Control+Z");
    expect(await codeOf(page).inputValue()).toBe("let a = 1;\nconsole.log(“Hi”);\n");
  });

  test("undoes Format in one step, and leaves the focus on its button", async () => {
    const untidy = `if(true){\nlet a="<b>&amp;";\n}\n`;
    const page = await start(untidy);
    await page.getByRole("button", { name: "Format" }).press("Enter");
    await expect.poll(() => codeOf(page).inputValue()).toBe(`if (true) {\n  let a = "<b>&amp;";\n}\n`);
    expect(await page.locator(":focus").innerText()).toBe("Format");
    await codeOf(page).press("End");
    if (name === "Monaco") await page.locator(".editor-monaco[data-active]").waitFor();
    await page.keyboard.press("Control+Z");
    expect(await codeOf(page).inputValue()).toBe(untidy);
  });

  test("lists type errors without moving the page, and goes to their line", async () => {
    const page = await start('let name = prompt("Name?");\n  const age: number = name;\n');
    const height = async () => (await page.locator(".editor").boundingBox()).height;
    const before = await height();
    const problem = page.getByRole("list", { name: "Type problems" }).getByRole("button");
    expect(await problem.innerText()).toContain("Line 2: age holds a number, but name is text.");
    expect(await height()).toBe(before);
    await problem.click();
    await page.keyboard.type("//");
    expect(await codeOf(page).inputValue()).toContain("\n  //const age");
    await problem.waitFor({ state: "detached" });
  });
});

test("text typed before the scripts arrive is kept, and is the program", async () => {
  const page = await (await visitor()).newPage();
  const scripts = Promise.withResolvers();
  await page.route("**/*.js", (route) => scripts.promise.then(() => route.continue()));
  await page.goto(PAGE, { waitUntil: "commit" });
  await codeOf(page).fill('console.log("early", 1 + 1);');
  scripts.resolve();
  await page.locator(".editor[data-live=true]").waitFor();
  await page.keyboard.press("Control+Enter");
  await page.getByText("early 2").first().waitFor();
  expect(await codeOf(page).inputValue()).toBe('console.log("early", 1 + 1);');
});

test("Monaco takes over after a click, with the same cursor and every letter in its place", async () => {
  const page = await openWith("let a = 1;\nlet b = 2;");
  const before = await page.locator(".editor-backdrop .editor-number").last().boundingBox();
  await page.mouse.click(before.x + 1, before.y + 5);
  const after = await monacoOf(page).getByText("2", { exact: true }).boundingBox();
  expect(Math.abs(after.x - before.x) + Math.abs(after.y - before.y)).toBeLessThan(1.5);
  await page.keyboard.type("4");
  expect(await codeOf(page).inputValue()).toBe("let a = 1;\nlet b = 42;");
});

test("Monaco completes on Tab and never on Enter, explains names and follows the theme", async () => {
  const page = await EDITORS.Monaco("");
  const suggestion = page.locator(".suggest-widget.visible").getByText("prompt", { exact: true });
  for (const key of ["Enter", "Tab"]) {
    await page.keyboard.type("prom");
    await suggestion.waitFor();
    await page.keyboard.press(key);
    await suggestion.waitFor({ state: "hidden" });
  }
  expect(await codeOf(page).inputValue()).toBe("prom\nprompt");

  const word = monacoOf(page).locator(".view-line").getByText("prompt");
  await word.hover();
  await page.locator(".monaco-hover").getByText("The answer is always text").waitFor();

  await page.evaluate(() => document.documentElement.setAttribute("data-theme", "dark"));
  const colourOf = (locator) => locator.evaluate((element) => getComputedStyle(element).color);
  await expect.poll(() => colourOf(word)).toBe(await colourOf(page.locator("body")));
});

test("the wheel scrolls the page over Monaco", async () => {
  const page = await EDITORS.Monaco("// line\n".repeat(80));
  await page.evaluate(() => scrollTo(0, 0));
  await page.locator(".view-line").nth(3).hover();
  const top = async () => (await monacoOf(page).boundingBox()).y;
  const before = await top();
  await page.mouse.wheel(0, 200);
  await expect.poll(top).toBeLessThan(before - 100);
});

test("the choice of the plain editor is remembered, and then Monaco is not fetched", async () => {
  const page = await EDITORS.Monaco("// mine");
  await page.getByRole("button", { name: "Use plain editor" }).click();
  await monacoOf(page).waitFor({ state: "detached" });
  expect(await codeOf(page).inputValue()).toBe("// mine");
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(STORED_CHOICE);

  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.reload();
  await page.getByRole("button", { name: "Use smart editor" }).waitFor();
  await codeOf(page).fill("oops");
  await page.getByRole("list", { name: "Type problems" }).waitFor();
  expect(fetched.filter((url) => url.includes("smartEditor"))).toEqual([]);

  await page.getByRole("button", { name: "Use smart editor" }).click();
  await codeOf(page).click();
  await monacoOf(page).waitFor();
});
