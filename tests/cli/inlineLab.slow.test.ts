import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { scratch } from "../support/command.ts";
import { PARITY, SECRET, TEACHERS_FILE, TWICE } from "../support/inlineLab.ts";

const textIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .map((entry) => (entry.isFile() ? readFileSync(join(entry.parentPath, entry.name), "utf8") : ""))
    .join("\n");

test("the command takes it from start to a grade, here and on Gradescope", () => {
  const { folder, stepwise } = scratch({
    "teacher.yaml": TEACHERS_FILE,
    "edited.yaml": TEACHERS_FILE.replace("-141414", "7"),
    "class/Bo Lind/anything.ts": PARITY,
  });
  const at = (path) => join(folder, path);
  expect(stepwise(["start", "teacher.yaml", "."]).status).toBe(0);
  expect(readFileSync(at("lab.yaml"), "utf8") + textIn(at("tasks"))).not.toMatch(SECRET);
  writeFileSync(at("own-twice.ts"), TWICE);
  writeFileSync(at("own-parity.ts"), PARITY);
  expect(stepwise(["check"]).stdout).toContain("Total: 10 of 10");
  expect(stepwise(["check", "own/twice", "own-twice.ts"]).stdout).toContain('pass  twice("5")');
  expect(stepwise(["run", "own-parity.ts", "--exercise", "own/parity"], "3\n").stdout).toContain("Odd!");
  expect(stepwise(["handin", "--name", "Ada"]).status).toBe(0);
  const handIn = readFileSync(at("lab-7-ada-hand-in.json"));
  mkdirSync(at("class/Ada Okafor"));
  writeFileSync(at("class/Ada Okafor/work.json"), handIn);

  expect(stepwise(["grade", "lab.yaml", "class", "--out", "out"]).stderr).toContain("students' copy");
  expect(stepwise(["export", "gradescope", "lab.yaml"]).stderr).toContain("students' copy");
  expect(stepwise(["grade", "edited.yaml", "class", "--out", "out"]).stderr).toContain(
    "solution fails case 4",
  );
  expect(stepwise(["grade", "teacher.yaml", "class", "--out", "out"]).status).toBe(0);
  const grades = readFileSync(at("out/grades.csv"), "utf8");
  expect(grades).toMatch(/Ada Okafor.*,4,4,.*8.*\r\nBo Lind.*,4/);
  expect(grades).not.toMatch(/version/);
  expect(textIn(at("out/feedback"))).toContain("Private test 1");
  expect(textIn(at("out/feedback"))).not.toMatch(SECRET);
  expect(stepwise(["grade", "teacher.yaml", "out/results.json", "--out", "out"]).stdout).toContain(
    "No mark changed",
  );

  expect(stepwise(["export", "gradescope", "teacher.yaml"]).status).toBe(0);
  const files = {
    ...unzipSync(readFileSync(at("autograder.zip"))),
    "submission/work.json": handIn,
    "results/results.json": "",
  };
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(at(`scope/${path}`)), { recursive: true });
    writeFileSync(at(`scope/${path}`), bytes);
  }
  execFileSync(process.execPath, ["bin/stepwise.js"], { cwd: at("scope") });
  const results = readFileSync(at("scope/results/results.json"), "utf8");
  expect(JSON.parse(results).score).toBe(8);
  expect(results).not.toMatch(SECRET);
});
