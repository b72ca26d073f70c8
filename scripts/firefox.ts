import { type Browser, launch } from "puppeteer-core";
import { findOrInstall } from "./systemPackages.ts";

/** Playwright drives only its own patched Firefox, so Puppeteer drives the one that people have. */
export function launchFirefox(): Promise<Browser> {
  return launch({
    browser: "firefox",
    executablePath: findOrInstall(["firefox-esr", "firefox"], "firefox-esr", "FIREFOX"),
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
