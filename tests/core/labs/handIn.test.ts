import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { InputError } from "../../../src/core/base/inputError.ts";
import { decodeText } from "../../../src/core/base/text.ts";
import { ENGINE_VERSION } from "../../../src/core/base/version.ts";
import { readHandIn, writeHandIn } from "../../../src/core/labs/handIn.ts";

fc.configureGlobal({ seed: 1 });

const SAMPLE = readFileSync("tests/samples/hand-in-v1.json", "utf8");
const anyText = fc.string({ unit: "binary", maxLength: 80 });
const handIns = fc.record({
  lab: fc.record({ id: anyText, title: anyText }),
  name: anyText,
  engine: anyText,
  work: fc.dictionary(
    fc.stringMatching(/^[a-z]{1,9}\/[a-z-]{1,9}$/),
    fc.record({ source: anyText, packHash: anyText }),
  ),
});

test("a hand-in of version 1 reads, and a score or time added to it is ignored", () => {
  const expected = {
    lab: { id: "lab-6", title: "Lab 6: Café letters" },
    name: "Zoë 李",
    engine: "0.1.0",
    work: { "wheel/is-vowel": { source: '// é\nlet a = "b";\n', packHash: "0123456789abcdef" } },
  };
  expect(readHandIn(SAMPLE)).toEqual(expected);
  expect(readHandIn(`// Zoë\r\n\r\n${SAMPLE}`)).toEqual(expected);
  expect(readHandIn(SAMPLE.replace(/"(name|packHash)"/g, '"score": 1, "time": "2020-01-01", $&'))).toEqual(
    expected,
  );
});

test("any hand-in has a plain name, and survives however Windows saves it again", () => {
  fc.assert(
    fc.property(handIns, (handIn) => {
      const { fileName, text } = writeHandIn(handIn);
      expect(fileName).toMatch(/^[\p{L}\p{M}\p{N}-]+\.json$/u);
      const crlf = text.replaceAll("\n", "\r\n");
      const utf16 = () => Buffer.from(`\uFEFF${crlf}`, "utf16le");
      for (const bytes of [
        Buffer.from(`\uFEFF${crlf}`),
        Buffer.from(crlf, "latin1"),
        utf16(),
        utf16().swap16(),
      ])
        expect(readHandIn(decodeText(bytes))).toEqual(handIn);
    }),
  );
});

test("other files are not hand-ins, even when they quote one", () => {
  expect(readHandIn(`const sample = ${SAMPLE}`)).toBeUndefined();
  fc.assert(fc.property(fc.oneof(anyText, fc.json()), (text) => readHandIn(text) === undefined));
});

test("a damaged hand-in is read or refused in words, and never crashes the reader", () => {
  fc.assert(
    fc.property(
      fc.nat(SAMPLE.length),
      fc.nat(40),
      fc.oneof(anyText, fc.json()),
      (start, length, inserted) => {
        try {
          const handIn = readHandIn(SAMPLE.slice(0, start) + inserted + SAMPLE.slice(start + length));
          return Object.values(handIn?.work ?? {}).every(({ source }) => typeof source === "string");
        } catch (error) {
          return error instanceof InputError;
        }
      },
    ),
    { numRuns: 1000 },
  );
  expect(() => readHandIn(SAMPLE.slice(0, 100))).toThrow(/cut short/);
  expect(() => readHandIn(SAMPLE.replace('"lines"', '"rows"'))).toThrow(/work.wheel\/is-vowel.lines/);
  expect(() => readHandIn(SAMPLE.replace('"version": 1', '"version": 2'))).toThrow(/newer/);
  expect(() => readHandIn(SAMPLE + "x".repeat(5_000_000))).toThrow(/limit/);
});

test("the engine's version is the package's", () => {
  expect(ENGINE_VERSION).toBe(manifest.version);
});
