import axe from "axe-core";
import type { Page } from "playwright-core";

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
/** All that a theme can change. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** What axe finds in the page as it stands, or in a part of it, in both themes. Given rules are run in one. */
export async function axeFindings(page: Page, part = "html", rules?: string[]) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const findings: string[] = [];
  for (const colorScheme of rules ? (["light"] as const) : (["dark", "light"] as const)) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const runOnly = colorScheme === "light" ? (rules ?? TAGS) : COLOUR_RULES;
    const found = await page.evaluate(
      async ({ part, runOnly }) => {
        // Monaco hears of a new theme in one frame, and draws it in the next.
        for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
        const { violations } = await window.axe.run(part, { runOnly, resultTypes: ["violations"] });
        return violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html, any }) => `${id}: ${html.slice(0, 160)} ${any[0]?.message ?? ""}`),
        );
      },
      { part, runOnly },
    );
    findings.push(...found.map((finding) => `${colorScheme}, ${finding}`));
  }
  return findings;
}

/** Text and controls that reach past the window's side, or past a box that hides them and does not scroll. */
export function cutOff(page: Page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    function isCut(element: Element) {
      const { left, right, width } = element.getBoundingClientRect();
      if (width === 0) return false;
      let isPast = false;
      for (let box: Element | null = element; box; box = box.parentElement) {
        const { overflowX, clipPath } = getComputedStyle(box);
        if (clipPath === "inset(50%)") return false;
        if (overflowX === "visible" || box === element) continue;
        if (overflowX === "auto" || overflowX === "scroll") return isPast;
        const edge = box.getBoundingClientRect();
        isPast ||= left < edge.left - 1 || right > edge.right + 1;
      }
      return isPast || left < -1 || right > clientWidth + 1;
    }
    const cut = [...document.querySelectorAll("a, button, input, select, textarea, h1, h2, p, li, td, code")]
      .filter((element) => !element.closest("[aria-hidden=true], .monaco-editor") && isCut(element))
      .map((element) => `cut off at ${clientWidth}: ${element.outerHTML.slice(0, 120)}`);
    return scrollWidth > clientWidth ? [`${scrollWidth} wide at ${clientWidth}`, ...cut] : cut;
  });
}
