import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

/** One way to work a page, and no other. */
export interface Hands {
  press(control: Locator): Promise<void>;
  /** Types in place of what the field holds. */
  write(field: Locator, text: string): Promise<void>;
}

const MOST_TABS = 150;

/** Runs in the page: what is wrong with where the focus is, and which way the target lies. */
function lookAtFocus(target: Element) {
  const focused = document.activeElement;
  const shown = focused.closest(".editor-body") ?? focused;
  const { outlineStyle, boxShadow } = getComputedStyle(shown);
  const isInView = [...shown.getClientRects()].some(({ left, right, top, bottom }) => {
    const y = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
    return shown.contains(document.elementFromPoint((left + right) / 2, y));
  });
  const isMarked = outlineStyle !== "none" || boxShadow !== "none";
  return {
    hasArrived: focused === target,
    isBehind: (focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING) > 0,
    fault:
      isInView && isMarked ? "" : `${isInView ? "unmarked" : "hidden"}: ${focused.outerHTML.slice(0, 120)}`,
  };
}

/** Gets everywhere by Tab and Shift+Tab. At each stop, the focus must be marked and in view, and no press may drop it. */
export function keyboard(page: Page): Hands {
  async function tabTo(control: Locator) {
    const target = await control.elementHandle();
    let focus = await target.evaluate(lookAtFocus);
    for (let tabs = 0; !focus.hasArrived; tabs++) {
      expect(tabs, `Tab never reaches ${control}`).toBeLessThan(MOST_TABS);
      await page.keyboard.press(focus.isBehind ? "Shift+Tab" : "Tab");
      focus = await target.evaluate(lookAtFocus);
      expect(focus.fault).toBe("");
    }
  }
  return {
    async press(control) {
      await tabTo(control);
      const isLink = await control.evaluate((element) => element.matches("a"));
      await page.keyboard.press("Enter");
      if (!isLink) await page.waitForFunction(() => document.activeElement !== document.body);
    },
    async write(field, text) {
      await tabTo(field);
      await page.keyboard.press("Control+A");
      await page.keyboard.type(text);
    },
  };
}

export const symbolKeys = (page: Page) => page.getByRole("complementary", { name: "Symbol keys" });

/** Taps. Where there are symbol keys, the phone's own keyboard gives only words, spaces, commas and full stops. */
export function finger(page: Page): Hands {
  async function tapSymbol(sign: string) {
    const centreOf = (signs: string[]) =>
      page.evaluate((signs) => {
        const keys = [...document.querySelectorAll(".symbol-keys button")];
        const box = keys.find((key) => signs.includes(key.textContent))?.getBoundingClientRect();
        return box && ([box.x + box.width / 2, box.y + box.height / 2] as const);
      }, signs);
    if (!(await centreOf([sign]))) await page.touchscreen.tap(...(await centreOf(["More", "Back"])));
    await page.touchscreen.tap(...(await centreOf([sign])));
  }
  return {
    press: (control) => control.tap(),
    async write(field, text) {
      await field.tap();
      await field.selectText();
      if ((await field.getAttribute("data-symbols")) === null) return page.keyboard.insertText(text);
      await symbolKeys(page).waitFor();
      for (const [piece, words] of text.matchAll(/([a-z\d ,.]+)|./gis)) {
        if (words) await page.keyboard.insertText(words);
        else if (piece === "\n") await page.keyboard.press("Enter");
        else await tapSymbol(piece);
      }
    },
  };
}
