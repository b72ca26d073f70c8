import { expect, test } from "vitest";
import { oneLine, shortened, wordsIn } from "../../../src/core/base/words.ts";

test("text is shortened only when it is over the length", () => {
  expect([shortened("abc", 3), shortened("abcd", 3)]).toEqual(["abc", "abc…"]);
});

test("line breaks and control characters become one space", () => {
  expect(oneLine(" Ada\r\n\tOka\u001bfor ")).toBe("Ada Oka for");
});

test("words are found in any script", () => {
  expect(wordsIn("Zoë_O'Neil, 李明 (2)")).toEqual(["zoë", "o", "neil", "李明", "2"]);
  expect(wordsIn("?!")).toEqual([]);
});
