/** `--private` on exercises that were written in the browser. */
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { scratch } from "../support/command.ts";
import { SECRET, SMALL_TWICE, TEACHERS_FILE, TWICE, TWICE_TESTS } from "../support/inlineLab.ts";
import { filesUnder } from "../support/secrets.ts";

const FILES = {
  "lab.yaml": TEACHERS_FILE,
  "private/own/twice.ts": TWICE_TESTS,
  "private/own/twise.ts": TWICE_TESTS,
  "class/Ada/twice.ts": TWICE,
  "class/Bo/twice.ts": SMALL_TWICE,
};
const PRIVATE = ["--private", "private"];
const GRADE = ["grade", "lab.yaml", "class", "--out", "out"];

test("grade counts them, keeps them out of feedback, and does not drop them unasked", () => {
  const { folder, stepwise } = scratch(FILES);
  expect(stepwise([...GRADE, ...PRIVATE])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/name no exercise of this lab \(1\)\n.*twise\.ts/),
  });
  const out = filesUnder(join(folder, "out"));
  expect(String(out["grades.csv"])).toMatch(/Ada,,4,.*Bo,,3\.2,/s);
  expect(String(out["index.html"])).toContain("secretName of a test");
  const feedback = Object.entries(out).filter(([path]) => path.startsWith("feedback/"));
  expect(feedback.join()).toContain("Private test 2");
  expect(feedback.join()).not.toMatch(SECRET);
  expect(stepwise(GRADE)).toMatchObject({ status: 2, stderr: expect.stringContaining("--no-private") });
}, 120_000);

test("the autograder counts them, and shows nothing of them", () => {
  const author = scratch(FILES);
  expect(author.stepwise(["export", "gradescope", "lab.yaml", ...PRIVATE])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("twise.ts was left out"),
  });
  const zip = unzipSync(readFileSync(join(author.folder, "autograder.zip")));
  const { folder } = scratch({
    ...Object.fromEntries(Object.entries(zip).map(([path, bytes]) => [`source/${path}`, bytes])),
    "submission/twice.ts": SMALL_TWICE,
  });
  const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, STEPWISE_AUTOGRADER: folder };
  spawnSync("bash", [join(folder, "source/run_autograder")], { env });
  const results = readFileSync(join(folder, "results/results.json"), "utf8");
  expect(JSON.parse(results).score).toBe(3.2);
  expect(results).not.toMatch(SECRET);
}, 120_000);

test("check and verify run them, and tests that cannot be proved judge nobody", () => {
  const { folder, stepwise } = scratch({ ...FILES, "mine/labs/seven.yaml": TEACHERS_FILE });
  const check = () => stepwise(["check", "own/twice", "class/Bo/twice.ts", ...PRIVATE]);
  const verify = () => stepwise(["verify", "--exercises", "mine", ...PRIVATE]);
  expect(check()).toMatchObject({ status: 1, stdout: expect.stringContaining("FAIL  secretName") });
  expect(verify()).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^ok {4}own\/twice .*\nskip {2}own\/twise/),
  });

  writeFileSync(join(folder, "lab.yaml"), TEACHERS_FILE.replace(/ {4}solution: \|\n( {6}.*\n)+/, ""));
  expect(check()).toMatchObject({ status: 2, stdout: expect.stringContaining("Use the teacher's file") });

  const tests = join(folder, "private/own/twice.ts");
  writeFileSync(
    tests,
    'import { defineChecks, test } from "stepwise/checks";\nexport default defineChecks([test("No", (t) => t.fail("Never."))]);',
  );
  const flaw = expect.stringContaining('twice.ts: The solution itself fails the test "No"');
  expect(verify()).toMatchObject({ status: 1, stdout: flaw });
  expect(stepwise(["export", "gradescope", "mine/labs/seven.yaml", ...PRIVATE])).toMatchObject({
    status: 2,
    stderr: flaw,
  });

  writeFileSync(tests, TWICE_TESTS.replace("export default", "export const tests ="));
  expect(verify()).toMatchObject({ status: 2, stderr: expect.stringContaining('no "export default') });
}, 120_000);
