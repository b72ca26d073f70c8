import { inBackground } from "../../engine/background.ts";
import { hasFailed, withExtra } from "./extras.ts";
import { fetchMonaco, type Monaco } from "./fetchMonaco.ts";
import type { SmartEditor, SmartSettings } from "./monaco/smartEditor.ts";
import { isComposing } from "./textarea.ts";

/** The second half of a double click must land on the same editor as the first. */
const DOUBLE_CLICK_MS = 350;
const PASSING_KEYS = ["Tab", "Shift", "Control", "Alt", "Meta"];

export interface Handover {
  /** Tells Monaco of new settings, and of new text in the textarea. */
  refresh(): void;
  dispose(): void;
}

/**
 * The textarea always holds the program and is always the way in, so whatever focuses, reads or fills it
 * works. Monaco covers it from a person's click or key press until the focus moves on.
 */
export function connectMonaco(
  textarea: HTMLTextAreaElement,
  host: HTMLElement,
  settings: () => SmartSettings,
): Handover {
  const listening = new AbortController();
  const { signal } = listening;
  let monaco: Monaco | undefined;
  let smart: SmartEditor | undefined;
  let invited = false;
  let clickTimer: number | undefined;

  function cover(covered: boolean): void {
    host.toggleAttribute("data-active", covered);
    textarea.tabIndex = covered ? -1 : 0;
  }

  function handOver(): void {
    if (!monaco || !invited || signal.aborted || document.activeElement !== textarea) return;
    smart ??= monaco.createSmartEditor(host, textarea, settings);
    cover(true);
    smart.takeOver();
  }

  async function load(): Promise<void> {
    // If Monaco cannot be fetched, the plain editor carries on.
    monaco ??= await withExtra("smart editor", fetchMonaco, retry);
    handOver();
  }

  function invite(): void {
    invited = true;
    // To try again at every key would make the footer flicker.
    if (!hasFailed("smart editor")) void load();
  }

  function retry(): void {
    invited = true;
    void load();
  }

  function withdraw(): void {
    invited = false;
    clearTimeout(clickTimer);
  }

  function onKeyUp(event: KeyboardEvent): void {
    if (!isComposing(event) && !PASSING_KEYS.includes(event.key)) invite();
  }

  function onClick(event: MouseEvent): void {
    const byTouch = event instanceof PointerEvent && event.pointerType === "touch";
    if (!byTouch) clickTimer = window.setTimeout(invite, DOUBLE_CLICK_MS);
  }

  function onFocusOut({ relatedTarget }: FocusEvent): void {
    const staysInside = relatedTarget instanceof Node && host.contains(relatedTarget);
    const leftTheWindow = !relatedTarget && !document.hasFocus();
    if (!staysInside && !leftTheWindow) cover(false);
  }

  textarea.addEventListener("keyup", onKeyUp, { signal });
  textarea.addEventListener("click", onClick, { signal });
  textarea.addEventListener("focus", () => cover(false), { signal });
  for (const type of ["pointerdown", "compositionstart", "blur"]) {
    textarea.addEventListener(type, withdraw, { signal });
  }
  host.addEventListener("focusout", onFocusOut, { signal });

  const nearViewport = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && void fetchMonaco().catch(() => undefined),
    { rootMargin: "300px" },
  );
  inBackground("monaco", () => signal.aborted || nearViewport.observe(textarea));

  return {
    refresh: () => smart?.refresh(),
    dispose() {
      listening.abort();
      nearViewport.disconnect();
      cover(false);
      smart?.dispose();
    },
  };
}
