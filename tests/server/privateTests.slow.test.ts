import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { markOf } from "../../src/core/grading/marks.ts";
import { assigned } from "../support/assignments.ts";
import { refusal, useClassroom } from "../support/classroom.ts";
import { SECRET, SMALL_TWICE, TEACHERS_FILE, TWICE_TESTS } from "../support/inlineLab.ts";
import { ADDED_LAB, INSTRUCTOR_FOLDER, SECRETS, SHORT_RIDES_ONLY } from "../support/instructorFolder.ts";
import { findMarkers } from "../support/secrets.ts";

const folder = mkdtempSync(join(tmpdir(), "stepwise-private-"));
for (const [path, text] of Object.entries(INSTRUCTOR_FOLDER)) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}
const PUBLIC_ONLY = ["--workers", "1", "--exercises", join(folder, "mine")];
const classroom = useClassroom([...PUBLIC_ONLY, "--private", join(folder, "mine/private")]);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** Each passes the public tests, and tries to carry a private input out in its output or its error. */
const WORK = {
  "bus/fare": SHORT_RIDES_ONLY,
  "bus/gate":
    'const a = prompt("Ticket?");\nif (Number(a) > 9) throw new Error(a);\nconsole.log(a === "yes" ? "Come in" : "Stay out");',
  "own/same":
    "function same(n: number): number { console.log(n); if (n > 1) throw new Error(String(n)); return n; }",
};

test("private tests count, no student is shown one, and a restart without them changes no mark unasked", async () => {
  const { students, handIn, at, instructor, allGraded, results } = await assigned(classroom, ADDED_LAB);
  const [ada, bo] = students;
  const receipt = await handIn(ada, WORK);
  for (const [exercise, source] of Object.entries(WORK))
    await ada.call("POST my/assignments/:assignment/attempts", at, { exercise, source });
  const manual = { points: {}, comment: "Kept until the release" };
  await instructor.call(
    "PATCH assignments/:assignment/students/:student",
    { ...at, student: ada.id },
    { manual },
  );
  await allGraded();
  await expect
    .poll(async () =>
      Object.values((await instructor.call("GET assignments/:assignment/live", at)).students[0].cells),
    )
    .toMatchObject(Array(3).fill({ state: "passed" }));

  async function allThatAdaCanSee() {
    const paths = ["", "/:assignment", "/:assignment/hand-ins/:handIn", "/:assignment/feedback"];
    const replies = paths.map((path) => ada.send(`GET my/assignments${path}`, { ...at, handIn: receipt.id }));
    return (await Promise.all(replies.map(async (reply) => (await reply).text()))).join("\n");
  }
  const before = await allThatAdaCanSee();
  expect(before).not.toMatch(/"(mark|total|score|verdict|solution)"|Kept until/);
  await instructor.call("PATCH assignments/:assignment", at, { released: true });
  const after = await allThatAdaCanSee();
  expect(after).toMatch(/"total":.*Kept until the release.*Private test 1/s);
  expect(findMarkers({ receipt: JSON.stringify(receipt), before, after }, SECRETS)).toEqual({});
  expect((await bo.call("GET my/assignments/:assignment", at)).mark).toBeUndefined();
  expect(await refusal(bo.call("GET my/assignments/:assignment/feedback", at))).toMatch(/no hand-in/);

  async function adasRow() {
    await allGraded();
    const all = (await results()).results;
    const [row] = all.students.filter(({ student }) => student.key === ada.id);
    return { ...row, ...markOf(all.lab, row) };
  }
  const row = await adasRow();
  expect(Object.values(row.work).map(({ report }) => report.verdict)).toEqual(["fail", "fail", "fail"]);
  expect(Object.keys(findMarkers({ staff: JSON.stringify(row) }, SECRETS))).toEqual(
    expect.arrayContaining(["privateFareText", "privateGateText", "privateCaseText"]),
  );
  await instructor.call("PATCH assignments/:assignment", at, { released: false });
  expect(await allThatAdaCanSee()).toBe(before);

  await classroom.restart("SIGTERM", PUBLIC_ONLY);
  expect(await adasRow()).toMatchObject({
    total: row.total,
    remarks: [expect.stringContaining("other tests")],
  });
  expect(await refusal(instructor.call("POST assignments/:assignment/regrade", at))).toMatch(
    /^400 .*bus\/fare.*--private/,
  );
  await instructor.call("PATCH assignments/:assignment", at, {
    file: { fileName: "bus.yaml", text: ADDED_LAB },
  });
  const points = { "bus/fare": 4, "bus/gate": 3, "own/same": 0.5 };
  expect(await adasRow()).toMatchObject({ points, remarks: [] });

  // Without the folder, earlier marks stand, and new work is a fault and no zero.
  await classroom.restart("SIGTERM", ["--workers", "1"]);
  expect((await adasRow()).total).toBe(7.5);
  await handIn(ada, WORK);
  expect(await adasRow()).toMatchObject({
    total: undefined,
    remarks: [expect.stringContaining("no exercise called bus/fare"), expect.stringContaining("released")],
  });
});

test("they join an exercise that was written in the browser too", async () => {
  mkdirSync(join(folder, "more/own"), { recursive: true });
  writeFileSync(join(folder, "more/own/twice.ts"), TWICE_TESTS);
  await classroom.restart("SIGTERM", ["--workers", "1", "--private", join(folder, "more")]);
  const { students, handIn, at, instructor, allGraded } = await assigned(classroom, TEACHERS_FILE);
  const [ada] = students;
  await handIn(ada, { "own/twice": SMALL_TWICE });
  await ada.call("POST my/assignments/:assignment/attempts", at, {
    exercise: "own/twice",
    source: SMALL_TWICE,
  });
  await allGraded();
  await expect
    .poll(async () => (await instructor.call("GET assignments/:assignment/live", at)).students[0].cells)
    .toMatchObject({ "own/twice": { state: "passed" } });
  await instructor.call("PATCH assignments/:assignment", at, { released: true });
  const own = await ada.call("GET my/assignments/:assignment", at);
  expect(own.mark?.total).toBe(3.2);
  const feedback = await (await ada.send("GET my/assignments/:assignment/feedback", at)).text();
  expect(feedback).toContain("Private test 2");
  expect(JSON.stringify(own) + feedback).not.toMatch(SECRET);

  await classroom.restart("SIGTERM", ["--workers", "1"]);
  expect(await refusal(instructor.call("POST assignments/:assignment/regrade", at))).toMatch(
    /^400 .*own\/twice.*--private/,
  );
});
