/** Debian's build of WebKit, the engine of Safari and of every browser on an iPad or iPhone. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { setTimeout as pause } from "node:timers/promises";
import { Builder, type WebDriver } from "selenium-webdriver";
import { freePort } from "./freePort.ts";
import { findOrInstall } from "./systemPackages.ts";

const PATIENCE_MS = 600_000;

export interface WebKit {
  driver: WebDriver;
  /** Where the browser saves what it downloads. */
  downloads: string;
  close(): Promise<void>;
}

async function startSession(url: string): Promise<WebDriver> {
  const [binary] = globSync("/usr/lib/*/webkit2gtk-*/MiniBrowser");
  const driver = await new Builder()
    .usingServer(url)
    .withCapabilities({
      browserName: "MiniBrowser",
      timeouts: { script: PATIENCE_MS },
      "webkitgtk:browserOptions": { binary, args: ["--automation"] },
    })
    .build();
  await driver.manage().window().setRect({ width: 1366, height: 880 });
  return driver;
}

/** A browser with empty storage, on a screen of its own, since it has no headless mode. */
export async function launchWebKit(): Promise<WebKit> {
  const webDriver = findOrInstall(["WebKitWebDriver"], "webkit2gtk-driver");
  const xvfb = findOrInstall(["Xvfb"], "xvfb");
  const screen = spawn(xvfb, ["-displayfd", "3", "-screen", "0", "1366x900x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const [display] = await once(screen.stdio[3] as Readable, "data");

  const home = mkdtempSync(join(tmpdir(), "stepwise-webkit-"));
  const downloads = join(home, "Downloads");
  for (const folder of [downloads, join(home, ".config")]) mkdirSync(folder);
  writeFileSync(join(home, ".config/user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${downloads}"\n`);
  const port = await freePort();
  const server = spawn(webDriver, [`--port=${port}`], {
    env: { PATH: process.env.PATH, HOME: home, DISPLAY: `:${String(display).trim()}`, LANG: "C.UTF-8" },
    stdio: "ignore",
  });
  function cleanUp(): void {
    for (const child of [server, screen]) child.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  const url = `http://127.0.0.1:${port}/`;
  while (server.exitCode === null && !(await fetch(`${url}status`).catch(() => false))) await pause(50);
  try {
    const driver = await startSession(url);
    return { driver, downloads, close: () => driver.quit().finally(cleanUp) };
  } catch (error) {
    cleanUp();
    throw error;
  }
}
