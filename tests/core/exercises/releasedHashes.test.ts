import { expect, test } from "vitest";
import { RELEASED_HASHES } from "../../../src/core/exercises/releasedHashes.ts";
import { loadPacks } from "../../../src/node/packs.ts";

// If a pack now judges differently, remove its entry. If it judges alike, put its new hash in the entry's key.
test("every released hash that is listed belongs to a pack that ships", async () => {
  const shipped = [...(await loadPacks()).values()].map(({ hash }) => hash);
  expect(Object.values(RELEASED_HASHES).filter((hash) => !shipped.includes(hash))).toEqual([]);
});
