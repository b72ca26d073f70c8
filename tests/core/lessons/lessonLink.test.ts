import { expect, test } from "vitest";
import { anchorOf } from "../../../src/core/lessons/lessonLink.ts";

test("an exercise's anchor is its id with a hyphen for each slash", () => {
  expect(anchorOf("unit/guess/read-guess")).toBe("unit-guess-read-guess");
});
