import type { Locator, Page } from "playwright-core";

/** A touch screen keeps the plain editor, so a test does not wait for Monaco. */
export const TABLET = { viewport: { width: 1024, height: 768 }, isMobile: true, hasTouch: true };

/** The parts of the workbench in a page or in a part of one, found as a learner finds them. */
export function workbench(within: Page | Locator) {
  const root = within.locator(".wb");
  const button = (name: string) => root.getByRole("button", { name, exact: true });
  const code = root.getByRole("textbox", { name: "Code", exact: true });
  const answerBox = root.getByRole("region", { name: "Console" }).getByRole("textbox");
  const status = () => root.getByRole("status").innerText();
  const ready = () => button("Run").click({ trial: true });

  /** Where only one of the two fits, the plan may be in view in place of the code. */
  async function showCode() {
    await ready();
    if (!(await code.isVisible())) await button("Code").click();
  }

  async function write(source: string) {
    await showCode();
    await code.fill(source);
  }

  async function verdict() {
    await root.getByRole("button", { name: /^Check( design| game)?$/ }).click();
    await root
      .getByRole("status")
      .filter({ hasText: /^(Passed|Not yet|The check could not)/ })
      .waitFor();
    return status();
  }

  return {
    root,
    button,
    code,
    answerBox,
    status,
    ready,
    write,
    output: () => root.getByRole("log").innerText(),
    results: () => root.getByRole("region", { name: "Results" }).innerText(),
    async text() {
      await ready();
      return root.locator('textarea[aria-label="Code"]').first().inputValue();
    },
    async run(source: string) {
      await write(source);
      await button("Run").click();
    },
    async answer(text: string) {
      await answerBox.fill(text);
      await answerBox.press("Enter");
    },
    /** Gives the verdict. */
    async check(source: string) {
      await write(source);
      return verdict();
    },
    /** Puts this plan of cards in place of the one that is there, and gives the verdict. */
    async checkPlan(source: string) {
      const first = root.getByRole("textbox", { name: "Step 1", exact: true });
      while ((await first.inputValue()) !== "") {
        await first.click();
        await button("Delete step").click();
      }
      await first.fill(source);
      return verdict();
    },
    /** Brings back the version in the history that holds this text. */
    async restore(text: string) {
      if ((await button("History").getAttribute("aria-expanded")) !== "true") await button("History").click();
      const version = root
        .getByRole("region", { name: "History" })
        .locator("details", { hasText: text })
        .first();
      if ((await version.getAttribute("open")) === null) await version.locator("summary").click();
      await version.getByRole("button").click();
    },
  };
}
