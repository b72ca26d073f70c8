import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readHandIn } from "../../src/core/labs/handIn.ts";
import { axeFindings } from "../support/axe.ts";
import { finger, keyboard, symbolKeys } from "../support/hands.ts";
import { LAPTOP, PHONE, useSite } from "../support/site.ts";
import { workbench } from "../support/workbench.ts";

const { open } = useSite();
/** Narrow enough for the lesson's bar to stick over the page, with a mouse, so that Monaco comes. */
const ZOOMED = { viewport: { width: 900, height: 500 } };
const READ_GUESS = `function readGuess(): number {
  const n = Number(prompt("Guess:"));
  if (n % 1 === 0 && n > 0 && n < 101) {
    return n;
  }
  console.log("A whole number from 1 to 100, please.");
  return readGuess();
}
console.log(readGuess() * 2);`;
const IN_ORDER = [
  "function",
  "let name",
  "while",
  "Please",
  "Add name =",
  /Add }/,
  "return",
  /Add }/,
  "Hello",
];

const button = (within, name) => within.getByRole("button", { name, exact: true });
const live = (page) => page.waitForFunction(() => !document.querySelector("astro-island[ssr][client=load]"));
/** The editor indents by itself. */
const unindented = (source) => source.replace(/^ +/gm, "");
const hasFocus = (locator) => locator.evaluate((element) => element.contains(document.activeElement));

describe.each([
  ["by keyboard alone", keyboard, ZOOMED],
  ["by touch at 360 pixels", finger, PHONE],
])("%s", (_, handsOn, device) => {
  test("a whole lesson can be done, with a reload on the way", async () => {
    const page = await open("/guess/read-a-guess/", device);
    const { press, write } = handsOn(page);
    await live(page);

    const shell = page.getByRole("group", { name: "Shell" });
    await write(shell.getByRole("textbox"), "[6 * 7][0] + `$`");
    await press(button(shell, "Enter"));
    await shell.locator("samp", { hasText: "42" }).waitFor();

    const order = page.locator(".activity", { has: button(page, "Try this order") });
    for (const hasText of IN_ORDER) await press(order.locator(".order-spare button", { hasText }).first());
    for (const name of ["Move up", "Move down", "Try this order"]) await press(button(order, name));
    await order.getByText("That works!").waitFor();

    await write(page.getByLabel("What will it print?"), "true\nfalse\nfalse");
    await press(button(page, "See what it prints"));
    await page.getByText("Just so!").waitFor();

    const bench = workbench(page.locator("#guess-read-guess"));
    await write(bench.code, unindented(READ_GUESS));
    expect(await bench.code.inputValue()).toBe(READ_GUESS);
    if (handsOn === keyboard) {
      await page.locator(".editor-monaco[data-active]").waitFor();
      await press(button(bench.root, "Use plain editor"));
      await write(bench.code, unindented(READ_GUESS));
      expect(await page.locator(".monaco-editor").count()).toBe(0);
    }

    await page.reload();
    await live(page);
    await press(bench.button("Run"));
    await write(bench.answerBox, "21");
    await press(bench.button("Enter"));
    await expect.poll(bench.output).toContain("42");
    await press(bench.button("Check"));
    await expect.poll(bench.status).toMatch(/^Passed/);
    await press(page.locator("a[rel=next]"));
    await page.waitForURL("**/guess/quiz/*/");
  }, 400_000);

  test("a lab can be handed in, after a reload", async () => {
    const page = await open("/labs/guess/", device);
    const { press, write } = handsOn(page);
    const bench = workbench(page.getByRole("region", { name: /^Task 1/ }));
    const source = "const started = [1];";
    await live(page);
    await write(bench.code, source);
    await press(bench.button("Check"));
    await expect.poll(bench.status).toMatch(/^Not yet/);

    await page.reload();
    await live(page);
    await press(page.getByRole("link", { name: "Go to hand-in" }));
    await write(page.getByLabel("Your full name"), "Ada Okafor");
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      press(button(page, "Download hand-in")),
    ]);
    expect(readHandIn(readFileSync(await file.path(), "utf8"))).toMatchObject({
      name: "Ada Okafor",
      work: { "guess/random-int": { source } },
    });
  });
});

