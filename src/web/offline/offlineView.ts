/** A line at the foot of the page, and a notice in its corner. */
import type { OfflineStatus } from "../../core/protocol/release.ts";
// Astro would link an ordinary import from every page.
import styles from "./offline.css?inline";

const NOTICE_MS = 6000;
const WORDS: Record<OfflineStatus["state"], string> = {
  saving: "Saving for offline use…",
  ready: "✓ Ready offline",
  waiting: "Data saver is on.",
  paused: "Not ready offline yet.",
  refused: "No room for an offline copy.",
};
const BUTTONS: Partial<typeof WORDS> = {
  waiting: "Save for offline use",
  paused: "Resume",
  refused: "Try again",
};

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

const words = element("span", { ariaLive: "polite" });
const progress = element("progress", { hidden: true, ariaLabel: "Saved for offline use" });
const notice = element("div", { className: "offline-notice cluster", ariaLive: "polite" });
export const saveButton: HTMLButtonElement = element("button", { className: "button", hidden: true });
document.head.append(element("style", { textContent: styles }));
document.getElementById("offline")?.append(words, progress, saveButton);
document.body.append(notice);

let hasDownloaded = false;
let hasOfferedReload = false;

function offerReload(): void {
  hasOfferedReload = true;
  const dismiss = (): void => notice.replaceChildren();
  notice.replaceChildren(
    "Update ready.",
    element("button", { textContent: "Reload", className: "button", onclick: () => location.reload() }),
    element("button", { textContent: "Later", className: "button quiet", onclick: dismiss }),
  );
}

/** The same words are at the foot of the page, where few would see them arrive. */
function celebrate(): void {
  hasDownloaded = false;
  const textContent = `${WORDS.ready}. Stepwise now works with no internet.`;
  const news = element("span", { textContent, ariaHidden: "true" });
  notice.replaceChildren(news);
  setTimeout(() => news.remove(), NOTICE_MS);
}

export function showStatus({ state, share = 0, isOutdated }: OfflineStatus): void {
  if (state === "saving") hasDownloaded = true;
  // A screen reader says each change, which on every later page would only be noise.
  if (words.textContent !== WORDS[state]) {
    words.ariaLive = hasDownloaded ? "polite" : "off";
    words.textContent = WORDS[state];
  }
  Object.assign(progress, { hidden: state !== "saving", value: share });
  Object.assign(saveButton, { hidden: !BUTTONS[state], textContent: BUTTONS[state] ?? "" });

  if (hasOfferedReload || state === "saving" || state === "paused") return;
  if (isOutdated) offerReload();
  else if (state === "ready" && hasDownloaded) celebrate();
}
