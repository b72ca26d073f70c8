import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { faultReport } from "../../../src/core/checks/report.ts";
import { holdersOf } from "../../../src/core/grading/extensionList.ts";
import { readExtensions } from "../../../src/core/grading/extensions.ts";
import { latenessOf } from "../../../src/core/grading/lateness.ts";
import { exercisePoints, markOf } from "../../../src/core/grading/marks.ts";
import type { EvaluationSummary, StudentResult } from "../../../src/core/grading/results.ts";
import { dueInstant, dueInWords } from "../../../src/core/labs/deadline.ts";
import type { Lab } from "../../../src/core/labs/lab.ts";
import { howMarked } from "../../../src/core/labs/points.ts";

const zone = "America/New_York";
const exercise = { id: "a/b", points: 10 };
const lab: Lab = {
  version: 1,
  id: "lab",
  title: "Lab",
  instructions: "",
  lessons: [],
  hints: true,
  style: 20,
  types: 10,
  exercises: [exercise, { id: "a/c", points: 5 }],
  // The clocks go back at 02:00 the next morning.
  due: { at: "2026-10-31T23:59", zone },
  late: { percentPerDay: 10, mostDays: 3, graceMinutes: 0 },
};
const time = (at: string) => ({ kind: "time", at }) as const;

function evaluation(score: number, rules: string[] = [], typeErrors = 0): EvaluationSummary {
  return {
    report: { exercise: "a/b", verdict: score === 1 ? "pass" : "fail", score, tests: [], notes: [] },
    style: rules.map((rule) => ({ rule, line: 1, message: "" })),
    typeErrors: Array(typeErrors).fill({ line: 1, message: "" }),
  };
}

function mark(changes: Partial<StudentResult>, found = evaluation(1)) {
  const work = { "a/b": { file: "b.ts", source: "", ...found } };
  const manual = { points: {}, comment: "" };
  return markOf(lab, {
    student: { key: "1", name: "Nia" },
    arrival: { kind: "unknown" },
    work,
    remarks: [],
    manual,
    ...changes,
  });
}

describe("marks", () => {
  test.each([
    [undefined, 0],
    [evaluation(0), 0],
    [evaluation(1), 10],
    [evaluation(1 / 3), 3.33],
    [evaluation(1, ["a", "a", "a"]), 9.5],
    [evaluation(1, [..."abcdef"]), 8],
    [evaluation(0.5, ["a", "b"], 2), 4],
  ])("are points times score, less style and types (%#)", (found, points) => {
    expect(exercisePoints(lab, exercise, found)).toBe(points);
  });

  test("wait for a manual mark after a fault", () => {
    const fault = { ...evaluation(0), report: faultReport("a/b", "") };
    expect(mark({}, fault)).toMatchObject({
      points: { "a/b": undefined, "a/c": 0 },
      total: undefined,
      outOf: 15,
    });
    expect(mark({ manual: { points: { "a/b": 0 }, comment: "" } }, fault).total).toBe(0);
    const manual = { points: {}, total: 12, comment: "" };
    expect(mark({ manual, arrival: time("2026-11-02T12:00:00") }, fault)).toMatchObject({
      total: 12,
      penalty: 0,
    });
  });

  test.each([
    [time("2026-10-31T23:59:59"), "on-time", 10],
    [time("2026-11-01T00:00:00"), "late", 9],
    [time("2026-11-01T23:59:00"), "late", 9],
    [time("2026-11-02T00:00:00"), "late", 8],
    [time("2026-11-03T23:59:00"), "late", 7],
    [time("2026-11-04T00:00:00"), "late", 0],
    [time("2026-13-45T00:00:00"), "unknown", 10],
    [{ kind: "flag", late: true } as const, "late", 10],
    [{ kind: "flag", late: false } as const, "on-time", 10],
    [{ kind: "unknown" } as const, "unknown", 10],
  ])("for %j are %s, and %d", (arrival, kind, total) => {
    expect(mark({ arrival })).toMatchObject({ lateness: { kind }, earned: 10, penalty: 10 - total, total });
  });

  test("are explained", () => {
    expect(howMarked(lab).join(" ")).toMatch(/15 points.*20%.*style.*10%.*type errors.*10%.*3 days/);
  });
});

