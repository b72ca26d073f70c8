/** A new visitor on a slow line, who opens a lesson and checks at once. Nothing is held back. */
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { LAPTOP, PHONE } from "../../../tests/support/screens.ts";
import { launchChromium } from "../../chromium.ts";
import { median, secondsFor } from "../run.ts";
import { asNewVisitor, GAME, openGame, solutionOf } from "./journeys.ts";
import { startMeter } from "./meter.ts";
import { LINE, slowLineTo } from "./slowLine.ts";

const REPEATS = 3;
const BASELINE_BYTES = 1_000_000;

interface Visit {
  name: string;
  screen: BrowserContextOptions;
  encoding: "br" | "gzip";
  source: string;
  verdict: string;
}

const RIGHT = { source: solutionOf(GAME), verdict: "Passed" };
const VISITS: Visit[] = [
  { name: "On a phone", screen: PHONE, encoding: "br", ...RIGHT },
  { name: "On a desktop", screen: LAPTOP, encoding: "br", ...RIGHT },
  { name: "On a desktop, from a host with only gzip", screen: LAPTOP, encoding: "gzip", ...RIGHT },
  {
    name: "With a syntax error",
    screen: LAPTOP,
    encoding: "br",
    source: "let guess = ;",
    verdict: "Not yet",
  },
];

async function baselineSeconds(): Promise<number> {
  const server = createServer((_, response) => response.end(Buffer.alloc(BASELINE_BYTES)));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const line = await slowLineTo(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  return secondsFor(async () => (await fetch(line.url)).arrayBuffer()).finally(() => {
    line.close();
    server.close();
  });
}

async function timeVisit(
  browser: Browser,
  url: string,
  visit: Visit,
): Promise<{ seconds: number; bytes: number }> {
  const line = await slowLineTo(url);
  const options = { baseURL: line.url, serviceWorkers: "allow" as const, ...visit.screen };
  return asNewVisitor(browser, options, async (page) => {
    const seconds = await secondsFor(async () => {
      const { bench } = await openGame(page);
      await bench.write(visit.source);
      // On a desktop, a key calls for Monaco.
      await bench.code.press("End");
      await bench.button("Check").click();
      await page.waitForFunction(() => document.querySelector(".wb-verdict strong"));
      const verdict = await bench.status();
      if (!verdict.startsWith(visit.verdict)) throw new Error(`The verdict was: ${verdict}`);
    });
    return { seconds, bytes: line.bytesSent() };
  }).finally(line.close);
}

export async function benchFirstVerdict(): Promise<void> {
  const baseline = await baselineSeconds();
  const row = (name: string, bytes: number, seconds: number): void =>
    console.log(
      `| ${name} | ${(bytes / 1e6).toFixed(2)} MB | ${seconds.toFixed(1)} s | ${(seconds / baseline).toFixed(2)} |`,
    );
  console.log(
    `| At ${(LINE.bytesPerSecond * 8) / 1e6} Mbit/s | Sent | Time | × baseline |\n| --- | --: | --: | --: |`,
  );
  row("Baseline: one plain download", BASELINE_BYTES, baseline);
  const browser = await launchChromium();
  try {
    for (const visit of VISITS) {
      const meter = await startMeter(visit.encoding);
      const runs = [];
      for (let repeat = 0; repeat < REPEATS; repeat++) runs.push(await timeVisit(browser, meter.url, visit));
      await meter.close();
      row(visit.name, median(runs.map(({ bytes }) => bytes)), median(runs.map(({ seconds }) => seconds)));
    }
  } finally {
    await browser.close();
  }
}
