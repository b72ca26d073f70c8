import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SITE_DIR } from "../../src/node/paths.ts";

const FOLDER = join(SITE_DIR, "_astro");
const scripts = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".js"))
  .map((name) => ({ name, code: readFileSync(join(FOLDER, name), "utf8") }));
const namesIn = (code, pattern) => [...code.matchAll(pattern)].map(([, name]) => name);

const STARTED = /new Worker\([^;]{0,80}?["`](?:\.\/)?([\w.-]+\.js)["`]/g;
const IMPORTED = /(?:from|import)\s*\(?["`]\.\/([\w.-]+\.js)["`]/g;

// WebKit would run the entry a second time, and that copy, which has loaded nothing, would answer calls.
test("no chunk imports a worker's entry", () => {
  const entries = scripts.flatMap(({ code }) => namesIn(code, STARTED));
  const engine = scripts.find(({ name, code }) => entries.includes(name) && code.includes("loadChecker"));
  expect(namesIn(engine.code, IMPORTED).length).toBeGreaterThan(2);
  expect(entries).toEqual(
    expect.arrayContaining(scripts.map(({ name }) => name).filter((name) => name.startsWith("worker"))),
  );

  const importers = scripts.filter(({ code }) =>
    namesIn(code, IMPORTED).some((name) => entries.includes(name)),
  );
  expect(importers.map(({ name }) => name)).toEqual([]);
});
