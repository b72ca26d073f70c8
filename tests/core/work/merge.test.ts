import fc from "fast-check";
import { expect, test } from "vitest";
import {
  batchOf,
  EMPTY_LEDGER,
  receive,
  unsentIn,
  WORK_LIMITS,
  withoutMissing,
} from "../../../src/core/work/ledger.ts";
import { mergeWork } from "../../../src/core/work/merge.ts";
import { MAX_VERSIONS, withinCaps } from "../../../src/core/work/versions.ts";

const [DRAFT, HISTORY, PASS] = ["draft", "history", "pass"].map((kind) => `${kind}:lesson:guess/hint`);
const [BUGS, SHELL] = ["activity:bugs:guess/a", "activity:shell:guess/b"];
const YEAR = 365 * 86_400_000;
const NOW = 50 * YEAR;
const version = (source, more = {}) => ({ source, at: NOW, reason: "checked", ...more });
const versions = (name, length) => Array.from({ length }, (_, index) => version(`${name}${index}`));
const sourcesOf = (history = []) => history.map(({ source }) => source);

/** Merges `changes`, made without sight of `held`, and gives all the values after it. */
function collide(held, changes, { heldAt = NOW - 1000, sender = NOW } = {}) {
  const merged = mergeWork(
    new Map(Object.entries(held).map(([key, value]) => [key, { value, revision: 2, at: heldAt }])),
    Object.entries(changes).map(([key, value]) => ({ key, value, revision: 1 })),
    { sender, holder: NOW },
  );
  return { ...held, ...Object.fromEntries([...merged].map(([key, { value }]) => [key, value])) };
}

test.for([0, YEAR, -YEAR])("the later edit is shown and the other kept, with a clock %i ms out", (skew) => {
  const held = { [DRAFT]: { source: "here", at: NOW - 1000, writer: "a" } };
  for (const [age, shown, kept] of [
    [500, "there", "here"],
    [5000, "here", "there"],
  ]) {
    const draft = { source: "there", at: NOW + skew - age, writer: "b" };
    const after = collide(held, { [DRAFT]: draft }, { sender: NOW + skew });
    expect(after[DRAFT].source).toBe(shown);
    expect(after[HISTORY]).toMatchObject([{ source: kept, merged: true }]);
  }
});

test("two full histories each keep their newest, and later work never pushes out a merged version", () => {
  const long = "x".repeat(90_000);
  const after = collide(
    { [HISTORY]: versions("a", MAX_VERSIONS), [DRAFT]: { source: long, at: 0, writer: "a" } },
    { [HISTORY]: versions("b", MAX_VERSIONS), [DRAFT]: { source: "new", at: NOW, writer: "b" } },
  );
  expect(sourcesOf(after[HISTORY]).sort()).toEqual(
    [long, ...sourcesOf([...versions("a", 15), ...versions("b", 15)])].sort(),
  );
  expect(sourcesOf(withinCaps([...versions("c", 100), ...after[HISTORY]]))).toEqual([
    ...sourcesOf(versions("c", MAX_VERSIONS)),
    long,
  ]);
});

test("a pass, a finished activity and a shown hint are never undone", () => {
  const hints = { hints: 1, stage: "solution", placed: [] };
  const held = {
    [PASS]: "first",
    "pass:lesson:b": "kept",
    "activity:predict:a": { done: true },
    "hints:lesson:a": hints,
  };
  expect(
    collide(held, {
      [PASS]: "second",
      "pass:lesson:b": false,
      "activity:predict:a": { done: false },
      "hints:lesson:a": { hints: 3, stage: "hints", placed: [] },
    }),
  ).toMatchObject({
    ...held,
    [PASS]: "second",
    [HISTORY]: [{ source: "first", reason: "passed" }],
    "hints:lesson:a": { ...hints, hints: 3 },
  });
});

