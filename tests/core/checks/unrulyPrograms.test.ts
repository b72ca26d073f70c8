/** Nothing that a program does is a fault, or changes how its results are reported. */
import { describe, expect, test } from "vitest";
import { firstFailure } from "../../../src/core/checks/report.ts";
import { SKIMMED, skimmed, TOO_MUCH_TO_READ } from "../../../src/core/checks/text/reading.ts";
import { packOfInline } from "../../../src/core/exercises/inline/pack.ts";
import { troublesIn } from "../../../src/core/grading/trouble.ts";
import { Session } from "../../../src/core/sandbox/session.ts";
import { loadTools } from "../../../src/node/tools.ts";
import { checked, compiled, play, solutionWith } from "../../support/programs.ts";

const { check, sandbox } = await loadTools();
const judge = (cases, source, name?) =>
  check(packOfInline({ id: "own/x", title: "X", task: "X", starter: "", function: name, cases }), source);

describe("a reply", () => {
  test.each([
    "Object.prototype.toJSON = () => ({ value: 4 });",
    "Array.prototype.toJSON = String.prototype.toJSON = () => 4;",
    "Array.prototype.map = Array.prototype.includes = Object.entries = Object.keys = Object.fromEntries = () => [4];",
    "Array.prototype[Symbol.iterator] = function* () { yield 4; };",
    'for (const key of "0123") Object.defineProperty(Array.prototype, key, { get: () => 4, set() {} });',
    "Object.setPrototypeOf(Array.prototype, new Proxy({}, { get: () => 4, set: () => true }));",
    "Map.prototype.set = Map.prototype.get = Map.prototype.forEach = Set.prototype.add = Set.prototype.forEach = () => 4;",
    'Object.assign(Object.prototype, { set: [], map: [], items: [], callback: "4" }); globalThis.Map = globalThis.Set = 4;',
    'Object.assign(Object.prototype, { special: "NaN", get: 4, share: "f", thrown: 4, fields: [] });',
    'Object.defineProperty(Object.prototype, "a", { get: () => 4, set() {} });',
    "Object.freeze(Object.prototype); Object.freeze(Array.prototype); Object.freeze(globalThis);",
    "globalThis.JSON = globalThis.Array = globalThis.Number = globalThis.Reflect = globalThis.Object = 4;",
  ])("is true after %s", async (tampering) => {
    const session = new Session(sandbox, await compiled(`${tampering}\nconst f = (first) => first;`));
    const nested = [["x", [Number.NaN]], { a: [1], b: { a: "x" } }, new Map([["a", new Set([1, [2]])]])];
    for (const value of ["x", 7, 0.5, undefined, [1, 2], ...nested]) {
      const outcome = session.call({ name: "f", args: [value, 1] }, { chance: { seed: 1 } });
      expect([outcome.value, outcome.args]).toStrictEqual([value, [value, 1]]);
    }
    expect(session.leftOut).toEqual([]);
  });

  test.each([
    "return { toString() { return '4'; }, valueOf: 4 };",
    "return [{ toString: 4 }];",
    "return { [Symbol.toPrimitive]: () => 4, toJSON: () => 4 };",
    "return new Number(4);",
    "return Object.assign(new Error(), { toString: () => '4' });",
    "return Object.assign(new Date(), { toJSON: () => 4 });",
    "return new Proxy([], { get: (_, key) => (key === 'length' ? -2 : 4) });",
    "return { get a() { throw 4; } };",
    "return { get a() { while (true); } };",
    "const all = []; all.push(all, all); return all;",
    "const all = new Map(); return all.set(all, new Set([all]));",
    "return new (class { static name = Symbol(); get [Symbol.toStringTag]() { return 'Map'; } })();",
    "return [{ 'stepwise:step': true, args: 4 }, { 'stepwise:callback': 4 }, Object.create(Object.create(null))];",
    "return '4 '.repeat(2e6);",
    "throw null;",
    "throw new Proxy({}, { getPrototypeOf() { throw 4; } });",
    "throw Object.assign(new Error(), { name: Symbol(), message: { toString: 4 } });",
    "throw Object.assign(new Error(), { stack: 'at program:0:0' });",
    "Object.prototype.toJSON = () => ({ value: 4 }); throw new Error();",
    "Array.prototype.join = () => undefined; console.log(1, 2);",
    "Array.prototype.join = () => ({}); console.log(1, 2);",
  ])("of { %s } is a failure, where 4 is due", async (body) => {
    const report = await judge([{ args: '["a"]', returns: "4" }], `function f() { ${body} }`, "f");
    expect(report.verdict).toBe("fail");
  });

  test("of an object with no prototype is compared by its contents", async () => {
    const source = 'const f = () => Object.assign(Object.create(null), { a: "x" });';
    expect((await judge([{ returns: '{ a: "x" }' }], source, "f")).verdict).toBe("pass");
  });

  test("of an error is not taken for a limit because of its words", async () => {
    expect((await play('throw new Error("stack overflow");')).problem?.kind).toBe("error");
  });
});

