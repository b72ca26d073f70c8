import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { error, Key, until, type WebElement } from "selenium-webdriver";
import { expect, onTestFinished } from "vitest";
import { launchWebKit } from "../../scripts/webkit.ts";

const PATIENCE_MS = 120_000;

/** A page that is left while it is being asked gives no answer, so the next page must be asked. */
function ignoreLeftPage(failure: unknown): undefined {
  if (!(failure instanceof error.NoSuchFrameError)) throw failure;
}

/** As much of a Playwright browser as `useBrowserEngine` needs. It has one page. */
export async function launchWebKitAsBrowser() {
  const { driver, close } = await launchWebKit();
  const page = {
    goto: (url: string) => driver.get(url),
    evaluate: (script, argument = null) => driver.executeScript(script, argument),
  };
  return { newPage: async () => page, close };
}

/** A new visitor in WebKit, for one test. `part` is a CSS selector. */
export async function webKitVisitor(url: string) {
  const { driver, downloads, close } = await launchWebKit();
  onTestFinished(close);
  await driver.get(url);

  /** The first such element that is shown and holds this text, once there is one. */
  function find(part: string, text = ""): Promise<WebElement> {
    const look = () =>
      driver.executeScript<WebElement>(
        (selector, words) =>
          [...document.querySelectorAll(selector)].find(
            (element) =>
              element.checkVisibility() && !element.disabled && element.textContent.includes(words),
          ),
        part,
        text,
      );
    return driver.wait(() => look().catch(ignoreLeftPage), PATIENCE_MS, `No ${part} shows "${text}".`, 100);
  }

  /** With a real pointer, which Monaco needs. The page may move under it, so it tries until the focus is there. */
  async function clickInto(part: string) {
    const element = await find(part);
    const attempt = async () => {
      await driver.executeScript((one) => {
        document.activeElement.blur();
        one.scrollIntoView({ block: "center", behavior: "instant" });
      }, element);
      await driver.actions().move({ origin: element, duration: 0 }).press().release().perform();
      return driver.executeScript((one) => one.contains(document.activeElement), element);
    };
    await expect.poll(attempt, { interval: 500 }).toBe(true);
  }

  /** By the keyboard, which cannot miss. */
  const activate = async (part: string, text = "") => (await find(part, text)).sendKeys(Key.ENTER);

  const type = (...keys: string[]) =>
    driver
      .switchTo()
      .activeElement()
      .sendKeys(...keys);

  return {
    driver,
    find,
    clickInto,
    activate,
    type,
    press: (label: string, within = "") => activate(`${within} button`, label),
    selectAll: () => driver.actions().keyDown(Key.CONTROL).sendKeys("a").keyUp(Key.CONTROL).perform(),
    async fill(label: string, text: string) {
      const field = await driver.executeScript<WebElement>(
        ({ control }) => control,
        await find("label", label),
      );
      await field.sendKeys(text);
    },
    /** Gives a file to the first picker that this XPath finds. */
    async choose(picker: string, path: string) {
      await driver.wait(until.elementLocated({ xpath: picker }), PATIENCE_MS).sendKeys(path);
    },
    async downloaded(name: RegExp) {
      const look = () => readdirSync(downloads).find((file) => name.test(file));
      await expect.poll(look).toBeDefined();
      const path = join(downloads, look());
      await expect.poll(() => readFileSync(path).length).toBeGreaterThan(0);
      return { path, text: readFileSync(path, "utf8") };
    },
  };
}
