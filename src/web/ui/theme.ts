/** The key carries the format's version. Its value is `light` or `dark`. */
const THEME_KEY = "stepwise:theme:v1";

/** Runs in the head, before the first paint, so that the wrong theme never flashes. */
export const RESTORE_THEME = `try{const t=localStorage.getItem("${THEME_KEY}");if(t==="light"||t==="dark")document.documentElement.dataset.theme=t}catch{}`;

export function connectThemeToggle(button: HTMLElement): void {
  const { dataset } = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const isDark = (): boolean => (dataset.theme ? dataset.theme === "dark" : systemIsDark.matches);
  const showState = (): void => button.setAttribute("aria-pressed", String(isDark()));

  button.addEventListener("click", () => {
    dataset.theme = isDark() ? "light" : "dark";
    showState();
    try {
      localStorage.setItem(THEME_KEY, dataset.theme);
    } catch {
      // With storage blocked, the choice lasts for this page.
    }
  });
  systemIsDark.addEventListener("change", showState);
  showState();
}