describe("reading what was printed", () => {
  const withHint = (extra) =>
    solutionWith("guess/game", ["getHint(guess, secret)", `getHint(guess, secret) + ${extra}`]);

  test("goes on with the ends of very long lines, and says so", async () => {
    const report = await checked("guess/game", await withHint('" " + "-".repeat(9000)'));
    expect([report.verdict, report.notes]).toEqual(["pass", [SKIMMED]]);
    expect(troublesIn({ report, typeErrors: [], style: [] })).toEqual([
      expect.stringContaining("long lines"),
    ]);
  });

  test("never cuts a word or a number in two", () => {
    const words = skimmed(`start ${"123456 ".repeat(500)}end`).split(" ");
    expect(new Set(words)).toEqual(new Set(["start", "123456", "…", "end"]));
  });

  test("keeps only so many words of a case, since all the cases are kept together", async () => {
    const cases = [{ turns: [{ says: ["done"] }] }];
    const printing = (count) => judge(cases, `console.log("a ".repeat(${count}), "done");`);
    expect((await printing(30_000)).verdict).toBe("pass");
    expect(firstFailure(await printing(50_000)).message).toBe(TOO_MUCH_TO_READ);
  });

  test("fails the one case that passes its limit, and the others count", async () => {
    const says = ["left 3"];
    const cases = [
      { turns: [{ answer: "flood", says }, { answer: "" }] },
      { turns: [{ answer: "calm", says }] },
    ];
    const source = `const question = "left 3" + "\\n".repeat(60000);
      if (prompt(question) === "flood") prompt(question);
      console.log("left 3");`;
    const report = await judge(cases, source);
    expect(report.tests.map(({ message }) => message)).toEqual([TOO_MUCH_TO_READ, ""]);
    expect(troublesIn({ report, typeErrors: [], style: [] })).toEqual([expect.stringContaining("too much")]);
  });
});

describe("a case that wants one number", () => {
  const caseOf = (answer, shown) => [{ private: true, turns: [{ answer: "9", says: [answer], shown }] }];
  const each = (count, line) => `prompt(); for (let i = 0; i < ${count}; i++) console.log(${line});`;

  test.each([
    each(3000, "i"),
    each(3000, '"The sum is " + i'),
    each(3000, "(i * 7) % 3000"),
    each(3000, "i, i.toString(36).replace(/\\d/g, (digit) => 'QRSTUVWXYZ'[digit])"),
    "prompt(); console.log([...Array(3000).keys()].join());",
    'prompt(); console.log("１０１");',
  ])("is failed by %s", async (source) => {
    for (const shown of ["The sum is 45", undefined])
      expect((await judge(caseOf("45", shown), source)).verdict).toBe("fail");
  });

  test("is failed by a short count, and by one that starts at the answer", async () => {
    const { message } = firstFailure(await judge(caseOf("45", "45"), each(100, "i")));
    expect(message).toContain('should give "45" as its answer, but it printed that only among many');
    expect((await judge(caseOf("0", "0"), each(3000, "i"))).verdict).toBe("fail");
  });

  test.each([
    `${each(3000, "i")} console.log(45);`,
    `${each(100, '"Trying " + i')} console.log("The sum is 45"); console.log("Play 1 more?");`,
    `console.log("Sum?"); ${each(100, 'i === 45 ? i + " is the sum" : i')}`,
    each(46, '"So far: " + i'),
    'prompt(); console.log("1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 = 45");',
  ])("is passed by working such as %s", async (source) => {
    expect((await judge(caseOf("45", "The sum is 45"), source)).verdict).toBe("pass");
  });

  test("is passed by a long list where the solution prints one", async () => {
    const shown = [...Array(3000).keys()].join("\n");
    expect((await judge(caseOf("45", shown), each(3000, "i"))).verdict).toBe("pass");
    expect((await judge(caseOf("45", undefined), each(100, "i"))).verdict).toBe("pass");
  });
});
