import { describe, expect, it } from "vitest";
import { scratch } from "../support/command.ts";

describe("verify", () => {
  const double = (body: string) => `function double(n: number): number { return ${body}; }`;
  const exercise = {
    "own/double/task.md": "---\ntitle: Double\nfunction: double\n---\nDouble it.",
    "own/double/starter.ts": double("0"),
    "own/double/solution.ts": double("2 * n"),
    "own/double/checks.ts":
      'import { defineChecks, examples } from "stepwise/checks";\nexport default defineChecks([examples("Doubles", [[2], [0]])]);',
  };

  it("names each program that the checks get wrong", () => {
    const { status, stdout } = scratch({
      ...exercise,
      "own/double/right/triple.ts": double("3 * n"),
      "own/double/wrong/square.ts": `// expect: should\n${double("n * n")}`,
      "own/double/wrong/half.ts": `// expect: bananas\n${double("n / 2")}`,
    }).stepwise(["verify", "--exercises", "own"]);
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /triple.ts: It should pass[\s\S]*half.ts: Its feedback should contain "bananas"[\s\S]*square.ts: It should fail[\s\S]*Advice: /,
    );
  });

  it.each([
    ["wrong/stale.diff", "// expect: should\n-return n + n;", /stale.diff:2: solution.ts has no such line/],
    ["task.md", "---\ntitle: A\n  b: [\n---\n", /task.md:2: /],
    [
      "task.md",
      "---\ntitle: A\nuses: [guess/nothing]\n---\n",
      /task.md:3: uses: guess\/nothing is not an exercise/,
    ],
    ["checks.ts", '\nimport "./solution.ts";', /checks.ts:2: Checks must not import the solution/],
  ])("reports a mistake in %s", (file, text, message) => {
    const { status, stderr } = scratch({ ...exercise, [`own/double/${file}`]: text }).stepwise([
      "verify",
      "--exercises",
      "own",
    ]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });

  it("passes a shipped exercise", () => {
    expect(scratch().stepwise(["verify", "guess/score"])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^ok +guess\/score/),
    });
  });
});
