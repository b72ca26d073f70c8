import fc from "fast-check";
import { expect, test } from "vitest";
import { readLiteral } from "../../../src/core/checks/cases/literal.ts";
import { CELL_COUNT } from "../../../src/core/sandbox/cells.ts";
import { Session } from "../../../src/core/sandbox/session.ts";
import { asCode } from "../../../src/core/sandbox/values.ts";
import { loadTools } from "../../../src/node/tools.ts";
import { compiled } from "../../support/programs.ts";

async function caller(source: string) {
  const session = new Session((await loadTools()).sandbox, await compiled(source));
  return (...args) => session.call({ name: "f", args }, { chance: { seed: 1 } });
}

test("values come back as they went, whether or not they fit the cells", async () => {
  const call = await caller("const f = (...all: unknown[]) => all.at(-1);");
  const whole = fc.integer();
  const other = fc.constantFrom(
    2 ** 31,
    -(2 ** 31) - 1,
    0.5,
    Number.NaN,
    Infinity,
    "1",
    true,
    null,
    undefined,
    [1],
  );
  const list = fc.array(whole, { maxLength: CELL_COUNT + 2, size: "max" });
  const value = fc.oneof(whole, list, other, fc.array(fc.oneof(whole, other)));
  const comesBack = (args) => {
    const outcome = call(...args);
    expect([outcome.value, outcome.args]).toStrictEqual([args.at(-1), args]);
  };
  fc.assert(fc.property(fc.array(value, { maxLength: 3 }), comesBack), { seed: 1, numRuns: 500 });
  for (let length = CELL_COUNT - 6; length <= CELL_COUNT; length++) comesBack([Array(length).fill(-3), -1]);
});

test("any text crosses whole, as an argument and as a result", async () => {
  const call = await caller(
    "const f = (text: string, twice: boolean) => (twice ? text + text : text === '');",
  );
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("=", "\0", "\ud800", '="a"', "{}"));
  const comesBack = (given, twice) => {
    const { value, args } = call(given, twice);
    expect([value, args]).toStrictEqual([twice ? given + given : given === "", [given, twice]]);
  };
  fc.assert(fc.property(text, fc.boolean(), comesBack), { seed: 1, numRuns: 300 });
});

test.each([
  ["items.reverse();", undefined, [2, 1]],
  ["items[3] = 7;", undefined, [1, 2, undefined, 7]],
  ['items.push("3"); return -0;', 0, [1, 2, "3"]],
  ["items[0] = -0; return -0;", 0, [0, 2]],
  ["return items.pop()! / 4;", 0.5, [1]],
  ["Array.isArray = Reflect.apply = null as never; return 3;", 3, [1, 2]],
])("a call of { %s } shows its result and what it did to its argument", async (body, value, after) => {
  const outcome = (await caller(`function f(items: unknown[]) { ${body} }`))([1, 2]);
  expect([outcome.ending.kind, outcome.value, outcome.args]).toStrictEqual(["finished", value, [after]]);
});

test("a value that is written as code can be read back, whatever its keys", () => {
  const value = { "two words": 1, "007": 2, "": 3, plain: 4, 12: 5 };
  expect(readLiteral(asCode(value))).toEqual(value);
});
