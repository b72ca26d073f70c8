import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function onPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The path of a Chromium: the CHROMIUM setting, then PATH, then Debian's package, then Playwright's download. */
export function findOrInstallChromium(): string {
  const found = process.env.CHROMIUM ?? onPath(NAMES);
  if (found) return found;
  if (process.getuid?.() === 0 && onPath(["apt-get"])) {
    execFileSync("apt-get", ["update", "-qq"], { stdio: "inherit" });
    execFileSync("apt-get", ["install", "-y", "-qq", "chromium"], { stdio: "inherit" });
  } else if (!existsSync(chromium.executablePath())) {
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
