import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findPack } from "../../../src/cli/shared/catalogue.ts";
import type { Results } from "../../../src/core/grading/results.ts";
import { findSimilar, MOST_PAIRS } from "../../../src/core/grading/similarity.ts";
import { loadPacks } from "../../../src/node/packs.ts";
import { EXERCISES_DIR } from "../../../src/node/paths.ts";

const packs = await loadPacks();
const ID = "bagels/clues";
const { starter, solution } = findPack(packs, ID);

function compare(sources: string[], id = ID) {
  const students = sources.map((source, key) => ({ student: { key: `${key}` }, work: { [id]: { source } } }));
  return findSimilar({ lab: { exercises: [{ id }] }, students } as unknown as Results, packs);
}

const OWN = `function getClues(guess: string, secret: string): string {
  const found = [...guess].filter((digit, at) => secret.charAt(at) === digit).length;
  const near = [...guess].filter((digit) => secret.indexOf(digit) >= 0).length - found;
  const words = "Fermi ".repeat(found) + "Pico ".repeat(near);
  return words.trim() || "Bagels";
}`;

const disguise = (source: string) =>
  `// All my own work\n${source}`
    .replace(/\b(guess|secret\w*|found|clues|i)\b/g, "my_$1")
    .replaceAll("const", "let")
    .replaceAll('"', "'")
    .replaceAll(";\n", " /* step */\n\n");

test("renaming, comments and layout do not hide a copy", async () => {
  const { pairs } = await compare([OWN, starter, disguise(OWN)]);
  expect(pairs).toMatchObject([{ exercise: ID, a: "0", b: "2", share: 1 }]);
  expect(pairs[0]?.aLines).toEqual(expect.arrayContaining([2, 3, 4, 5]));
  expect(pairs[0]?.bLines).toContain(9);
});

test("copies of the published solution are listed apart", async () => {
  const { pairs, published } = await compare([solution.source, OWN, disguise(solution.source)]);
  expect(pairs).toEqual([]);
  expect(published.map(({ student }) => student)).toEqual(["0", "2"]);
});

test("starters, what much of the class wrote, and short exercises are left out", async () => {
  const nothing = { pairs: [], published: [], tooShort: [] };
  expect(await compare([starter, starter, "", ""])).toEqual(nothing);
  expect(await compare(Array(12).fill(OWN))).toEqual(nothing);
  expect(await compare([OWN, OWN], "wheel/is-vowel")).toEqual({ ...nothing, tooShort: ["wheel/is-vowel"] });
});

// Other right programs are small edits of their solution, or of each other, and are rightly found.
const EDITED = /^(names-the-winner|board-as|denies-the|farewell-with|misses-in-two|refusal-asks)|\.diff$/;
test.each(["basics/big-finds", "bagels/secret-num", "bagels/shuffle", "guess/game", "wheel/mask-phrase"])(
  "independent right programs for %s are not flagged",
  async (id) => {
    const folder = join(EXERCISES_DIR, id, "right");
    const names = readdirSync(folder).filter((name) => !EDITED.test(name));
    const sources = names.map((name) => readFileSync(join(folder, name), "utf8"));
    expect(await compare(sources, id)).toEqual({ pairs: [], published: [], tooShort: [] });
  },
);

test("among 3,000 students the list is bounded, and holds only real copies", async () => {
  const program = (n: number) => Array.from({ length: 12 }, (_, k) => `total += ${n} * ${k};`).join("\n");
  const { pairs } = await compare(Array.from({ length: 3000 }, (_, at) => program(at % 1500)));
  expect(pairs).toHaveLength(MOST_PAIRS);
  expect(pairs.filter(({ a, b }) => Number(b) - Number(a) !== 1500)).toEqual([]);
});
