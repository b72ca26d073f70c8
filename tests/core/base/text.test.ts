import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeFile, decodeText, encodeFile, NotTextError } from "../../../src/core/base/text.ts";

fc.configureGlobal({ seed: 1 });

const BOM = "\uFEFF";
/** chardet is surer that English is Latin-1 than that one accent is UTF-8. */
const PROSE = "The name of the student in the list and the state of the thing that he said to the other is ";
/** Windows-1252's characters from 0x80, where it differs from Latin-1. */
const FROM_0X80 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

const utf8 = (text: string): Buffer => Buffer.from(text);
const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");
const windows = (text: string): Buffer =>
  Buffer.from(
    [...text].map((letter) =>
      FROM_0X80.includes(letter) ? 0x80 + FROM_0X80.indexOf(letter) : letter.charCodeAt(0),
    ),
  );
const around = (letter: string): string[] => [
  letter,
  `Jos${letter}`,
  `${letter}a`,
  `Name\r\nZo${letter}\r\n`,
  `${PROSE}${letter}`,
  `${letter} ${PROSE}`,
];

function expectRoundTrip(bytes: Buffer, expected: string): void {
  const { text, encoding } = decodeFile(bytes);
  expect(text).toBe(expected);
  expect(bytes.equals(encodeFile(text, encoding))).toBe(true);
}

describe.each([
  ["UTF-8", utf8],
  ["UTF-8 with a BOM", (text: string) => utf8(BOM + text)],
  ["UTF-16LE", (text: string) => utf16(BOM + text)],
  ["UTF-16BE", (text: string) => utf16(BOM + text).swap16()],
])("%s is read, and written back as it came", (_, save) => {
  test("with one character beyond ASCII, or none", () => {
    for (const text of ["", "a", "é", "’", "😀", "李", "Ж"].flatMap(around))
      expectRoundTrip(save(text), text);
  });

  test("whatever it holds", () => {
    const texts = fc.string({ unit: "binary" }).filter((text) => !/^\uFEFF|\0/.test(text));
    fc.assert(fc.property(texts, (text) => expectRoundTrip(save(text), text)));
  });

  test("wherever the sample ends in a character", () => {
    for (const start of ["", "é", "李", "é李", "éé"]) {
      const text = start + "😀".repeat(5000);
      expectRoundTrip(save(text), text);
    }
  });
});

describe("Windows-1252 is read, and written back as it came", () => {
  test("with any one character beyond ASCII", () => {
    const latin = Array.from({ length: 96 }, (_, index) => String.fromCharCode(0xa0 + index));
    for (const text of [...FROM_0X80, ...latin].flatMap(around)) expectRoundTrip(windows(text), text);
  });

  test.each(["“JOSÉ”", "O’Neil, Zoë", "aþÿ", "JOSÉ’s and Zoë’s"])("%s", (text) => {
    expectRoundTrip(windows(text), text);
  });

  test("with a question mark for a letter that it lacks", () => {
    const { encoding } = decodeFile(windows("Zoë"));
    expect(Buffer.from(encodeFile("“李😀”", encoding))).toEqual(windows("“??”"));
  });
});

test("a large file's one accent counts, however late it comes", () => {
  const text = `${PROSE.repeat(50_000)}é.`;
  expect(decodeText(utf8(text)) === text).toBe(true);
  expect(decodeText(windows(text)) === text).toBe(true);
});

test("plain ASCII goes back as UTF-8, so that any comment can be added to it", () => {
  expect(Buffer.from(encodeFile("李", decodeFile(utf8(PROSE)).encoding))).toEqual(utf8("李"));
});

test("decodeText drops repeated byte-order marks, and ends every line alike", () => {
  expect(decodeText(utf8(`${BOM}${BOM}a\r\nb\rc\n`))).toBe("a\nb\nc\n");
});

test.each([
  ["UTF-16LE with no BOM", utf16("let a;")],
  ["UTF-16BE with no BOM", utf16("let é;").swap16()],
  ["a zip", utf8("PK\x03\x04\0\0")],
])("%s is refused, with the causes", (_, bytes) => {
  expect(() => decodeText(bytes, "a.ts", "Save it again.")).toThrow(
    new NotTextError("a.ts is not a text file, or is UTF-16 with no byte-order mark. Save it again."),
  );
});
