import { expect, test } from "vitest";
import { defined } from "../../../src/core/base/defined.ts";

test.each([0, "", false])("%j is a value", (value) => {
  expect(defined(value, "a value")).toBe(value);
});

test.each([undefined, null])("%s fails, and names what was expected", (value) => {
  expect(() => defined(value, "a first row")).toThrow("expected a first row");
});
