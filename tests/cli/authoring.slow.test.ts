import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { afterEach, describe, expect, test, vi } from "vitest";
import { parsePlan } from "../../src/core/courses/coursePlan.ts";
import { leaksIn } from "../../src/core/exercises/leaks.ts";
import { feedbackText } from "../../src/core/grading/reports/feedback.ts";
import { readResults } from "../../src/core/grading/resultsFile.ts";
import { helpersOf } from "../../src/core/lessons/references.ts";
import { buildFolder } from "../../src/node/buildFolder.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { ROOT } from "../../src/node/paths.ts";
import { withPrivateChecks } from "../../src/node/privateChecks.ts";
import { loadTools } from "../../src/node/tools.ts";
import { scratch } from "../support/command.ts";

vi.setConfig({ testTimeout: 180_000 });
afterEach(() => void vi.unstubAllEnvs());

const OWN = ["--exercises", "own"];
const double = (body) => `function double(n: number): number {\n  return ${body};\n}\n`;
const checks = (tests, top = "") =>
  `import { defineChecks, edgeCases, examples, test } from "stepwise/checks";\n${top}\nexport default defineChecks([\n${tests}\n]);`;
const task = (more) => `---\ntitle: Double\nfunction: double\n${more}\n---\nDouble it.`;
const EXERCISE = {
  "own/double/task.md": task("sealed: true"),
  "own/double/starter.ts": double("0"),
  "own/double/solution.ts": double("2 * n"),
  "own/double/right/sum.ts": double("n + n"),
  "own/double/checks.ts": checks('examples("Doubles", [[3], [5]])'),
  "own/labs/one.yaml": "id: one\ntitle: One\nexercises: [{ id: double, points: 4 }]",
};
const build = (files) => buildFolder(join(scratch({ ...EXERCISE, ...files }).folder, "own"));
const textUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => join(folder, path))
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path, "utf8"))
    .join("\n");

test("a new exercise verifies, is typed with no node_modules, and overwrites nothing", () => {
  const { folder, stepwise } = scratch();
  const make = (...args) => stepwise(["new", "exercise", ...args, ...OWN]);
  expect(make("double", "--sealed").status).toBe(0);
  expect(make("cs101/quiz", "--dialogue").status).toBe(0);
  expect(make("counter", "--class").status).toBe(0);
  const verified = stepwise(["verify", ...OWN]);
  expect([verified.status, verified.stdout]).toEqual([
    0,
    expect.stringMatching(/^ok .*counter[\s\S]*\nok .*quiz[\s\S]*\nok .*sealed/),
  ]);

  writeFileSync(
    join(folder, "own/double/misuse.ts"),
    'import { any, test } from "stepwise/checks";\ntest("A", (t) => t.run().expectValue("#", "5"));\nany.integer(1, 2).map((n) => n.trim());',
  );
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const { stdout } = spawnSync(process.execPath, [tsc], { cwd: join(folder, "own"), encoding: "utf8" });
  expect(stdout.match(/^\S+?\(\d+/gm)).toEqual(["double/misuse.ts(2", "double/misuse.ts(3"]);

  const before = textUnder(folder);
  expect(make("double", "--dialogue")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already"),
  });
  expect(make("guess/hint").stderr).toContain("ships with Stepwise");
  expect(make("../up").stderr).toContain("cannot be an id");
  expect(textUnder(folder)).toBe(before);
});

