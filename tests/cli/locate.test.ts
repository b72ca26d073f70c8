import { expect, test } from "vitest";
import { NOTHING_FOUND } from "../../src/core/repair/place.ts";
import { ASK } from "../../src/core/repair/questions.ts";
import { scratch } from "../support/command.ts";
import { fare, INSTRUCTOR_FOLDER, SHORT_RIDES_ONLY } from "../support/instructorFolder.ts";

const SLIP =
  "function getTotal(bags: number[]): number {\n  let sum = 1;\n  for (const bag of bags) sum += bag;\n  return sum;\n}\n";
const PLACE = { line: 2, message: ASK.start("sum") };
const labOf = (hints: boolean) =>
  `title: Sums\nhints: ${hints}\nexercises: [{ id: basics/total, points: 1 }]\n`;
const placesIn = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).places);

test("--locate adds places to the JSON and the text, and changes nothing else", () => {
  const { stepwise } = scratch({
    "slip.ts": SLIP,
    "far.ts": "function getTotal() {}",
    "broken.ts": "function (",
  });
  const check = (...args) => stepwise(["check", "basics/total", ...args]);
  const located = check("slip.ts", "far.ts", "broken.ts", "--json", "--locate");
  expect(located.status).toBe(1);
  expect(placesIn(located)).toEqual([[PLACE], [], []]);
  const { places: _, ...rest } = JSON.parse(located.stdout.split("\n")[0]);
  expect(JSON.parse(check("slip.ts", "--json").stdout)).toEqual(rest);

  const [slip, far, broken] = check("slip.ts", "far.ts", "broken.ts", "--locate").stdout.split(/^(?=\w)/m);
  expect(slip).toContain(`Look at line 2: ${PLACE.message}`);
  expect(far).toContain(NOTHING_FOUND);
  expect(broken).not.toContain(NOTHING_FOUND);
});

test.for([true, false])("a lab's folder gives places only if it has hints: %s", (hints) => {
  const { stepwise } = scratch({ "lab.yaml": labOf(hints), "basics-total.ts": SLIP });
  const expected = hints ? [PLACE] : [];
  const whole = stepwise(["check", "--json", "--locate"]);
  const one = stepwise(["check", "basics/total", "basics-total.ts", "--json", "--locate"]);
  expect(JSON.parse(whole.stdout).exercises[0].places).toEqual(expected);
  expect(placesIn(one)).toEqual([expected]);
  for (const { stderr } of [whole, one]) expect(stderr.includes("hints turned off")).toBe(!hints);
});

test("a slip that only a private test finds has no place, and does not hide another", () => {
  const both = fare("return stops > 1000 ? 0 : stops * 30 - 100;");
  const { stepwise } = scratch({ ...INSTRUCTOR_FOLDER, "private.ts": SHORT_RIDES_ONLY, "both.ts": both });
  const checked = stepwise([
    "check",
    "bus/fare",
    "private.ts",
    "both.ts",
    "--json",
    "--locate",
    "--exercises",
    "mine",
    "--private",
    "mine/private",
  ]);
  expect(JSON.parse(checked.stdout.split("\n")[0]).verdict).toBe("fail");
  expect(placesIn(checked)).toEqual([[], [{ line: 2, message: ASK.calculation }]]);
});
