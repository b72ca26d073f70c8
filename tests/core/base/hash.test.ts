import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fnv1a, quickHash, sha256 } from "../../../src/core/base/hash.ts";
import { fingerprintOf } from "../../../src/core/checks/fingerprint.ts";
import { packOfInline } from "../../../src/core/exercises/inline/pack.ts";
import { readLab } from "../../../src/core/labs/labFile.ts";

const bytes = (text) => new TextEncoder().encode(text);

test("the standard hashes give their published values", async () => {
  expect(await sha256(bytes("abc"))).toBe("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  expect(fnv1a(bytes("foobar"), 32)).toBe(0xbf9cf968n);
  expect(fnv1a(bytes("foobar"), 64)).toBe(0x85944171f73967e8n);
});

test("what users have stored keeps its released value", () => {
  const lab = readLab(readFileSync("tests/samples/teacher-lab-v1.yaml", "utf8"), "lab.yaml", new Map());
  expect(lab.own.map((exercise) => packOfInline(exercise).hash)).toEqual([
    "4a9094393eb98c7a",
    "4dea3c29c5d74606",
  ]);
  expect(fingerprintOf(["é 日 😀", "secret 42"], true)).toBe("43t9li");
  expect(quickHash('"é 日 😀"')).toBe("1pjihxm.6tts97");
});
