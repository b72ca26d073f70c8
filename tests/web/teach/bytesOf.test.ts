import { expect, test } from "vitest";
import { bytesOf } from "../../../src/web/teach/grade/bytesOf.ts";

test("a file is read up to the limit, and refused by name above it", async () => {
  const file = new File([new Uint8Array(2_000_000)], "class.csv");
  expect((await bytesOf(file, 2_000_000)).length).toBe(2_000_000);
  await expect(bytesOf(file, 1_000_000)).rejects.toThrow("class.csv is 2 MB, and the limit is 1 MB.");
});
