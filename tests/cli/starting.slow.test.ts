import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { scratch } from "../support/command.ts";
import { RIGHT, VOWEL } from "../support/vowelLab.ts";

afterEach(() => vi.unstubAllEnvs());

test("check says the same with no cache, a sound one, a damaged one, and nowhere to keep one", () => {
  const { folder, stepwise } = scratch({ "work.ts": `${RIGHT}var slip: string = 1;\n` });
  function check() {
    const { status, stdout, stderr } = stepwise(["check", VOWEL, "work.ts"]);
    return { status, stdout, stderr };
  }
  vi.stubEnv("XDG_CACHE_HOME", folder);
  const first = check();
  expect(first).toEqual({
    status: 0,
    stdout: expect.stringMatching(/Type error on line 4.*no-var/s),
    stderr: "",
  });

  const [name, ...others] = readdirSync(join(folder, "stepwise"));
  const cache = join(folder, "stepwise", name);
  const { ino } = statSync(cache);
  expect(check()).toEqual(first);
  expect([others, statSync(cache).ino]).toEqual([[], ino]);

  const damaged = readFileSync(cache).fill(0xff, 1000, 500_000);
  writeFileSync(cache, damaged);
  expect(check()).toEqual(first);
  expect(readFileSync(cache).equals(damaged)).toBe(false);

  vi.stubEnv("XDG_CACHE_HOME", join(folder, "work.ts"));
  expect(check()).toEqual(first);
});

test("a file gets the same results alone as among many", () => {
  const sources = [`${RIGHT}var slip: string = 1;\n`, "function isAVowel( {", "[".repeat(500)];
  const files = Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`${at}.ts`, sources[at % 3]]));
  const { stepwise } = scratch(files);
  const check = (...names) =>
    stepwise(["check", "--json", VOWEL, ...names])
      .stdout.trim()
      .split("\n");
  const amongMany = check(...Object.keys(files));
  expect(amongMany).toHaveLength(12);
  expect(check("0.ts", "1.ts", "2.ts")).toEqual(amongMany.slice(0, 3));
});
