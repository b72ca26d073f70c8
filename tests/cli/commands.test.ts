import { describe, expect, it } from "vitest";
import { scratch } from "../support/command.ts";
import { packOf } from "../support/programs.ts";

const hint = await packOf("guess/hint");
const jsonLines = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("check", () => {
  it("prints a line of JSON for each file, in order, and exits 1 if one does not pass", () => {
    const files = {
      "a.ts": `${hint.solution.source}let n: number = "";\n`,
      "b.ts": hint.starter,
      "c.ts": "\nlet = ;",
    };
    const { status, stdout } = scratch(files).stepwise([
      "check",
      "guess/hint",
      "a.ts",
      "b.ts",
      "c.ts",
      "--json",
    ]);
    const [right, starter, broken] = jsonLines(stdout);
    expect(status).toBe(1);
    expect(right).toMatchObject({ file: "a.ts", exercise: "guess/hint", verdict: "pass", score: 1 });
    expect(right.typeErrors).toEqual([
      { line: hint.solution.source.split("\n").length, message: expect.any(String) },
    ]);
    expect(right.warnings).toEqual([]);
    expect(starter).toMatchObject({ verdict: "fail", score: 0, style: expect.any(Array) });
    expect(broken.tests).toEqual([
      { name: expect.any(String), passed: false, message: expect.stringContaining("Line 2") },
    ]);
  });

  it("reads a file however it was saved", () => {
    const source = `// é\n${hint.solution.source}`;
    const files = {
      "bom.ts": `\uFEFF${source.replaceAll("\n", "\r\n")}`,
      "cr.ts": source.replaceAll("\n", "\r"),
      "le.ts": Buffer.from(`\uFEFF${source}`, "utf16le"),
      "be.ts": Buffer.from(`\uFEFF${source}`, "utf16le").swap16(),
      "ansi.ts": Buffer.from(source, "latin1"),
    };
    const { status, stdout } = scratch(files).stepwise(["check", "guess/hint", ...Object.keys(files)]);
    expect([status, stdout.match(/: Passed/g)?.length]).toEqual([0, 5]);
  });

  it("names the cause for UTF-16 with no byte-order mark", () => {
    const files = { "a.ts": Buffer.from(hint.solution.source, "utf16le").swap16() };
    const { status, stdout } = scratch(files).stepwise(["check", "guess/hint", "a.ts"]);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/UTF-16 with no byte-order mark.*UTF-8/)]);
  });

  it("fails a binary or huge file with the reason", () => {
    const files = { "a.ts": Buffer.from("PK\x03\x04\0\0\0\0"), "b.ts": "1;".repeat(300_000) };
    const { status, stdout } = scratch(files).stepwise(["check", "guess/hint", "a.ts", "b.ts"]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/not a text file[\s\S]*the limit is 100000/);
  });
});

it.each([
  [["check", "guess/hnit", "a.ts"], /Did you mean guess\/hint/],
  [["check", "guess/hint", "none.ts"], /none.ts: There is no such file/],
  [["check", "guess/hint"], /missing required argument/],
  [["run", "a.ts", "--seed", "x"], /whole number/],
  [["list", "--exercises", "nowhere"], /nowhere: There is no such folder/],
  [["dance"], /unknown command/],
])("exits 2 for the wrong call %j", (args, message) => {
  const { status, stderr } = scratch({ "a.ts": "" }).stepwise(args);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

it("lists the exercises", () => {
  const { exercises, labs } = JSON.parse(scratch().stepwise(["list", "--json"]).stdout);
  expect(exercises).toContainEqual({ id: "guess/hint", title: hint.title });
  expect(labs).toBeInstanceOf(Array);
});

describe("run", () => {
  it("plays with an exercise's helpers, the same way for the same seed", async () => {
    const { stepwise } = scratch({ "game.ts": (await packOf("guess/game")).solution.source });
    const play = (input: string) =>
      stepwise(["run", "game.ts", "--seed", "3", "--exercise", "guess/game"], input);
    const secret = /number was (\d+)/.exec(play("100\r\n".repeat(7)).stdout)?.[1];
    expect(play(`abc\n${secret}`)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/You got it[\s\S]*score is 7/),
    });
  });

  it.each([
    [3e6, []],
    [4e7, ["--keep-going"]],
  ])("finishes %i turns of a loop with the flags %j", (turns, flags) => {
    const { stepwise } = scratch({ "a.ts": `let n = 0;\nwhile (n < ${turns}) n++;\nconsole.log(n);` });
    expect(stepwise(["run", "a.ts", ...flags])).toMatchObject({
      status: 0,
      stdout: `${turns}\n`,
      stderr: "",
    });
  });

  it("says that a function is never called", () => {
    expect(scratch({ "a.ts": "function cheer() {}" }).stepwise(["run", "a.ts"])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("cheer is written but never called"),
    });
  });

  it.each([
    ["\nwhile (true) {}", /a.ts, line 2: This loop never/],
    ["\nfor (let n = 1; n !== 0; n++) {}", /line 2: The program reached the limit.*\n.*--keep-going/],
    ["prompt();", /waiting for an answer when the input ended/],
  ])("says why %j stopped", (source, message) => {
    expect(scratch({ "a.ts": source }).stepwise(["run", "a.ts"])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });
});
