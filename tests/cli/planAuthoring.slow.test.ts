import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { scratch } from "../support/command.ts";
import { DESIGN, PLAN, planLabText, RIGHT_DESIGN, RIGHT_PLAN } from "../support/planLab.ts";

const OWN = ["--exercises", "own"];

function author(files = {}) {
  const { folder, stepwise } = scratch(files);
  const read = (path: string) => readFileSync(join(folder, path), "utf8");
  const edit = (path: string, from: string | RegExp, to: string) =>
    writeFileSync(join(folder, path), read(path).replace(from, to));
  return { folder, stepwise, read, edit };
}

test("a new plan and a new design verify, and a site keeps their sealed solutions to itself", () => {
  const { stepwise, read } = author();
  for (const kind of ["plan", "design"]) stepwise(["new", "exercise", kind, `--${kind}`, "--sealed", ...OWN]);
  const { status, stdout } = stepwise(["verify", ...OWN]);
  expect([status, stdout.match(/^ok|Warning.*/gm)], stdout).toEqual([0, ["ok", "ok", "ok", "ok"]]);

  expect(stepwise(["site", "public", ...OWN])).toMatchObject({ status: 0, stderr: "" });
  expect(read("public/packs/plan.json")).not.toContain("Repeat while");
  expect(read("public/packs/design.json")).not.toContain("isRight");
  const kinds = JSON.parse(read("public/own.json")).exercises.flatMap(({ form }) => form?.kind ?? []);
  expect(kinds).toEqual(["design", "plan"]);
});

test("verify names the file and the line of an author's mistake", () => {
  const { stepwise, read, edit } = author();
  stepwise(["new", "exercise", "quiz", "--plan", "--sealed", ...OWN]);
  const verify = () => {
    const { stdout, stderr } = stepwise(["verify", "quiz", ...OWN]);
    return stdout + stderr;
  };
  edit("own/quiz/task.md", /$/, `\n${read("own/quiz/solution.txt")}`);
  edit("own/quiz/cards.yaml", 'console.log("Well', 'consol.log("Well');
  expect(verify()).toMatch(
    /own\/quiz\/cards\.yaml:9: Say well done: .*consol.*Warning: own\/quiz\/task\.md/s,
  );
  edit("own/quiz/task.md", /^plans.*\n/m, "");
  expect(verify()).toMatch(/own\/quiz\/task\.md: .*which game is planned/);
});

test("Gradescope marks a plan, with its private tests, and a design", () => {
  const { folder, stepwise } = author({
    "lab.yaml": planLabText(PLAN, DESIGN),
    "private/guess/plan.ts": `import { defineChecks, dialogue } from "stepwise/checks";
export default defineChecks([dialogue("Hidden name", [["100", "too high"]], { ends: false })]);`,
  });
  const exported = stepwise(["export", "gradescope", "lab.yaml", "--private", "private"]);
  expect(exported).toMatchObject({ status: 0, stderr: "" });
  const zip = unzipSync(readFileSync(join(folder, "autograder.zip")));
  const { folder: root } = scratch({
    ...Object.fromEntries(Object.entries(zip).map(([path, bytes]) => [`source/${path}`, bytes])),
    "submission/my steps.txt": RIGHT_PLAN,
    "submission/wheel-puzzle-game.ts": RIGHT_DESIGN,
  });
  const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, STEPWISE_AUTOGRADER: root };
  spawnSync("bash", [join(root, "source/run_autograder")], { env });
  expect(JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"))).toMatchObject({
    score: 20,
    tests: [{ output: expect.stringContaining("Passed: Private test 1") }, { status: "passed" }],
  });
});