test("a plan goes the way that its code went, and the other is kept as comments", () => {
  const plan = (text) => ({ plan: { sentence: "A game", steps: [{ depth: 1, text, ideas: ["a loop"] }] } });
  const after = collide(
    { "outline:own": plan("Newer"), "draft:outline:own": { source: "newer", at: NOW, writer: "a" } },
    { "outline:own": plan("Older"), "draft:outline:own": { source: "older", at: 0, writer: "b" } },
  );
  expect(after["outline:own"]).toEqual(plan("Newer"));
  expect(sourcesOf(after["history:outline:own"])).toEqual([
    "// Plan: A game\n//   - Older\n//     (a loop)\n",
    "older",
  ]);
});

const hunt = (calls, typed = [], done = false) => ({
  typed,
  cases: calls.map((call) => ({ call, expected: "1", caught: [] })),
  done,
});

test("Catch the bugs keeps the tests of both computers, finished or not", () => {
  const key = "activity:bugs:a/b";
  const held = { [key]: hunt(["f(1)", "f(2)"], ["7", "tr"], true) };
  expect(collide(held, { [key]: hunt(["f(1)", "f(3)"]) })).toEqual({
    [key]: hunt(["f(1)", "f(2)", "f(3)"], ["7", "tr"], true),
  });
  expect(Object.keys(collide(held, { [key]: hunt([], ["7", "true"]) }))).toEqual([key]);
  expect(collide(held, { [key]: hunt([], ["8", ""]) })).toMatchObject({
    [key]: { typed: ["8", ""] },
    [`history:${key}`]: [{ source: "// An unfinished test:\n// 7\n// tr\n", merged: true }],
  });
});

test("a shell keeps the lines of both computers, runs one's, and repeats none when it is sent again", () => {
  const key = "activity:shell:a/b";
  const shell = (seed, ...sources) => ({
    [key]: { seed, lines: sources.map((source) => ({ source, error: "" })), done: false },
  });
  const shown = (work) => work[key].lines.map(({ source, error }) => (error ? `(${source})` : source));
  const once = collide(shell(1, "let x", "const x = 1"), shell(2, "let x", "x = 2"));
  expect([once[key].seed, ...shown(once)]).toEqual([2, "let x", "(const x = 1)", "x = 2"]);
  expect(shown(collide(once, shell(2, "let x", "x = 2", "x = 2")))).toEqual([...shown(once), "x = 2"]);
  expect(collide(once, shell(3))).toEqual(once);
});

test("the prediction that gives way goes into its scratchpad's history", () => {
  const [key, history] = ["activity:predict:a/b", "history:scratch:predict-a/b"];
  const guess = (prediction, done = false) => ({ [key]: { prediction, revealed: done, done } });
  const after = collide({ ...guess("1", true), [history]: [version("code")] }, guess("2\n3"));
  expect(after).toMatchObject(guess("1", true));
  expect(sourcesOf(after[history])).toEqual(["// Your prediction:\n// 2\n// 3\n", "code"]);
  expect(collide(guess("1"), guess(""))).toEqual(guess("1"));
  expect(collide(guess("1"), guess("12"))).toEqual(guess("12"));
});

test("a batch keeps to a request's limits, and passes over what can never be sent", () => {
  const change = (key, size) => ({ key, value: "x".repeat(size), revision: 0 });
  const half = WORK_LIMITS.requestCharacters / 2;
  const changes = [
    change("a", 3 * half),
    change("b", half),
    change("c", half),
    change("d\0", 1),
    change("e", 1),
  ];
  expect(batchOf(changes).map(({ key }) => key)).toEqual(["b", "e"]);
  expect(batchOf(Array(500).fill(change("a", 1)))).toHaveLength(WORK_LIMITS.requestKeys);
});

