import { expect, test } from "vitest";
import { ANY_EXERCISE, readLab } from "../../../src/core/labs/labFile.ts";
import { writeTeacherLab } from "../../../src/core/labs/writeLab.ts";
import { scratch } from "../../support/command.ts";

const EXERCISES = "exercises:\n  - id: guess/hint # first\n    points: 4 #easy\n";

function read(text) {
  const warnings = [];
  return { lab: readLab(text, "lab.yaml", ANY_EXERCISE, (warning) => warnings.push(warning)), warnings };
}

test("each text that a # cuts short is named by its line", () => {
  const { warnings } = read(`title: Lab #6
id: lab #6
instructions: # Read this first
exercises: [{ id: own/a, points: 1 }]
own:
  - id: own/a
    title: A
    task: Print a row
      of # signs
    hints:
      - See rule #2
    cases:
      - turns:
          - lines:
              - a # b
`);
  expect(warnings[0]).toBe(
    'lab.yaml:1: title: This is read as "Lab", without "#6", because # starts a comment. To keep it all, put quotes around the text.',
  );
  expect(warnings.map((warning) => /^lab.yaml:(\d+: \w+)/.exec(warning)[1])).toEqual([
    "1: title",
    "2: id",
    "3: instructions",
    "9: task",
    "11: hints",
    "15: lines",
  ]);
});

test.each([
  'title: "Lab #6" # quoted',
  "title: C# lab\n# On its own line",
  "title: A\nid: a # keep this\nhints: false # an exam",
  "title: A\ninstructions: | # Markdown\n  Do #1",
  "title: A\ninstructions:\n# none yet",
  "title: # below\n  A",
])("%j has no warning, and nor has the file that is written from it", (start) => {
  const { lab, warnings } = read(`${start}\n${EXERCISES}`);
  expect([warnings, read(writeTeacherLab(lab)).warnings]).toEqual([[], []]);
});

test("the command warns once, apart from its output, and carries on", () => {
  const { stepwise } = scratch({ "six/lab.yaml": `title: Lab #6\n${EXERCISES}` });
  const { status, stdout, stderr } = stepwise(["start", "six/lab.yaml", "six"]);
  expect([status, stdout]).toEqual([0, expect.stringContaining('"Lab" is ready')]);
  expect(stderr).toMatch(/^Warning: six\/lab.yaml:1: title: .*\n$/);
});
