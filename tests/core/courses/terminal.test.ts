import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { assembleGame } from "../../../src/core/courses/assemble/game.ts";
import { scratch } from "../../support/command.ts";

const ASKS_UNTIL_STOP = `const process: string[] = [];
while (process.at(-1) !== "stop") {
  try {
    process.push(prompt("Word?"));
  } catch {}
}
console.log(JSON.stringify(process));`;

const gameOf = (main) => assembleGame(ts, { title: "Words", fileName: "words.ts", functions: [], main });
const saved = () => join(scratch({ "words.ts": gameOf(ASKS_UNTIL_STOP) }).folder, "words.ts");
const played = (input) =>
  spawnSync(process.execPath, [saved()], { input, encoding: "utf8", timeout: 30_000 });

test("a downloaded game plays under Node", () => {
  expect(played("żółw 🐢\r\n\nstop")).toMatchObject({
    status: 0,
    stdout: 'Word? Word? Word? ["żółw 🐢","","stop"]\n',
  });
});

test("it ends when its input does", () => {
  expect(played("one\n")).toMatchObject({ status: 0, stdout: "Word? Word? \n" });
});

test("it ends at Ctrl+C", async () => {
  const game = spawn(process.execPath, [saved()]);
  await once(game.stdout, "data");
  game.kill("SIGINT");
  expect(await once(game, "exit")).toEqual([null, "SIGINT"]);
});

test("its first lines offer plain Node only if Node can run it", () => {
  expect(gameOf(ASKS_UNTIL_STOP)).toContain("node words.ts");
  const withEnum = gameOf("enum Clue { Pico }");
  expect(withEnum).not.toContain("node words.ts");
  expect(withEnum).toContain("npx tsx words.ts");
});
