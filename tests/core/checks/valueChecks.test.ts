/** Values through the real sandbox: in folders of exercises, in exercises written in the browser, and in a design's examples. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { callback, defineChecks, examples, method, newObject } from "../../../src/core/checks/api.ts";
import { judge } from "../../../src/core/checks/judge.ts";
import { firstFailure, fullMessage } from "../../../src/core/checks/report.ts";
import { packOfInline } from "../../../src/core/exercises/inline/pack.ts";
import { recordCases } from "../../../src/core/exercises/inline/record.ts";
import { runCase } from "../../../src/core/exercises/inline/runCase.ts";
import { publicPack } from "../../../src/core/exercises/seal.ts";
import { verify, verifySealed } from "../../../src/core/exercises/verify.ts";
import { feedbackPage, feedbackText } from "../../../src/core/grading/reports/feedback.ts";
import { readResults } from "../../../src/core/grading/resultsFile.ts";
import { readLab } from "../../../src/core/labs/labFile.ts";
import { writeTeacherLab } from "../../../src/core/labs/writeLab.ts";
import { Sandbox } from "../../../src/core/sandbox/sandbox.ts";
import { buildFolder } from "../../../src/node/buildFolder.ts";
import { ENGINE_FILE } from "../../../src/node/paths.ts";
import { loadTools } from "../../../src/node/tools.ts";
import { scratch } from "../../support/command.ts";
import { examined } from "../../support/designs.ts";
import { compiled, expectFaithful, traced } from "../../support/programs.ts";
import { valueExerciseFiles } from "../../support/valueExercises.ts";

const { check, compile, sandbox, recorder } = await loadTools();
const build = (sealed = false) => buildFolder(join(scratch(valueExerciseFiles(sealed)).folder, "mine"));
const asJson = (value) => JSON.parse(JSON.stringify(value));

test("each exercise's programs get their verdicts and words, from the solution and from its recording", async () => {
  const { folder, packs } = await build(true);
  for (const pack of packs.values()) {
    if (pack.solution.kind === "open") continue;
    const [samples, forStudents] = [await folder.samples(pack.id), asJson(publicPack(pack, recorder()))];
    const live = (source) => check(pack, source);
    expect(await verify(pack, samples, live)).toEqual([]);
    expect(await verifySealed(pack, samples, live, (source) => check(forStudents, source))).toEqual([]);
    expect(JSON.stringify(forStudents.solution)).not.toMatch(/No such rank|is empty/);
  }
});

test("a failure with a class or a callback can be stepped through, as far as its wrong step", async () => {
  const { packs } = await build();
  for (const [id, from, to, frame, returned] of [
    ["deck", "shift", "pop", "deal", '"K"'],
    ["sort-by", "toSorted(compare)", "toSorted(compare).slice(1)", "sortBy", "[]"],
    ["tally", "new Set(cards)", "new Set()", "tally", "new Set()"],
  ]) {
    const pack = packs.get(id);
    const source = pack.solution.source.replace(from, to);
    const request = {
      ...structuredClone(firstFailure(await check(pack, source)).replay),
      helpers: pack.helpers,
    };
    expect((await expectFaithful(source, request)).ending).toEqual({ kind: "finished", returned });
    const { steps } = await traced(source, request);
    expect(steps.flatMap(({ frames }) => frames.map(({ name }) => name)).join()).toContain(frame);
  }
});

describe("checks", async () => {
  const engine = await WebAssembly.compile(readFileSync(ENGINE_FILE));
  const sandboxes = { learner: sandbox, reference: new Sandbox(engine) };
  async function judged(solution, calls, source = solution, options = {}) {
    const reference = { kind: "live", program: await compiled(solution), wrap: (live) => live };
    const checks = defineChecks([examples("A", calls, options)]);
    const exercise = {
      id: "x",
      kind: "function",
      functionName: "f",
      helpers: [],
      mistakes: [],
      reference,
      checks,
    };
    const report = judge(exercise, await compile(source), sandboxes);
    return report.verdict === "pass" ? report.tests[0].tried : fullMessage(firstFailure(report));
  }
  const limit = 3;

  test.each([
    ["const f = (list) => list.a.b;", [[[]]], "The reference solution failed"],
    ["const f = (n) => f(n);", [[1]], "The reference solution failed"],
    ['const f = (n) => "a".repeat(n);', [[-1]], "The reference solution failed"],
    ["const f = (keep) => keep(1);", [[callback((n) => n > limit)]], "A callback can use nothing else"],
    ["const f = (keep) => keep(1);", [[(n) => n]], "write callback(…)"],
    ["class f {}", [[1]], "starts with newObject"],
    ["class f {}", [[method("a"), newObject()]], "one newObject(…), and then"],
    ["class f {}", [[newObject(), method("a")]], "f has no method called a"],
  ])("are at fault for %s (%#)", async (solution, calls, words) => {
    await expect(judged(solution, calls)).rejects.toThrow(words);
  });

  test("are at fault when anyOf leaves out the solution's answer, or a callback is no function", async () => {
    await expect(judged("const f = () => 1;", [[]], undefined, { anyOf: () => [2] })).rejects.toThrow(
      "must list",
    );
    for (const code of [Math.abs, "n > 0", "() => 1; 2"])
      expect(() => callback(code)).toThrow("one function");
  });

  test("show each step of a class, and hold a method to its undefined", async () => {
    const stack =
      "class f { all = []; push(n) { this.all.push(n); return this; } pop() { return this.all.pop(); } }";
    const calls = [[newObject(), method("push", 1), method("pop"), method("pop")]];
    expect(await judged(stack, calls, stack.replaceAll("all", "mine"))).toBe(
      "const myf = new f()\nmyf.push(1) → the object itself\nmyf.pop() → 1\nmyf.pop()",
    );
    expect(await judged(stack, calls, stack.replace("pop();", "pop() ?? -1;"))).toContain(
      "but it returned -1",
    );
  });

  test("put a large grid that is passed into words", async () => {
    const grid = Array.from({ length: 16 }, (_, row) =>
      Array.from({ length: 16 }, (_, at) => row === 7 && at === 9),
    );
    expect(await judged("const f = () => 1;", [[grid]], "const f = () => 2;")).toBe(
      "f([16 rows of 16, all false, except that [7][9] is true]) should return 1, but it returned 2.",
    );
  });

  test("see a write to index -1 of whole numbers, and a slip at the end of a long or deep value", async () => {
    const keeps = { keepsArguments: true };
    expect(await judged("const f = (a) => 1;", [[[1, 2]]], "const f = (a) => (a[-1] = 1);", keeps)).toContain(
      "It put 1 at index -1",
    );
    const long = "const f = () => Array.from({ length: 20000 }, (_, n) => n);";
    expect(await judged(long, [[]], long.replace("=> n)", "=> n % 19999)"))).toContain("At index 19999");
    const deep = (last) => `function f(n) { return n ? { next: f(n - 1) } : ${last}; }`;
    expect(await judged(deep("0.3"), [[20]], deep("0.1 + 0.2"))).toMatch(/^f\(20\) → /);
    expect(await judged(deep("0.3"), [[20]], deep("0.4"))).toContain(">>0.4<<");
  });
});

test("an exercise written in the browser keeps Maps, Sets and throws, through the teacher's file", async () => {
  const solution = `function f(prices: Map<string, number>, names: Set<string>) {
    if (names.size === 0) throw new Error("Nothing to buy");
    for (const name of names) prices.set(name, (prices.get(name) ?? 0.1) + 0.2);
    return new Set([...names].map((name) => ({ name, price: prices.get(name) })));
  }`;
  const given = [
    { args: '[new Map([["tea: #1", 1]]), new Set(["b", "a"])]' },
    { args: "[new Map(), new Set()]" },
  ];
  const engine = { compile, runCase: (request) => runCase(sandbox, request) };
  const cases = (await recordCases({ solution, function: "f", cases: given }, engine)).cases.map(
    (one) => one.case,
  );
  expect(cases[1]).toEqual({ ...given[1], throws: true });
  const own = [{ id: "own/f", title: "F", task: "F", starter: "", function: "f", cases }];
  const empty = readLab(
    "title: L\nexercises: [{ id: own/f, points: 1 }]\nown: [{ id: own/f, title: F, task: F, cases: [{}] }]",
    "a",
    new Map(),
  );
  const lab = readLab(writeTeacherLab({ ...empty, own }), "lab.yaml", new Map());
  expect(lab.own).toEqual(own);

  const said = async (from, to) =>
    firstFailure(await check(packOfInline(lab.own[0]), solution.replace(from, to)))?.message;
  expect(await said(/of names\).*/, "of [...names].sort()) prices.set(name, 0.3);")).toBeUndefined();
  expect(await said('new Error("Nothing to buy")', '"empty"')).toBeUndefined();
  expect(await said('throw new Error("Nothing to buy")', "return 0")).toContain("should throw an error");
  expect(await said('throw new Error("Nothing to buy")', "undefined.a")).toContain("stopped with an error");
  expect(await said("return new", 'prices.delete("tea: #1"); return new')).toContain(
    'missing the key "tea: #1"',
  );
});