describe("lateness", () => {
  const dueAt = (at: string) => ({ ...lab, due: { at, zone } });

  test("counts from one instant", () => {
    expect(dueInstant(lab)).toBe(Date.parse("2026-11-01T03:59Z"));
    expect(dueInWords({ at: "2026-10-31T23:59", zone })).toBe(
      "Saturday 31 October 2026 at 23:59 (America/New_York)",
    );
    expect(latenessOf({ ...lab, due: undefined }, { kind: "unknown" }).kind).toBe("none");
  });

  test("ends a day after 23 hours when the clocks go forward", () => {
    expect(latenessOf(dueAt("2026-03-07T12:00"), time("2026-03-08T12:30:00")).days).toBe(2);
  });

  test("is unknown in a repeated hour, where that matters", () => {
    expect(latenessOf(dueAt("2026-11-01T01:30"), time("2026-11-01T01:45:00")).kind).toBe("unknown");
    expect(latenessOf(lab, time("2026-11-01T01:45:00")).days).toBe(1);
  });

  test("allows grace and extensions", () => {
    const kind = { ...lab, late: { percentPerDay: 10, graceMinutes: 15 } };
    expect(latenessOf(kind, time("2026-11-01T00:14:30")).kind).toBe("on-time");
    expect(latenessOf(kind, time("2026-11-01T00:15:00")).days).toBe(1);
    expect(latenessOf(lab, time("2026-11-06T09:00:00"), "2026-11-05T23:59").days).toBe(1);
    expect(latenessOf(lab, time("2026-10-31T09:00:00"), "2025-11-05T23:59").kind).toBe("on-time");
    expect(latenessOf(lab, { kind: "flag", late: true }, "2026-11-05T23:59").kind).toBe("unknown");
  });
});

describe("extensions", () => {
  const extensions = [
    { student: "5512", at: "2026-11-05T23:59" },
    { student: "Okafor, Zoë", at: "2026-11-16T09:00" },
  ];

  test.each([
    ["e.csv", readFileSync("tests/samples/extensions-v1.csv", "utf8")],
    [
      "e.csv",
      "\uFEFFsep=;\r\nLab 6;\r\nDue date;Student\r\n2026/11/05;5512\r\n;\r\n11/16/2026 9:00 AM;Okafor, Zoë\r\n",
    ],
    ["e.csv", "```csv\nstudent\tdue\n5512\t5 Nov 2026\nOkafor, Zoë\tNovember 16, 2026 9:00 am\n```\n"],
    ["e.yaml", "5512: 2026-11-05\nOkafor, Zoë: 2026-11-16 09:00"],
    ["e.yml", "- { student: 5512, due: 2026-11-05 }\n- student: Okafor, Zoë\n  due: 2026-11-16T09:00"],
  ])("are read from %s (%#)", (fileName, text) => {
    expect(readExtensions(text, fileName)).toEqual(extensions);
  });

  test.each([
    ["5512,2026-11-05", /e.csv:1: .*headings/],
    ["student,due\n1,11/5/2026", /e.csv:2: .*day or the month first/],
    ["student,due\n1,", /e.csv:2: 1 has no due time/],
    ["student,due\nNia,2026-11-05\nnia,2026-11-06", /e.csv:3: .*already.*e.csv:2/],
  ])("are refused in %j", (text, message) => {
    expect(() => readExtensions(text, "e.csv")).toThrow(message);
  });

  test("go by the LMS's id or name, not by a typed name", () => {
    const find = (student: object) => {
      const row = { student: { key: "k", name: "Someone", ...student } };
      return [...holdersOf(extensions, [row])].find(([, rows]) => rows.length > 0)?.[0];
    };
    expect(find({ lmsId: "5512", name: "Zoë Okafor" })).toBe(extensions[0]);
    expect(find({ name: "okaforzoe" })).toBe(extensions[1]);
    expect(find({ name: "Zoë Okafor" })).toBe(extensions[1]);
    expect(find({ lmsId: "551", typedName: "Zoë Okafor" })).toBeUndefined();
  });
});
