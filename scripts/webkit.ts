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
import { installByApt, onPath } from "./systemPackages.ts";

const PACKAGES = { WebKitWebDriver: "webkit2gtk-driver", Xvfb: "xvfb" };
const PATIENCE_MS = 600_000;

export interface WebKit {
  driver: WebDriver;
  /** Where the browser saves what it downloads. */
  downloads: string;
  close(): Promise<void>;
}

function findOrInstall(program: keyof typeof PACKAGES): string {
  const found = onPath([program]) ?? (installByApt(PACKAGES[program]) && onPath([program]));
  if (!found) throw new Error(`${program} was not found. Install Debian's ${PACKAGES[program]}.`);
  return found;
}

/** A browser with empty storage, on a screen of its own, since it has no headless mode. */
export async function launchWebKit(): Promise<WebKit> {
  const [webDriver, xvfb] = [findOrInstall("WebKitWebDriver"), findOrInstall("Xvfb")];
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
  const url = `http://127.0.0.1:${port}/`;
  while (server.exitCode === null && !(await fetch(`${url}status`).catch(() => false))) await pause(50);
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
  return {
    driver,
    downloads,
    async close() {
      await driver.quit().finally(() => {
        for (const child of [server, screen]) child.kill();
      });
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
