import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { replaceAll } from "../../../src/web/storage/store.ts";
import { climbOf } from "../../../src/web/workbench/hints/climb.ts";

test("a saved climb opens, in its own place only", () => {
  replaceAll(JSON.parse(readFileSync("tests/samples/hints-v1.json", "utf8")));
  expect(climbOf("lesson", "guess/hint").get()).toMatchObject({ hints: 2, stage: "puzzle" });
  expect(climbOf("lab", "guess/hint").get()).toBeUndefined();
});
