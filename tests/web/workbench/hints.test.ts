import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ROWS } from "../../../src/core/work/table.ts";
import { replaceAll, slot } from "../../../src/web/storage/store.ts";

test("a saved climb opens, in its own place only", () => {
  replaceAll(JSON.parse(readFileSync("tests/samples/hints-v1.json", "utf8")));
  expect(slot(ROWS.hints, "lesson", "guess/hint").get()).toMatchObject({ hints: 2, stage: "puzzle" });
  expect(slot(ROWS.hints, "lab", "guess/hint").get()).toBeUndefined();
});