test("the guide's examples verify, and a student's folder holds no secret", () => {
  const { folder, stepwise } = scratch();
  cpSync(join(ROOT, "examples"), join(folder, "own"), { recursive: true });
  const { status, stdout } = stepwise(["verify", ...OWN, "--private", "own/private"]);
  expect([status, stdout.match(/^ok +\S+|Warning/gm)]).toEqual([0, ["ok    parking-fee", "ok    sticks"]]);
  expect(stepwise(["start", "week-3", "lab", ...OWN]).status).toBe(0);
  writeFileSync(
    join(folder, "lab/parking-fee.ts"),
    "function parkingFee(minutes: number) { return minutes; }",
  );
  expect(stepwise(["handin", "lab", "--name", "Nia", ...OWN]).status).toBe(0);
  const shown =
    textUnder(join(folder, "lab")) + stepwise(["check", "parking-fee", "lab/parking-fee.ts", ...OWN]).stdout;
  expect(shown).toContain("parkingFee(10) should return 0");
  expect(shown).not.toMatch(/Math\.(ceil|floor)\(|10007|paid/);
});

describe("an author's mistake is named by file and line", () => {
  test.each([
    ["task.md", task("hint: [a]"), /task.md:4: There is no key "hint"/],
    ["task.md", task("hints:\n  - Fine\n  - Note: this"), /task.md:6: hints: .*quotes/],
    ["task.md", task("hints:\n  - *Think*"), /task.md:5: .*quotes/],
    ["task.md", task("sealed: yes"), /task.md:4: sealed: This must be true or false/],
    ["task.md", task("hints: Think"), /task.md:4: hints: This must be a list/],
    ["solution.ts", double("2 *"), /solution.ts:2: /],
    ["solution.ts", "function triple() {}", /task.md:3: .*does not declare double/],
    ["checks.ts", checks("examples(,)"), /checks.ts:4: /],
    ["checks.ts", '\nimport "../double/./solution.js";', /checks.ts:2: .*not import the solution/],
    ["checks.ts", 'require("./right/../right/sum");', /checks.ts:1: .*not import from right/],
  ])("when building: %s, %#", async (file, text, message) => {
    await expect(build({ [`own/double/${file}`]: text })).rejects.toThrow(message);
  });

  test("when a link leads to the solution", async () => {
    const { folder } = scratch({ ...EXERCISE, "own/double/checks.ts": 'import "./alias.ts";' });
    symlinkSync("solution.ts", join(folder, "own/double/alias.ts"));
    await expect(buildFolder(join(folder, "own"))).rejects.toThrow("must not import the solution");
  });

  test.each([
    [
      { "checks.ts": checks('test("A", () => {\nJSON.parse("{");\n})') },
      /double\/checks.ts:5: The test "A" threw/,
    ],
    [{ "checks.ts": checks("", "null.x;") }, /checks.ts:2: /],
    [{ "checks.ts": checks('\ntest("A", () => { throw "no"; })') }, /checks.ts:5: .*no$/],
    [{ "checks.ts": checks('test("A", async (t) => t.fail("x"))') }, /checks.ts:4: .*cannot be async/],
    [{ "checks.ts": "export const tests = [];" }, /checks.ts: Checks must have/],
    [{ "solution.ts": double("n.x.y") }, /solution.ts:2: /],
    [
      {
        "checks.ts": checks('test("A", boom)', 'import { boom } from "../shared.ts";'),
        "../shared.ts": 'type Unused = 1;\n\nexport function boom() {\n  throw new Error("bang");\n}',
      },
      /own\/shared.ts:4: .*bang/,
    ],
  ])("when checking: %#", async (files, message) => {
    const { packs } = await build(
      Object.fromEntries(Object.entries(files).map(([file, text]) => [`own/double/${file}`, text])),
    );
    const report = await (await loadTools()).check(packs.get("double"), double("n + n"));
    expect([report.verdict, report.tests[0].message]).toEqual(["fault", expect.stringMatching(message)]);
  });

  test("when verifying types and a seal", () => {
    const { status, stdout } = scratch({
      ...EXERCISE,
      "own/double/solution.ts": `const unused: string = 1;\n${double("2 * n")}`,
      "own/double/checks.ts": checks(
        'examples("A", [[3], [5]], { wieght: 2 }),\ntest("B", (t) => t.matches([Number(t.run({ args: [7] }).value)]))',
      ),
    }).stepwise(["verify", ...OWN]);
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /checks.ts:4: .*wieght[\s\S]*solution.ts:1: [\s\S]*starter.ts: A student's browser could not/,
    );
  });
});

describe("calls that the solution takes without complaint", () => {
  const count = (body) => `function count(items: string[]): number {\n  return ${body};\n}\n`;
  const COUNT = {
    "own/count/task.md": "---\ntitle: Count\nfunction: count\n---\nCount them.",
    "own/count/starter.ts": count("-1"),
    "own/count/solution.ts": count("items.length"),
    "own/count/right/filter.ts": count("items.filter(() => true).length"),
    "own/count/checks.ts": checks(
      'examples("Two", [[["a", "b"]]]), generated("Any", any.tuple(any.array(any.text("ab"))))',
      'import { any, generated } from "stepwise/checks";',
    ),
  };
  const verified = (files, ...flags) =>
    scratch({ ...COUNT, ...files }).stepwise(["verify", ...OWN, ...flags]);

  test("are fine when they fit, and a generator needs no lengths", () => {
    expect(verified({})).toMatchObject({ status: 0, stdout: expect.stringMatching(/^ok/) });
  });

  test.each(['["Okapi", "okapi"]', '["Okapi"]', "[[1]]"])("are refused when they do not fit: %s", (call) => {
    const files = {
      "secret/count.ts": checks(`edgeCases("Slip", [${call}])`),
      "own/count/right/filter.ts": count("items.length"),
    };
    const { status, stdout } = verified(files, "--private", "secret");
    expect([status, stdout]).toEqual([
      1,
      expect.stringContaining(`secret/count.ts: The call count(${call.slice(1, -1)}) does not fit`),
    ]);
  });

  test("lay the blame on a solution that changes its argument", () => {
    const { stdout } = verified({ "own/count/solution.ts": count("items.splice(0).length") });
    expect(stdout).toMatch(/solution.ts: It changes an argument of count\(\["a", "b"\]\)[\s\S]*filter.ts/);
  });
});

