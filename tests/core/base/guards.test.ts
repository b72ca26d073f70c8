import { expect, test } from "vitest";
import { isNumber, isText, listOf, oneOf, optional, shaped } from "../../../src/core/base/guards.ts";

const isCard = shaped({ suit: oneOf("hearts", "clubs"), pips: listOf(isNumber), note: optional(isText) });

test.for([
  [{ suit: "hearts", pips: [] }, true],
  [{ suit: "clubs", pips: [1], note: "", more: 1 }, true],
  [{ suit: "cups", pips: [] }, false],
  [{ suit: "clubs", pips: [1, "2"] }, false],
  [{ suit: "clubs", pips: [], note: null }, false],
  [{ suit: "clubs" }, false],
  [[], false],
  [null, false],
])("combined guards judge %j as %s", ([value, fits]) => {
  expect(isCard(value)).toBe(fits);
});
