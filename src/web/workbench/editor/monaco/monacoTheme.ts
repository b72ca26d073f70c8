import { editor } from "monaco-editor/editor";
import { defined } from "../../../../core/base/defined.ts";

const THEME = "stepwise";
const CLEAR = "#00000000";

/** Monaco takes only hex colours, so the browser is asked what each of the site's tokens comes to just now. */
function hexOf(token: string): string {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.color = `var(--${token})`;
  const channels = defined(getComputedStyle(probe).color.match(/\d+/g), "a colour");
  probe.remove();
  const hex = channels.slice(0, 3).map((channel) => Number(channel).toString(16).padStart(2, "0"));
  return `#${hex.join("")}`;
}

function applyTheme(): void {
  const text = hexOf("text");
  const surface = hexOf("surface");
  const focus = hexOf("focus");
  const accent = hexOf("accent");
  const isDark = text > surface;
  const kinds = ["keyword", "string", "number", "comment"];
  editor.defineTheme(THEME, {
    base: isDark ? "vs-dark" : "vs",
    inherit: false,
    rules: [
      { token: "", foreground: text, background: surface },
      ...kinds.map((token) => ({ token, foreground: hexOf(`code-${token}`) })),
    ],
    colors: {
      // The marked line is drawn behind Monaco.
      "editor.background": `${surface}00`,
      "editor.foreground": text,
      "editor.selectionBackground": `${focus}40`,
      "editorCursor.foreground": text,
      "editorError.foreground": hexOf("fail"),
      "editorWarning.foreground": hexOf("current"),
      "editorBracketMatch.background": `${accent}30`,
      "editorBracketMatch.border": CLEAR,
      "editorWidget.background": surface,
      "editorWidget.foreground": text,
      "editorWidget.border": hexOf("border-strong"),
      "editorSuggestWidget.selectedBackground": hexOf("accent-soft"),
      "editorSuggestWidget.selectedForeground": text,
      "editorSuggestWidget.selectedIconForeground": text,
      "editorSuggestWidget.focusHighlightForeground": accent,
      "list.highlightForeground": accent,
      "list.hoverBackground": hexOf("surface-sunken"),
      "scrollbar.shadow": CLEAR,
      focusBorder: CLEAR,
    },
  });
  editor.setTheme(THEME);
}

export function followSiteTheme(): void {
  applyTheme();
  new MutationObserver(applyTheme).observe(document.documentElement, { attributeFilter: ["data-theme"] });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);
}
