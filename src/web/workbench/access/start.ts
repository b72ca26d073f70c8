import { isDesktop } from "../../ui/isDesktop.ts";
import { keepFocus } from "./keepFocus.ts";

/** The keys share the editor's code, so they are fetched only for a field of code on a touch screen. */
function fetchKeysIfWanted(): void {
  if (isDesktop() || !document.activeElement?.hasAttribute("data-symbols")) return;
  document.removeEventListener("focusin", fetchKeysIfWanted);
  import("./symbolKeys.ts").then(({ offerSymbolKeys }) => offerSymbolKeys()).catch(() => undefined);
}

keepFocus();
if (document.querySelector("astro-island")) import("../../storage/keepSafe.tsx").catch(() => undefined);
document.addEventListener("focusin", fetchKeysIfWanted);
fetchKeysIfWanted();
