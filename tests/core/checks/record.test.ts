import { expect, test } from "vitest";
import { recordRun } from "../../../src/core/checks/record.ts";
import { Subject } from "../../../src/core/checks/subject.ts";
import { Session } from "../../../src/core/sandbox/session.ts";
import { loadTools } from "../../../src/node/tools.ts";

const { compile, sandbox } = await loadTools();
const { program } = await compile(`function add(list) {
  const word = prompt("Word?");
  if (word === "crash") missing();
  console.log("Added " + word);
  return list.push(word);
}`);
const record = (...answers) =>
  recordRun(new Subject(new Session(sandbox, program), "add"), answers, { args: [["a"]] });

test("a run is kept turn by turn, with its result and its arguments afterwards", () => {
  expect(record("b")).toMatchObject({
    turns: [
      { shown: "Word?", asks: true },
      { shown: "Added b", value: 2, args: [["a", "b"]] },
    ],
  });
  expect(record("b").stop).toBeUndefined();
});

test.each([
  [[], 1, /should ask nothing/],
  [["b", "c"], 2, /should have asked again/],
  [["crash"], 1, /stopped with an error. Line 3/],
])("with the answers %j, it keeps %i turns and why it stopped", (answers, count, reason) => {
  const { turns, stop } = record(...answers);
  expect(turns).toHaveLength(count);
  expect(stop.message).toMatch(reason);
});