test("a design's examples compare in the same way, and may promise a throw", async () => {
  const { progress } = await examined(`/**
 * Shares it out, so share(2, ["a"]) throws two coins to one person.
 * @example share(0.3, ["a", "b", "c"]) gives new Map([["c", 0.1], ["b", 0.1], ["a", 0.1]])
 * @example share(1, []) throws an error
 * @example share(1, ["a"]) should throw
 * @example share(-1, ["a"]) throws "Too little"
 * @example share(4, ["ann", "bo"]) gives new Map([["ann", 2], ["bo", 3]])
 */
function share(sum: number, names: string[]): Map<string, number> {
  if (names.length === 0) throw new RangeError("Nobody");
  "-".repeat(sum);
  return new Map(names.map((name) => [name, sum / names.length]));
}`);
  expect(progress[0].examples.map(({ outcome, message }) => message || outcome)).toEqual([
    "passed",
    "passed",
    'share(1, ["a"]) should throw an error, but it returned new Map([["a", 1]]).',
    expect.stringContaining("did not finish"),
    expect.stringContaining('At key "bo", it should have 3, but it has 2.'),
  ]);
});

test("stored results keep their marked values for feedback, as text", () => {
  const results = readResults(readFileSync("tests/samples/results-excerpts-v2.json", "utf8"), "results.json");
  const [student] = results.students;
  expect(feedbackText(results, student)).toMatch(/At row 41, column 7[\s\S]*Got: [\s\S]*row 41 .* >>"<b>"<</);
  expect(feedbackPage(results, student)).toMatch(
    /"Row 41">41<\/th>(<td>[^<]*<\/td>)*<td><mark>.{0,40}&#34;&#60;b&#62;/,
  );
});
