import { isDesktop } from "../../ui/isDesktop.ts";
import { keepFocus } from "./keepFocus.ts";

/** Asking the browser to keep the work can wait until the editor has all that it needs. */
const KEEP_SAFE_AFTER_MS = 4000;

/** The keys share the editor's code, so they are fetched only for a field of code on a touch screen. */
function fetchKeysIfWanted(): void {
  if (isDesktop() || !document.activeElement?.hasAttribute("data-symbols")) return;
  document.removeEventListener("focusin", fetchKeysIfWanted);
  import("./symbolKeys.ts").then(({ offerSymbolKeys }) => offerSymbolKeys()).catch(() => undefined);
}

keepFocus();
if (document.querySelector("astro-island"))
  setTimeout(() => import("../../storage/keepSafe.tsx").catch(() => undefined), KEEP_SAFE_AFTER_MS);
document.addEventListener("focusin", fetchKeysIfWanted);
fetchKeysIfWanted();
