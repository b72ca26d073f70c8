import { launchChromium } from "../../chromium.ts";
import { BUDGETS, JOURNEYS, type Trip } from "./journeys.ts";
import { startMeter, totalOf } from "./meter.ts";

async function allTrips(encoding: "br" | "gzip"): Promise<Trip[]> {
  const [browser, meter] = await Promise.all([launchChromium(), startMeter(encoding)]);
  try {
    const trips: Trip[] = [];
    for (const { take } of JOURNEYS) trips.push(...(await take({ browser, meter })));
    return trips.sort((a, b) => totalOf(b.sent) - totalOf(a.sent));
  } finally {
    await Promise.all([browser.close(), meter.close()]);
  }
}

function written(bytes: number): string {
  return bytes < 1_000_000 ? `${Math.ceil(bytes / 1000)} kB` : `${Math.ceil(bytes / 10_000) / 100} MB`;
}

/** Prints the heaviest page under each budget. */
export async function benchBytes(): Promise<void> {
  const encodings = [await allTrips("br"), await allTrips("gzip")];
  console.log(
    "\n| Bytes needed for | Budget | Brotli | gzip | Heaviest page |\n| --- | --: | --: | --: | --- |",
  );
  for (const [budget, { name, bytes }] of Object.entries(BUDGETS)) {
    const heaviest = encodings.flatMap((trips) => trips.find((trip) => trip.budget === budget) ?? []);
    const sizes = heaviest.map(({ sent }) => written(totalOf(sent)));
    console.log(`| ${[name, written(bytes), ...sizes, `\`${heaviest[0]?.path}\``].join(" | ")} |`);
  }
}
