import { afterAll, beforeAll, expect, test } from "vitest";
import { BUDGETS, JOURNEYS, type Rig } from "../../scripts/bench/browser/journeys.ts";
import { startMeter, totalOf } from "../../scripts/bench/browser/meter.ts";
import { launchChromium } from "../../scripts/chromium.ts";

let rig: Rig;
beforeAll(async () => {
  const [browser, meter] = await Promise.all([launchChromium(), startMeter("br")]);
  rig = { browser, meter };
});
afterAll(() => Promise.all([rig?.browser.close(), rig?.meter.close()]));

test.for(JOURNEYS)("within its byte budget: $name", async ({ take }) => {
  for (const { budget, path, sent } of await take(rig)) {
    const files = sent.toSorted((a, b) => b.bytes - a.bytes).map((file) => `${file.bytes} ${file.path}`);
    expect(sent.map((file) => file.path)).toContain(path);
    expect(totalOf(sent), [BUDGETS[budget].name, ...files].join("\n")).toBeLessThanOrEqual(
      BUDGETS[budget].bytes,
    );
  }
});
