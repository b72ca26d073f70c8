import { expect, test } from "vitest";
import { fileBytes, fileText } from "../../../src/web/ui/readFile.ts";

test("a chosen file is read up to its limit, and refused past it", async () => {
  const file = new File([new Uint8Array(2_000_000)], "class.csv");
  expect(await fileBytes(file, 2_000_000)).toHaveLength(2_000_000);
  await expect(fileBytes(file, 1_000_000)).rejects.toThrow(
    "class.csv is too big: 2 MB, and the limit is 1 MB.",
  );
});

test.each([fileBytes, fileText])(
  "with no limit given, %o refuses a file of over 20 MB unread",
  async (read) => {
    await expect(read({ name: "film.mp4", size: 20_000_001 })).rejects.toThrow(
      "film.mp4 is too big: 20.1 MB, and the limit is 20 MB.",
    );
  },
);

test("a chosen file's text is decoded, and one that is not text gets the advice", async () => {
  expect(await fileText(new File([Buffer.from("\uFEFFZoë", "utf16le")], "class.csv"))).toBe("Zoë");
  const zip = new File([new Uint8Array([80, 75, 3, 4, 0, 0, 0, 0])], "class.zip");
  await expect(fileText(zip, undefined, "Unzip it first.")).rejects.toThrow(/^class\.zip.*Unzip it first\.$/);
});
