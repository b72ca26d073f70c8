import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Kysely, Migrator, PostgresDialect } from "kysely";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { markOf } from "../../src/core/grading/marks.ts";
import { ANY_EXERCISE, readLab } from "../../src/core/labs/labFile.ts";
import { assignmentResults } from "../../src/server/assignments/results.ts";
import * as first from "../../src/server/db/migrations/first.ts";
import { openStore } from "../../src/server/db/open.ts";
import { openSqlite } from "../../src/server/db/sqlite.ts";
import { labText, RIGHT, VOWEL, WRONG, workOf } from "../support/assignments.ts";
import { freshData, spawnClassroom } from "../support/classroom.ts";

const THEN = "2020-03-09T12:00:00.000Z";

async function emptyData() {
  const data = await freshData();
  onTestFinished(data.remove);
  mkdirSync(data.folder);
  return data;
}

/** The data's one assignment, and its rows by name. */
async function opened(data, backup?: string) {
  if (backup) expect(await spawnClassroom(data, ["restore", backup]).ended).toMatchObject({ status: 0 });
  const store = await openStore(data, "claim");
  try {
    const assignment = await store.db.selectFrom("assignments").selectAll().executeTakeFirstOrThrow();
    const results = await assignmentResults({ db: store.db, catalogue: new Map() }, assignment);
    const rows = results.students.map((row) => [row.student.name, { ...row, ...markOf(results.lab, row) }]);
    return { assignment, results, rows: Object.fromEntries(rows) };
  } finally {
    await store.close();
  }
}

interface Student {
  sources: string[];
  manual: object;
  /** The index of the hand-in that was marked. */
  marked?: number;
  atRegrade?: object;
}

/** A database with the first migration alone, whose lab went from 20 points to 50. */
async function versionOne(students: Record<string, Student>) {
  const data = await emptyData();
  const db = data.databaseUrl
    ? new Kysely({
        dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: data.databaseUrl }) }),
      })
    : openSqlite(join(data.folder, "classroom.db"));
  await new Migrator({ db, provider: { getMigrations: async () => ({ "0001": first }) } }).migrateToLatest();
  const add = (table: string, row: object) => db.insertInto(table).values(row).execute();
  const manualOf = (marks?: object) => ({ points: {}, comment: "Seen.", ...marks });
  const before = {
    lab: readLab(labText("", 20), "lab.yaml", ANY_EXERCISE),
    students: Object.entries(students).map(([key, one]) => ({
      student: { key },
      manual: manualOf(one.atRegrade),
    })),
  };
  await add("classes", { id: "c", name: "Class", code: "AAA", joinable: 1, created_at: THEN });
  await add("assignments", {
    ...{ id: "a", class_id: "c", lab_id: "vowels", released: 0, created_at: THEN },
    ...{ lab_file: labText("", 50), before_regrade: JSON.stringify(before) },
  });
  for (const [name, { sources, manual, marked }] of Object.entries(students)) {
    const owner = { assignment_id: "a", account_id: name };
    const account = { id: name, class_id: "c", name, login: name, teaches: 0, work_revision: 0 };
    await add("accounts", { ...account, created_at: THEN });
    for (const [index, source] of sources.entries())
      await add("hand_ins", {
        ...{ ...owner, id: `${name} ${index}`, retry_key: `${index}`, round: 1, graded_round: 0 },
        ...{ priority: 0, starts: 0, work: JSON.stringify(workOf({ [VOWEL]: source })) },
        received_at: new Date(Date.parse(THEN) + index * 1000).toISOString(),
      });
    const marked_hand_in_id = marked === undefined ? null : `${name} ${marked}`;
    await add("markings", { ...owner, manual: JSON.stringify(manualOf(manual)), marked_hand_in_id });
  }
  await db.destroy();
  return data;
}

test("each stored mark gets the scale and the code that it was given for", async () => {
  const total = { total: 19 };
  const { rows, assignment } = await opened(
    await versionOne({
      beforeRegrade: { sources: [RIGHT], manual: total, marked: 0, atRegrade: total },
      changedSince: { sources: [RIGHT], manual: { total: 45 }, marked: 0, atRegrade: total },
      oneOfEach: {
        sources: [RIGHT],
        manual: { ...total, points: { [VOWEL]: 40 } },
        marked: 0,
        atRegrade: total,
      },
      otherCode: { sources: [WRONG, RIGHT], manual: total, marked: 0 },
      sameCode: { sources: Array(60).fill(RIGHT), manual: total, marked: 0 },
      beforeAnyCode: { sources: [RIGHT], manual: { total: 0 } },
      noCode: { sources: [], manual: { total: 0 } },
      tooHigh: { sources: [RIGHT], manual: { total: 59 }, marked: 0 },
      notInLab: { sources: [], manual: { points: { gone: 2 } } },
    }),
  );
  expect(rows).toMatchObject({
    beforeRegrade: { total: undefined, questions: [{ was: 20, scaled: 47.5, hasOtherWork: false }] },
    changedSince: { total: 45 },
    oneOfEach: { points: { [VOWEL]: 40 }, questions: [{ box: "*" }] },
    otherCode: { total: undefined, questions: [{ was: 50, hasOtherWork: true }] },
    sameCode: { total: 19, arrival: { instant: THEN } },
    beforeAnyCode: { total: undefined, questions: [{ hasOtherWork: true }] },
    noCode: { total: 0 },
    tooHigh: { total: undefined, questions: [{ points: 59, was: undefined }] },
    notInLab: { manual: { points: { gone: 2 }, comment: "Seen." } },
  });
  expect(assignment.first_released_at).toBeNull();
});

test("a version 1 backup is restored whole, and its release is dated from the migration", async () => {
  const start = new Date().toISOString();
  const { rows, results, assignment } = await opened(await emptyData(), "tests/samples/classroom-v1.db");
  const ada = rows["Ada Lovelace"];
  expect(ada).toMatchObject({ total: 4, manual: { comment: "Version 1" }, extendedTo: "2099-01-01T12:00" });
  expect(results.extensions).toEqual([
    { student: "Ada Lovelace", key: ada.student.key, at: "2099-01-01T12:00" },
  ]);
  expect(assignment.first_released_at >= start).toBe(true);
});

test("a version 2 backup is restored whole", async () => {
  const { rows, results } = await opened(await emptyData(), "tests/samples/classroom-v2.db");
  expect(rows).toMatchObject({
    "Ada Lovelace": {
      total: undefined,
      questions: [{ points: 19, was: 20 }],
      manual: { comment: "Version 2" },
    },
    "Bo Chen": {
      total: 50,
      extendedTo: "2099-01-02T12:00",
      remarks: expect.arrayContaining([
        "1 hand-in was moved here from Ada Lovelace.",
        "1 hand-in is set aside.",
        "This work was handed in after feedback was first released.",
      ]),
    },
  });
  expect(results.extensions.map(({ from }) => from)).toEqual([undefined, "extensions.csv"]);
});