/** Three computers and a server. Requests and replies wait in `wire`, to arrive in any order or not at all. */
function world(skews) {
  const held = new Map();
  let [revision, time, made] = [0, NOW, 0];
  const wire = [];
  /** Each text that nobody has knowingly typed over. */
  const tips = new Set();
  const answers = [];
  const computers = skews.map((skew, index) => ({
    skew,
    records: {},
    ledger: EMPTY_LEDGER,
    writer: `w${index}`,
  }));

  function serve({ since, now, changes }) {
    revision++;
    for (const [key, dated] of mergeWork(held, changes, { sender: now, holder: time }))
      held.set(key, { ...dated, revision });
    const records = [...held]
      .filter(([key, one]) => one.revision > since || changes.some((change) => change.key === key))
      .map(([key, one]) => ({ key, value: one.value, revision: one.revision }));
    return { revision, records };
  }

  const acts = {
    type(computer) {
      tips.delete(computer.records[DRAFT]?.source);
      const source = `text ${made++}`;
      computer.records[DRAFT] = { source, at: ++time + computer.skew, writer: computer.writer };
      tips.add(source);
    },
    /** Enough Checks to fill the history. */
    check(computer) {
      const history = [...versions(`check ${made++} `, MAX_VERSIONS), ...(computer.records[HISTORY] ?? [])];
      computer.records[HISTORY] = withinCaps(history);
      computer.records[PASS] = history[0].source;
    },
    answer(computer) {
      const { cases = [] } = computer.records[BUGS] ?? {};
      const { lines = [] } = computer.records[SHELL] ?? {};
      const text = `f(${answers.length})`;
      answers.push(text);
      computer.records[BUGS] = hunt([...cases.map(({ call }) => call), text]);
      computer.records[SHELL] = { seed: 1, lines: [...lines, { source: text, error: "" }], done: false };
    },
    reload(computer) {
      computer.writer = `w${3 + made++}`;
    },
    send(computer) {
      computer.ledger = withoutMissing(computer.ledger, computer.records);
      const changes = batchOf(unsentIn(computer.records, computer.ledger));
      const request = { since: computer.ledger.since, now: time + computer.skew, changes };
      wire.push(() => {
        const reply = serve(request);
        wire.push(() => {
          const { writes, ledger } = receive(computer.records, computer.ledger, request, reply);
          Object.assign(computer.records, writes);
          computer.ledger = ledger;
        });
      });
    },
    deliver: (_, pick) => wire.splice(pick % (wire.length || 1), 1)[0]?.(),
    lose: (_, pick) => wire.splice(pick % (wire.length || 1), 1),
    /** Keys that the server has go from the browser. */
    wipe(computer) {
      if (unsentIn(computer.records, computer.ledger).length > 0) return;
      computer.records = {};
      computer.ledger = withoutMissing(computer.ledger, {});
      acts.reload(computer);
    },
  };

  function settle() {
    for (const computer of [...computers, ...computers, ...computers]) {
      acts.send(computer);
      while (wire.length > 0) wire.shift()();
    }
  }
  return { computers, acts, settle, tips, answers };
}

test("whatever the network and the clocks do, the computers agree in the end and no edit is dropped", () => {
  const act = fc.constantFrom(
    "type",
    "type",
    "check",
    "answer",
    "reload",
    "send",
    "send",
    "deliver",
    "deliver",
    "deliver",
    "lose",
    "wipe",
  );
  const steps = fc.array(fc.tuple(act, fc.nat(2), fc.nat(5)), { minLength: 10, maxLength: 70, size: "max" });
  const skews = fc.array(fc.constantFrom(0, YEAR, -YEAR), { minLength: 3, maxLength: 3 });
  let merges = 0;
  fc.assert(
    fc.property(skews, steps, (skews, steps) => {
      const { computers, acts, settle, tips, answers } = world(skews);
      for (const [name, who, pick] of steps) acts[name](computers[who], pick);
      settle();
      const [{ records }] = computers;
      for (const computer of computers) {
        expect(computer.records).toEqual(records);
        expect(unsentIn(computer.records, computer.ledger)).toEqual([]);
      }
      expect([records[DRAFT]?.source, ...sourcesOf(records[HISTORY])]).toEqual(
        expect.arrayContaining([...tips]),
      );
      answers.sort();
      expect((records[BUGS]?.cases ?? []).map(({ call }) => call).sort()).toEqual(answers);
      expect(sourcesOf(records[SHELL]?.lines).sort()).toEqual(answers);
      expect(PASS in records).toBe(steps.some(([name]) => name === "check"));
      if (tips.size > 1) merges++;
    }),
    { seed: 8, numRuns: 1000 },
  );
  expect(merges).toBeGreaterThan(500);
});
