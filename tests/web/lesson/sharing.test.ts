import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_BACKUP_BYTES, readBackup } from "../../../src/web/backup/backup.ts";
import { codeFromFragment, codeToFragment, MAX_CODE_BYTES } from "../../../src/web/lesson/share/codeLink.ts";
import { gameFromFragment, gameToFragment, LONGEST_TITLE } from "../../../src/web/lesson/share/gameLink.ts";

describe("a link to a program", () => {
  const frozen = readFileSync("tests/samples/code-link-v1.txt", "utf8").trim();
  const packed = (text: string) => `v1.${deflateSync(text).toString("base64url")}`;

  test("carries any text", () => {
    const carries = (code) => codeFromFragment(codeToFragment(code)) === code;
    fc.assert(fc.property(fc.string({ unit: "binary" }), carries), { seed: 1 });
  });

  test.each([frozen, `${frozen}.`])("of version 1 still opens: %s", (fragment) => {
    expect(codeFromFragment(fragment)).toBe('console.log("Zoë says <b>hi</b>", 6 * 7);\n');
  });

  test.each([
    ["cut short", frozen.slice(0, -3), "damaged"],
    ["not a program", packed('{"code":1}'), "damaged"],
    ["of another version", "v2.abc", "another version"],
    ["too long", `v1.${"a".repeat(16_000)}`, "more than a program can"],
    [
      "huge once unpacked",
      packed(JSON.stringify({ code: " ".repeat(MAX_CODE_BYTES) })),
      "more than a program can",
    ],
  ])("is refused when %s", (_, fragment, words) => {
    expect(() => codeFromFragment(fragment)).toThrow(words);
  });

  test("is not made if it could not be opened", () => {
    expect(() => codeToFragment(" ".repeat(MAX_CODE_BYTES))).toThrow("too long for a link");
  });
});

describe("a file of saved work", () => {
  const sample = readFileSync("tests/samples/work-gradings-v1.json", "utf8");
  const { records, gradings } = JSON.parse(sample);
  const read = (contents) => readBackup(new File([contents], "mine.json"));

  test.each([
    ["as it was saved", sample],
    ["with a BOM and CRLF", `\uFEFF${sample.replaceAll("\n", "\r\n")}`],
    ["in UTF-16LE", Buffer.from(`\uFEFF${sample}`, "utf16le")],
    ["in UTF-16BE", Buffer.from(`\uFEFF${sample}`, "utf16le").swap16()],
  ])("opens %s", async (_, contents) => {
    const [{ results, extensions }] = gradings;
    const upgraded = {
      ...gradings[0],
      id: expect.any(String),
      results: { ...results, version: 2, extensions },
    };
    expect(await read(contents)).toMatchObject({ records, gradings: [upgraded] });
  });

  test.each([
    ['"score": ', '"scare": ', /^grading 1 \(at students\[0\].*score/],
    ['"extensions"', '"other"', "grading 1 (at extensions)"],
  ])("names the place when %s is lost", async (from, to, message) => {
    const both = [...JSON.parse(sample.replace(from, to)).gradings, ...gradings];
    const opened = await read(JSON.stringify({ ...JSON.parse(sample), gradings: both }));
    expect(opened.damaged.join()).toMatch(message);
    expect([opened.records, opened.gradings.length]).toEqual([records, 1]);
  });

  test("past the limit is refused unread", async () => {
    await expect(readBackup({ name: "film.mp4", size: MAX_BACKUP_BYTES + 1 })).rejects.toThrow("too big");
  });
});

describe("a link to a game", () => {
  test("as first made, still opens", () => {
    expect(gameFromFragment(readFileSync("tests/samples/game-link-v1.txt", "utf8"))).toEqual({
      title: "Zoë's <b>duel</b>",
      code: expect.stringContaining("Who goes there?"),
    });
  });

  test("has a title of one short line, whoever made it", () => {
    const titleOf = (title) => gameFromFragment(gameToFragment({ title, code: "" })).title;
    expect(["a\nb", " ", "x".repeat(999)].map(titleOf)).toEqual([
      "a b",
      "A game",
      `${"x".repeat(LONGEST_TITLE)}…`,
    ]);
  });

  test("is not a link to a program", () => {
    expect(() => gameFromFragment(codeToFragment("1;"))).toThrow("damaged");
  });
});
