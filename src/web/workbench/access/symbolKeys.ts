import { defined } from "../../../core/base/defined.ts";
import { isDesktop } from "../../ui/isDesktop.ts";
import type { CodeField } from "../editor/textarea.ts";
import { type Key, PAGES, TOOLS } from "./keyLayout.ts";
// The style sheet is imported as text, or Astro would link it from the head of every page.
import css from "./symbolKeys.css?inline";

/** Pixels kept between the cursor and the keys. */
const GAP = 8;

let isComposing = false;

/** Android composes every word, and would write the next one over it. Only a change of focus ends a composition. */
function finishWord(field: CodeField): void {
  if (!isComposing) return;
  field.blur();
  field.focus({ preventScroll: true });
}

function focusedField(): CodeField | undefined {
  const field = document.activeElement;
  const isField = field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement;
  return isField && field.hasAttribute("data-symbols") && !field.readOnly ? field : undefined;
}

function buttonFor({ sign, name, press, needsLines }: Key, field: CodeField): HTMLButtonElement {
  const button = document.createElement("button");
  button.textContent = sign;
  button.setAttribute("aria-label", name);
  button.classList.toggle("symbol-word", sign.length > 1);
  // Tab skips the keys, since a keyboard with a Tab key has these symbols too.
  button.tabIndex = -1;
  button.hidden = needsLines === true && field instanceof HTMLInputElement;
  button.addEventListener("click", () => {
    finishWord(field);
    press(field);
  });
  return button;
}

/** The foot of the cursor's line. A field that scrolls its own text counts as one line. */
function cursorBottom(field: CodeField): number {
  const end = field.selectionDirection === "backward" ? field.selectionStart : field.selectionEnd;
  const line = field.value.slice(0, end ?? 0).split("\n").length;
  const number = field.closest(".editor")?.querySelector(".editor-gutter")?.children[line - 1];
  return (number ?? field).getBoundingClientRect().bottom;
}

/** On a touch screen, keys ride on top of the keyboard while a field marked `data-symbols` has the focus. */
export function offerSymbolKeys(): void {
  const bar = document.createElement("aside");
  bar.className = "symbol-keys";
  bar.setAttribute("aria-label", "Symbol keys");
  let field: CodeField | undefined;

  function draw(target: CodeField, page: number): void {
    const turn: Key = {
      sign: page === 0 ? "More" : "Back",
      name: page === 0 ? "More symbols" : "Back to the first symbols",
      press: () => draw(target, 1 - page),
    };
    bar.replaceChildren(
      ...[...defined(PAGES[page], "a page of keys"), ...TOOLS, turn].map((key) => buttonFor(key, target)),
    );
  }

  // A phone's keyboard covers the page without making it shorter: only the visual viewport tells where it starts.
  function position(): void {
    if (!field || !visualViewport) return;
    const { offsetLeft, offsetTop, height, scale } = visualViewport;
    bar.style.transform = `translate(${offsetLeft}px, ${offsetTop + height}px) scale(${1 / scale}) translateY(-100%)`;
  }

  /** The browser keeps the cursor clear of its own keyboard, but knows nothing of these keys. */
  function revealCursor(): void {
    requestAnimationFrame(() => {
      if (!field) return;
      // In the full window it is the editor's pane that scrolls, under its footer.
      const pane = field.closest("[data-full] .wb-editor");
      const floor = pane?.querySelector(".editor-footer") ?? bar;
      const covered = cursorBottom(field) + GAP - floor.getBoundingClientRect().top;
      if (covered > 0) (pane ?? window).scrollBy(0, covered);
    });
  }

  function follow(): void {
    const focused = isDesktop() ? undefined : focusedField();
    if (focused === field) return;
    field = focused;
    if (field) {
      draw(field, 0);
      document.body.append(bar);
      position();
    } else bar.remove();
  }

  document.head.appendChild(document.createElement("style")).textContent = css;
  // A mousedown would move the focus, and so close the keyboard.
  bar.addEventListener("mousedown", (event) => event.preventDefault());
  for (const type of ["compositionupdate", "compositionend"]) {
    document.addEventListener(type, () => {
      isComposing = type !== "compositionend";
    });
  }
  document.addEventListener("focusin", () => focusedField() && follow());
  // The keys go only after the tap that took the focus has ended, as their going may move the button under it.
  document.addEventListener("focusout", () => setTimeout(follow));
  for (const type of ["input", "click", "keyup"]) document.addEventListener(type, revealCursor);
  visualViewport?.addEventListener("scroll", position);
  visualViewport?.addEventListener("resize", () => {
    const before = bar.getBoundingClientRect().top;
    position();
    // A jump of more than the keys' height means that a keyboard opened. An address bar sliding in moves them less.
    if (before - bar.getBoundingClientRect().top > bar.offsetHeight) revealCursor();
  });
  follow();
  revealCursor();
}
