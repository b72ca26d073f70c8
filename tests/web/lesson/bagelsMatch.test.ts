import { expect, test } from "vitest";
import { castGame } from "../../../src/core/courses/cast.ts";
import { run } from "../../../src/core/sandbox/run.ts";
import { openExerciseFolder } from "../../../src/node/exerciseFiles.ts";
import { loadPacks } from "../../../src/node/packs.ts";
import { EXERCISES_DIR } from "../../../src/node/paths.ts";
import { loadTools } from "../../../src/node/tools.ts";
import { playMatch, WON } from "../../../src/web/lesson/match/match.ts";
import { compiled } from "../../support/programs.ts";

const [packs, { esbuild, sandbox }] = await Promise.all([loadPacks(), loadTools()]);
const folder = await openExerciseFolder(EXERCISES_DIR, esbuild);
const rightPrograms = async (name) => (await folder.samples(`bagels/${name}`)).right;

/** Plays to the end. `sources` has the learner's program for some of the exercises. */
async function finish(sources, seed) {
  const own = new Map();
  for (const [name, source] of Object.entries(sources)) own.set(`bagels/${name}`, await compiled(source));
  const [game, listSecrets, keepFitting] = ["game", "all-secrets", "solver"].map((name) =>
    castGame(packs.get(`bagels/${name}`), own),
  );
  const sides = { game, listSecrets, keepFitting };
  return (await Array.fromAsync(playMatch(sides, seed, async (request) => run(sandbox, request)))).at(-1);
}

test.each(await rightPrograms("game"))("the solver beats the game $name", async ({ source }) => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const { moves } = await finish({ game: source }, seed);
    expect(moves[0]).toMatchObject({ guess: "012", choices: 720 });
    expect(moves.at(-1).clues).toBe(WON);
  }
});

test("the learner's own list decides the guesses", async () => {
  const { source } = (await rightPrograms("all-secrets")).find(({ name }) => name === "backwards.ts");
  const { moves } = await finish({ "all-secrets": source }, 1);
  expect(moves[0].guess).toBe("987");
});

test("a match in which no secret fits says so", async () => {
  await expect(finish({ solver: packs.get("bagels/solver").starter }, 1)).rejects.toThrow(
    "No secret fits all the clues",
  );
});
