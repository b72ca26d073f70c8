import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { castGame } from "../../../src/core/courses/cast.ts";
import { run } from "../../../src/core/sandbox/run.ts";
import { loadPacks } from "../../../src/node/packs.ts";
import { loadTools } from "../../../src/node/tools.ts";
import { playMatch, WON } from "../../../src/web/lesson/match/match.ts";

const [packs, { compile, sandbox }] = await Promise.all([loadPacks(), loadTools()]);

/** Plays to the end. `files` names the learner's program for some of the exercises. */
async function finish(files, seed) {
  const own = new Map();
  for (const [name, file] of Object.entries(files)) {
    const { program } = await compile(readFileSync(`exercises/bagels/${name}/${file}`, "utf8"));
    own.set(`bagels/${name}`, program);
  }
  const [game, listSecrets, keepFitting] = ["game", "all-secrets", "solver"].map((name) =>
    castGame(packs.get(`bagels/${name}`), own),
  );
  const sides = { game, listSecrets, keepFitting };
  return (await Array.fromAsync(playMatch(sides, seed, async (request) => run(sandbox, request)))).at(-1);
}

test.each(readdirSync("exercises/bagels/game/right"))("the solver beats the game %s", async (file) => {
  for (const seed of [1, 2, 3]) {
    const { moves } = await finish({ game: `right/${file}` }, seed);
    expect(moves[0]).toMatchObject({ guess: "012", choices: 720 });
    expect(moves.at(-1).clues).toBe(WON);
  }
});

test("the learner's own list decides the guesses", async () => {
  const { moves } = await finish({ "all-secrets": "right/backwards.ts" }, 1);
  expect(moves[0].guess).toBe("987");
});

test("a match in which no secret fits says so", async () => {
  await expect(finish({ solver: "starter.ts" }, 1)).rejects.toThrow("No secret fits all the clues");
});
