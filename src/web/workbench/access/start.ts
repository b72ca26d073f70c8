import { keepFocus } from "./keepFocus.ts";

/** The keys share the editor's code, which a page without a field for code should not fetch. */
function fetchKeysIfWanted(): void {
  if (!document.activeElement?.hasAttribute("data-symbols")) return;
  document.removeEventListener("focusin", fetchKeysIfWanted);
  import("./symbolKeys.ts").then(({ offerSymbolKeys }) => offerSymbolKeys()).catch(() => undefined);
}

keepFocus();
document.addEventListener("focusin", fetchKeysIfWanted);
fetchKeysIfWanted();