test("a sealed exercise is no helper, and its text is noticed in public parts", async () => {
  const user = Object.entries(EXERCISE).map(([path, text]) => [path.replace("double/", "user/"), text]);
  await expect(
    build({ ...Object.fromEntries(user), "own/user/task.md": task("uses: [double]") }),
  ).rejects.toThrow("task.md:4: uses: double is sealed");
  const { packs } = await build({ "own/double/task.md": task("sealed: true\nhints: ['Try `return 2*n`']") });
  expect(leaksIn(packs.get("double"), "d")).toEqual([expect.stringContaining("d/task.md: The hints hold")]);
  expect(() => helpersOf({ uses: ["double"], location: "a.mdx:3" }, packs)).toThrow(/a.mdx:3: .*sealed/);
  const plan = "text: A\nexercise: double\nsteps: [{ id: 1, text: B }]";
  expect(() => parsePlan(plan, "plan.yaml", packs)).toThrow(/plan.yaml:2:\d+: .*sealed/);
});

describe("checks that are at fault give nobody a zero", () => {
  const work = Object.fromEntries(
    Array.from({ length: 30 }, (_, index) => [`in/Student ${index}/double.ts`, double(`n + ${index + 100}`)]),
  );
  test.each([
    ["never end as they load", checks("", "while (true) {}"), /checks.ts: It did not finish/, 30],
    [
      "never end but on the solution",
      checks('test("A", (t) => { const { value } = t.run({ args: [1] }); while (value !== 2) {} })'),
      /checks.ts: It did not finish.*own starter/,
      30,
    ],
    [
      "fail the solution",
      checks('test("A", (t) => t.fail("No."))'),
      /checks.ts: The solution itself fails/,
      0,
    ],
  ])("when they %s", (_, text, reason, timedOut) => {
    vi.stubEnv("STEPWISE_WATCHDOG_SECONDS", text.includes("while") ? "8" : "");
    const { folder, stepwise } = scratch({ ...EXERCISE, ...work, "own/double/checks.ts": text });
    const { status, stdout } = stepwise(["grade", "one", "in", "--out", "out", "--workers", "1", ...OWN]);
    expect([status, stdout]).toEqual([2, expect.stringMatching(reason)]);
    const { students } = readResults(readFileSync(join(folder, "out/results.json"), "utf8"), "results");
    const reports = students.map((student) => student.work.double.report);
    expect(reports.map(({ verdict }) => verdict)).toEqual(Array(30).fill("fault"));
    const waited = reports.filter(({ tests }) => tests[0].message.includes("It did not finish in"));
    // Those that share the solution's trial quote its wait, and have none of their own.
    expect(waited).toHaveLength(timedOut);
  });

  test("and when they never end on some programs, the others are still marked", () => {
    vi.stubEnv("STEPWISE_WATCHDOG_SECONDS", "8");
    const text = checks(
      'test("A", (t) => { const { value } = t.run({ args: [1] }); while (value === 101 || value === 102) {} })',
    );
    const { folder, stepwise } = scratch({ ...EXERCISE, ...work, "own/double/checks.ts": text });
    expect(stepwise(["grade", "one", "in", "--out", "out", "--workers", "1", ...OWN]).status).toBe(2);
    const { students } = readResults(readFileSync(join(folder, "out/results.json"), "utf8"), "results");
    const faults = students.filter((student) => student.work.double.report.verdict === "fault");
    expect(faults.map(({ student }) => student.name)).toEqual(["Student 0", "Student 1"]);
  });

  test("and no autograder is made of them", () => {
    const { folder, stepwise } = scratch({
      ...EXERCISE,
      "secret/double.ts": checks('test("A", (t) => t.fail("No."))'),
    });
    const { status, stderr } = stepwise(["export", "gradescope", "one", ...OWN, "--private", "secret"]);
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining("secret/double.ts: The solution itself fails"),
    ]);
    expect(existsSync(join(folder, "autograder.zip"))).toBe(false);
  });
});

