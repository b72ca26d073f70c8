import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readHandIn } from "../../src/core/labs/handIn.ts";
import { scratch } from "../support/command.ts";
import { BIG_CARDS, MISINDENTED_PLAN, PLAN, PLANNED, planLabText, RIGHT_PLAN } from "../support/planLab.ts";

function folderWith(files: Parameters<typeof scratch>[0]) {
  const { folder, stepwise } = scratch(files);
  const read = (path: string) => readFileSync(join(folder, path), "utf8");
  const write = (path: string, text: string | Uint8Array) => writeFileSync(join(folder, path), text);
  const handIn = () => {
    const { stdout } = stepwise(["handin", "--name", "Nia"]);
    return { stdout, ...readHandIn(read(readdirSync(folder).find((name) => name.endsWith("hand-in.json")))) };
  };
  return { stepwise, read, write, handIn };
}

test("a student with their own editor reads the cards, checks a plan saved by Notepad, and hands it in", () => {
  const { stepwise, read, write, handIn } = folderWith({ "two.yaml": planLabText(PLAN, PLANNED) });
  stepwise(["start", "two.yaml", "."]);
  expect(read("tasks/guess-plan.md")).toMatch(
    /^Read a guess$.*^Take guesses$.*^Repeat until QUESTION$.*^guesses are left$/ms,
  );
  expect(stepwise(["check"]).stdout).toMatch(/guess-plan\.txt +Not started/);

  write("guess-plan.txt", read("guess-plan.txt") + BIG_CARDS);
  expect(stepwise(["check"]).stdout).toMatch(
    /0 of 10.*Step 1 is on line 5 of the file.*big cards are opened/s,
  );

  write("guess-plan.txt", Buffer.from(`\uFEFF${RIGHT_PLAN.replaceAll("\n", "\r\n")}`, "utf16le"));
  expect(JSON.parse(stepwise(["check", "--json"]).stdout)).toMatchObject({ total: 10, outOf: 20 });
  expect(handIn().work).toEqual({ [PLAN]: { source: RIGHT_PLAN, packHash: expect.any(String) } });
});

test("check names a failing step and its line, and a file that is not text", () => {
  const { stepwise } = scratch({ "a.txt": MISINDENTED_PLAN, "b.txt": Uint8Array.of(1, 0, 0, 2) });
  const { status, stdout } = stepwise(["check", PLAN, "a.txt", "b.txt"]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/Step 6(\.2)? is on line 1[57] of the file.*b\.txt: Not yet.*The plan can be read/s);
});

test("run plays a plan at any level, and says which step stopped it", () => {
  const { stepwise } = scratch({
    "rough.txt": "Get ready\nRead a guess\nSay goodbye\n",
    "unset.txt": "Read a guess\nAdd 1 to the count\n",
  });
  const run = (file: string) => stepwise(["run", file, "--exercise", PLAN], "50\n");
  expect(run("rough.txt")).toMatchObject({
    status: 0,
    stdout: "I am thinking of a number from 1 to 100.\nTake a guess: 50\n(Not refined yet: Say goodbye)\n",
  });
  expect(run("unset.txt")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^unset\.txt, line 2: .*step 2 .*needed the count/),
  });
  expect(stepwise(["run", "rough.txt"]).stderr).toContain(
    "If this is a plan, give its exercise's id with --exercise.",
  );
});

test("handin finds the plan of an instructor's exercise that the command does not have", () => {
  const { stepwise, write, handIn } = folderWith({ "two.yaml": planLabText("quiz") });
  stepwise(["new", "exercise", "quiz", "--plan", "--exercises", "mine"]);
  stepwise(["start", "two.yaml", ".", "--exercises", "mine"]);
  write("quiz.txt", "Say well done\n");
  expect(handIn().work.quiz.source).toBe("Say well done\n");
});
