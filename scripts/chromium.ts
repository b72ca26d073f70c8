import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { type Browser, chromium } from "playwright-core";
import { installByApt, onPath } from "./systemPackages.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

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

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findOrInstallChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}
