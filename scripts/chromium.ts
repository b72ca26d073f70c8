import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { type Browser, chromium } from "playwright-core";
import { installByApt, onPath } from "./systemPackages.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const HEADLESS = "chromium-headless-shell";

/** The path of a Chromium: the CHROMIUM setting, then PATH, then Debian's package, then Playwright's download. */
export function findOrInstallChromium(): string {
  const found = process.env.CHROMIUM ?? onPath(NAMES);
  if (found) return found;
  if (!installByApt("chromium") && !existsSync(chromium.executablePath())) {
    const playwright = "node_modules/playwright-core/cli.js";
    execFileSync(process.execPath, [playwright, "install", "chromium"], { stdio: "inherit" });
  }
  return onPath(NAMES) ?? chromium.executablePath();
}

/** Debian's Chromium without its windows, where it can be had. A new visitor costs it a quarter of the CPU. */
export function findOrInstallHeadless(): string {
  const whole = findOrInstallChromium();
  if (process.env.CHROMIUM || whole !== "/usr/bin/chromium") return whole;
  try {
    if (!onPath([HEADLESS])) installByApt(HEADLESS);
  } catch {
    console.warn(`${HEADLESS} could not be installed, so the tests will be slower.`);
  }
  return onPath([HEADLESS]) ?? whole;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findOrInstallHeadless(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}
