import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packJson, readPack, readSolvedPack } from "../../../src/core/exercises/packJson.ts";
import { publicPack } from "../../../src/core/exercises/seal.ts";
import { PACKS_FILE } from "../../../src/node/paths.ts";
import { loadTools } from "../../../src/node/tools.ts";

const shipped = JSON.parse(readFileSync(PACKS_FILE, "utf8"));
const { solution, ...unsolved } = shipped.find(({ id }) => id === "guess/hint");
const { functionName: _, ...program } = unsolved;

test.each([
  ["function open code", { ...unsolved, solution }],
  ["program open code", { ...program, solution }],
  ["function sealed code", { ...unsolved, solution, sealed: true }],
  ["function recorded code", { ...unsolved, sealed: true, recording: { "[1, 2]": { value: "Too low" } } }],
  ["program inline cases", { ...program, checks: { cases: [{}], keepsArguments: true } }],
])("the released form of %s is read as that, and written as it was", (kinds, json) => {
  const pack = readPack(json);
  expect(`${pack.kind} ${pack.solution.kind} ${pack.checks.kind}`).toBe(kinds);
  expect(packJson(pack)).toStrictEqual(json);
});

test("a students' copy is refused where a solution is needed", () => {
  expect(() => readSolvedPack({ ...unsolved, sealed: true, recording: {} })).toThrow(
    /guess\/hint has no solution/,
  );
});

test("a sealed pack is published with no solution, and still judges", async () => {
  const { check, recorder } = await loadTools();
  const sealed = readSolvedPack({ ...unsolved, solution, sealed: true });
  const published = JSON.parse(JSON.stringify(packJson(publicPack(sealed, recorder()))));
  expect(Object.keys(published).sort()).toEqual([...Object.keys(unsolved), "recording", "sealed"].sort());
  const verdictOn = async (source) => (await check(readPack(published), source)).verdict;
  expect(await verdictOn(solution.source)).toBe("pass");
  expect(await verdictOn(solution.source.replace("Too low", "Higher"))).toBe("fail");
});
