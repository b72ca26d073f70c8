/** The editor's parts at the end of the page, and the bar that says when work is not reaching a classroom. */
const STILL_IN_USE = ".symbol-keys, .monaco-aria-container, #classroom-bar";

/** A phone is shorter than this only on its side, or with its keyboard open. */
const SHORT_PX = 540;

/** Everything on the page that neither holds `element` nor is in it. */
function othersThan(element: Element): Element[] {
  const parent = element.parentElement;
  if (!parent || element === document.body) return [];
  return [...[...parent.children].filter((child) => child !== element), ...othersThan(parent)];
}

/** A phone's keyboard covers the page without making it shorter: only the visual viewport tells what is left. */
function fitAboveKeyboard({ style, dataset }: HTMLElement): void {
  if (visualViewport?.scale !== 1) return;
  style.setProperty("--window-top", `${visualViewport.offsetTop}px`);
  style.setProperty("--window-height", `${visualViewport.height}px`);
  dataset.short = String(visualViewport.height < SHORT_PX);
}

/**
 * Makes `bench` a modal dialog that fills the window, until the function that this gives is called. It is not moved
 * into a `<dialog>`: the editor would lose its undo history, and the symbol keys would be left behind.
 */
export function coverPage(bench: HTMLElement): () => void {
  const { scrollY } = window;
  const behind = othersThan(bench).filter((other) => !other.matches(`[inert], ${STILL_IN_USE}`));
  const fit = (): void => fitAboveKeyboard(bench);

  function cover(covers: boolean): void {
    for (const other of behind) other.toggleAttribute("inert", covers);
    bench.toggleAttribute("data-full", covers);
    bench.role = covers ? "dialog" : null;
  }

  cover(true);
  fit();
  for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, fit);
  return () => {
    for (const type of ["resize", "scroll"]) visualViewport?.removeEventListener(type, fit);
    cover(false);
    // The page was shorter without its workbench.
    scrollTo({ top: scrollY, behavior: "instant" });
  };
}