describe("private tests", () => {
  const SECRETS = /Zebra|7351|Walrus/;
  const PRIVATE = [...OWN, "--private", "secret"];
  const files = {
    ...EXERCISE,
    "secret/double/checks.ts": checks(
      'test("Zebra", (t) => { if (t.run({ args: [7351] }).value === -1) throw new Error("Walrus"); t.matches([7351]); })',
    ),
    "in/Ada/double.ts": double("n + n"),
    "in/Ben/double.ts": double("n > 99 ? n : n + n"),
    "in/Cy/double.ts": 'function double(n: number) { if (n > 99) throw new Error("at " + n); return n + n; }',
    "in/Di/double.ts": double("n > 99 ? -1 : n + n"),
  };

  test("count, are shown to the instructor alone, and are not dropped by accident", () => {
    const { folder, stepwise } = scratch(files);
    const read = (path) => readFileSync(join(folder, "out", path), "utf8");
    const grade = (...flags) => stepwise(["grade", "one", "in", "--out", "out", ...flags]);
    expect(grade(...PRIVATE).stdout).toMatch(/secret\/double\/checks.ts:4: .*Walrus/);
    expect(read("grades.csv")).toMatch(/Ada,,4,[\s\S]*Ben,,2,[\s\S]*Cy,,2,[\s\S]*Di,,fault/);
    expect(read("index.html")).toMatch(/Private tests[\s\S]*Zebra[\s\S]*double\(7351\) should return 14702/);
    const results = readResults(read("results.json"), "results");
    const comments = results.students.map((student) => feedbackText(results, student)).join("\n");
    for (const text of [comments, textUnder(join(folder, "out/feedback"))]) {
      expect(text).toContain("Private test 1");
      expect(text).not.toMatch(SECRETS);
    }

    expect(grade(...OWN)).toMatchObject({ status: 2, stderr: expect.stringContaining("--no-private") });
    expect(read("grades.csv")).toContain("Ben,,2,");
    expect(grade(...OWN, "--no-private").stdout).toContain("Ben, Total: 2 → 4");
  });

  test("are pointed out when they lie in the usual folder and the flag is missing", () => {
    const { stepwise } = scratch({ ...files, "own/private/double.ts": files["secret/double/checks.ts"] });
    const grade = (...flags) => stepwise(["grade", "one", "in", "--out", "out", ...OWN, ...flags]).stdout;
    expect(grade()).toContain("grade again with --private own/private");
    expect(grade("--no-private")).not.toContain("left out");
  });

  test("count on Gradescope, which shows nothing of them", () => {
    const author = scratch(files);
    expect(author.stepwise(["export", "gradescope", "one", ...PRIVATE]).status).toBe(0);
    const zip = Object.entries(unzipSync(readFileSync(join(author.folder, "autograder.zip"))));
    const { folder } = scratch({
      ...Object.fromEntries(zip.map(([path, bytes]) => [`source/${path}`, bytes])),
      "submission/double.ts": "",
    });
    for (const [name, shown] of [
      ["Cy", /"score": 2,[\s\S]*Private test 1/],
      ["Di", /not your mark/],
    ]) {
      writeFileSync(join(folder, "submission/double.ts"), files[`in/${name}/double.ts`]);
      spawnSync("bash", [join(folder, "source/run_autograder")], {
        env: { ...process.env, STEPWISE_AUTOGRADER: folder },
      });
      const text = readFileSync(join(folder, "results/results.json"), "utf8");
      expect(text).toMatch(shown);
      expect(text).not.toMatch(SECRETS);
    }
  });

  test("extend a shipped exercise, and a stray file is an error", async () => {
    const tests = checks('edgeCases("Far apart", [[1, 9000], [9000, 1]])');
    const { stepwise } = scratch({ "secret/guess/hint.ts": tests });
    const { status, stdout } = stepwise(["verify", "--private", "secret"]);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^ok +guess\/hint .*private tests\)\n$/)]);
    const stray = withPrivateChecks(await loadPacks(), scratch({ "guess/hnit.ts": tests }).folder);
    await expect(stray).rejects.toThrow(/hnit.ts: .*Did you mean guess\/hint.ts\?/);
  });
});
