import { type Browser, launch } from "puppeteer-core";
import { installByApt, onPath } from "./systemPackages.ts";

const NAMES = ["firefox-esr", "firefox"];

/** The path of a Firefox: the FIREFOX setting, then PATH, then Debian's package. */
function findOrInstallFirefox(): string {
  const found = process.env.FIREFOX ?? onPath(NAMES) ?? (installByApt("firefox-esr") && onPath(NAMES));
  if (!found) throw new Error("Firefox was not found. Install it, or set FIREFOX to its path.");
  return found;
}

/** Playwright drives only its own patched Firefox, so Puppeteer drives the one that people have. */
export function launchFirefox(): Promise<Browser> {
  return launch({
    browser: "firefox",
    executablePath: findOrInstallFirefox(),
    defaultViewport: { width: 1366, height: 768 },
    timeout: 180_000,
    extraPrefsFirefox: {
      // With no screen, Firefox reports no mouse, and the site would never offer Monaco. 6 is a fine pointer that hovers.
      "ui.primaryPointerCapabilities": 6,
      "ui.allPointerCapabilities": 6,
      // The service worker would download the whole site.
      "dom.serviceWorkers.enabled": false,
    },
  });
}
