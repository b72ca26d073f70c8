// GitHub is out of reach, so the workflow is linted, and the step that writes the site is run here.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { onPath } from "../../scripts/systemPackages.ts";
import { ROOT } from "../../src/node/paths.ts";
import { scratch } from "../support/command.ts";

const WORKFLOW = join(ROOT, ".github/workflows/pages.yml");
const LAB = "id: week-1\ntitle: Week 1\nexercises: [{ id: guess/hint, points: 4 }]";

function findOrInstallActionlint() {
  const tools = join(ROOT, ".tools/actionlint");
  const program = onPath(["actionlint"]) ?? join(tools, "bin/actionlint");
  if (existsSync(program)) return program;
  if (!onPath(["micromamba"])) throw new Error("Install actionlint, or micromamba to fetch it.");
  execFileSync("micromamba", ["create", "-y", "-q", "-p", tools, "-c", "conda-forge", "actionlint"]);
  return program;
}

test("actionlint finds nothing in the workflow", () => {
  expect(execFileSync(findOrInstallActionlint(), [WORKFLOW], { encoding: "utf8" })).toBe("");
});

test("nothing is published unless the tests pass", () => {
  const { build, publish } = parse(readFileSync(WORKFLOW, "utf8")).jobs;
  const tests = build.steps.findIndex(({ run }) => run === "npm test");
  expect(tests).toBeGreaterThan(-1);
  for (const part of [build, publish, ...build.steps.slice(tests)]) {
    expect(part).not.toHaveProperty("if");
    expect(part).not.toHaveProperty("continue-on-error");
  }
  expect(build.steps.findIndex(({ uses }) => uses?.includes("upload-pages"))).toBeGreaterThan(tests);
  expect(publish.needs).toBe("build");
});

test.each([
  ["the course alone", {}, false],
  ["a teacher's lab with it", { "mine/labs/week-1.yaml": LAB }, true],
])("the workflow writes %s", (_name, files, hasLab) => {
  const { folder } = scratch(files);
  symlinkSync(join(ROOT, "bin"), join(folder, "bin"));
  const { steps } = parse(readFileSync(WORKFLOW, "utf8")).jobs.build;
  const { run } = steps.find(({ name }) => name === "Write the site");
  execFileSync("bash", ["-ec", run], { cwd: folder, env: { ...process.env, RUNNER_TEMP: folder } });
  const uploaded = steps.at(-1).with.path.replace(/\$\{\{ runner\.temp \}\}/, folder);
  expect(existsSync(join(uploaded, "guess/high-or-low/index.html"))).toBe(true);
  expect(existsSync(join(uploaded, "labs/week-1/index.html"))).toBe(hasLab);
});