test("the symbol keys stay above the keyboard, move nothing, and edit as keys do", async () => {
  const page = await open("/guess/read-a-guess/", PHONE);
  const { code } = workbench(page.locator("#guess-read-guess"));
  const keys = symbolKeys(page);
  const tap = (name) => keys.getByRole("button", { name }).tap();
  const topOfFooter = () => page.locator(".site-footer").evaluate((footer) => footer.offsetTop);
  await live(page);
  const before = await topOfFooter();
  await page.getByLabel("Expression").fill("1");
  await tap("plus");
  await code.tap();
  await keys.getByRole("button", { name: "Indent more" }).waitFor();
  expect(await topOfFooter()).toBe(before);

  // The last edit on the page was in another field.
  await tap("Undo typing");
  expect(await page.getByLabel("Expression").inputValue()).toBe("1+");
  expect(await hasFocus(code)).toBe(true);

  await code.fill("// more\n".repeat(80));
  // A phone closes its keyboard if the focus is still away when the event has been handled.
  await code.evaluate((field) =>
    field.addEventListener("blur", () => queueMicrotask(() => field.matches(":focus") || field.remove())),
  );
  // A phone's keyboard shortens the visual viewport alone, which Chromium cannot emulate.
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 420 });
    visualViewport.dispatchEvent(new Event("resize"));
  });
  const input = await page.context().newCDPSession(page);
  const compose = (text) =>
    input.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  for (const text of ["p", "prompx", "promp", "prompt"]) await compose(text);
  const lastLine = async () => (await code.inputValue()).split("\n").at(-1);
  await tap("open bracket");
  await compose("a");
  await input.send("Input.insertText", { text: "ab" });
  await page.keyboard.press("Shift+ArrowLeft");
  await tap("quote");
  await tap("Indent more");
  expect(await lastLine()).toBe('  prompt(a"');
  await tap("Undo typing");
  expect(await lastLine()).toBe('prompt(a"');

  const bar = await keys.boundingBox();
  expect(bar.y + bar.height).toBe(420);
  const line = await page.locator("#guess-read-guess .editor-gutter div").last().boundingBox();
  expect(line.y).toBeGreaterThan(0);
  expect(line.y + line.height).toBeLessThanOrEqual(bar.y);
  const sides = await keys
    .getByRole("button")
    .evaluateAll((all) => all.flatMap((key) => [key.offsetWidth, key.offsetHeight]));
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
  expect(await axeFindings(page, ".symbol-keys")).toEqual([]);
});

test("output, prompts and the verdict are announced, typing is left alone, and the focus is never dropped", async () => {
  const page = await open("/guess/read-a-guess/", LAPTOP);
  const bench = workbench(page.locator("#guess-read-guess"));
  await bench.write('console.log("Welcome");\nprompt("Again?");\nprompt("Again?");\nconsole.log("Bye");');
  // As a screen reader does, this hears only what is added to a live region that was already there.
  await bench.root.evaluate((root) => {
    window.heard = [];
    new MutationObserver((changes) => {
      for (const { target, addedNodes, type } of changes) {
        const parent = type === "childList" ? target : target.parentElement;
        if (parent?.closest("[aria-live=polite], [role=log], [role=status]"))
          window.heard.push(...[...(type === "childList" ? addedNodes : [target])].map((n) => n.textContent));
      }
    }).observe(root, { subtree: true, childList: true, characterData: true });
  });
  const hears = async (words) => {
    await expect.poll(() => page.evaluate(() => window.heard.join("\n"))).toMatch(words);
    await page.evaluate(() => window.heard.splice(0));
  };
  await bench.button("Run").click();
  await hears(/Welcome.*Again\?/s);
  await bench.answer("yes");
  await hears(/^Again\?$/m);

  const helped = await page
    .locator("article :is(textarea, input[type=text], input:not([type]))")
    .evaluateAll((fields) =>
      fields.map((field) =>
        [field.autocapitalize, field.getAttribute("autocorrect"), field.spellcheck].join(),
      ),
    );
  expect(new Set(helped)).toEqual(new Set(["none,off,false"]));

  await bench.answer("no");
  await hears(/Bye/);
  await bench.button("Check").click();
  await hears(/Not yet/);

  for (const [name, loss] of [
    ["Run", (control) => control.remove()],
    ["Step", (control) => control.toggleAttribute("hidden")],
    ["Check", (control) => control.toggleAttribute("disabled")],
  ]) {
    await bench.button(name).focus();
    await bench.button(name).evaluate(loss);
    await expect.poll(() => page.locator(".wb-toolbar:focus").count()).toBe(1);
  }
});
