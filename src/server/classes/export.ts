/** All that a class has, as files that the rest of Stepwise reads. */

import { csvText } from "../../core/base/csv.ts";
import { ENGINE_VERSION } from "../../core/base/version.ts";
import { slugOf } from "../../core/base/words.ts";
import { withInlinePacks } from "../../core/exercises/inline/pack.ts";
import { reportFiles } from "../../core/grading/reports/reportFiles.ts";
import { findSimilar } from "../../core/grading/similarity.ts";
import { writeHandIn } from "../../core/labs/handIn.ts";
import type { Receipt } from "../../core/protocol/shapes.ts";
import { workFileText } from "../../core/work/record.ts";
import { assignmentsOf } from "../assignments/assignment.ts";
import { receiptsOf } from "../assignments/receipts.ts";
import { assignmentResults } from "../assignments/results.ts";
import { type Assignment, type Database, now } from "../db/tables.ts";
import { Refused } from "../http/refusal.ts";
import { type Route, route, type Services } from "../http/route.ts";
import { membersOf } from "./detail.ts";
import { type Files, MOST_FILES, zipStream } from "./zipStream.ts";

/** By account id, in the roster's order. The number keeps names that differ only in punctuation apart. */
type Students = Map<string, { name: string; stem: string }>;

const stemOf = (name: string, index: number): string => `${index + 1}-${slugOf(name)}`;
const FILES_A_LAB = 5;

function standingOf({ counts, countsFor, isSetAside }: Partial<Receipt> = {}): string {
  if (isSetAside) return "Set aside";
  if (countsFor) return `Counts for ${countsFor.join(", ")}`;
  return counts ? "Counts" : "";
}

async function* handInFiles(
  db: Database,
  assignment: Assignment,
  lab: { id: string; title: string },
  students: Students,
): Files {
  const list = [["File", "Name", "Received (UTC)", "Receipt", "Standing", "Moved from"]];
  for (const [student, { name, stem }] of students) {
    const rows = await db
      .selectFrom("hand_ins")
      .select(["id", "received_at", "sent_by", "work"])
      .where("assignment_id", "=", assignment.id)
      .where("account_id", "=", student)
      .orderBy("received_at")
      .execute();
    const receipts = await receiptsOf(db, assignment, student);
    for (const [index, row] of rows.entries()) {
      const path = `hand-ins/${stem}/hand-in-${index + 1}.json`;
      const sender = row.sent_by === student ? "" : (students.get(row.sent_by)?.name ?? "A removed account");
      const standing = standingOf(receipts.find(({ id }) => id === row.id));
      list.push([path, name, row.received_at, row.id, standing, sender]);
      yield [path, writeHandIn({ lab, name, engine: ENGINE_VERSION, work: JSON.parse(row.work) }).text];
    }
  }
  yield ["hand-ins.csv", csvText(list)];
}

async function* labFiles({ db, catalogue }: Services, assignment: Assignment, students: Students): Files {
  const results = await assignmentResults({ db, catalogue }, assignment);
  yield ["lab.yaml", assignment.lab_file];
  yield* reportFiles(results, await findSimilar(results, withInlinePacks(results.lab, catalogue)));
  yield* handInFiles(db, assignment, results.lab, students);
}

/** As the site's own "Save to a file" writes it. */
async function* workFiles(db: Database, students: Students): Files {
  for (const [student, { stem }] of students) {
    const rows = await db
      .selectFrom("records")
      .select(["key", "value"])
      .where("account_id", "=", student)
      .execute();
    const records = Object.fromEntries(
      rows.map(({ key, value }) => [key, JSON.parse(value)]).filter(([, value]) => value !== null),
    );
    if (rows.length > 0) yield [`saved-work/${stem}.json`, workFileText(records, now())];
  }
}

async function classFiles(services: Services, classId: string): Promise<Files> {
  const { db } = services;
  const members = await membersOf(db, classId);
  const enrolled = members.filter(({ role }) => role === "student");
  const students: Students = new Map(
    enrolled.map(({ id, name }, index) => [id, { name, stem: stemOf(name, index) }]),
  );
  const assignments = await assignmentsOf(db, classId);
  const { handIns } = await db
    .selectFrom("hand_ins")
    .innerJoin("assignments", "assignments.id", "hand_ins.assignment_id")
    .select(({ fn }) => fn.countAll<number>().as("handIns"))
    .where("class_id", "=", classId)
    .executeTakeFirstOrThrow();
  if (handIns + (assignments.length + 1) * (students.size + FILES_A_LAB) > MOST_FILES)
    throw new Refused(
      413,
      `This class has more than the ${MOST_FILES} files that a zip can hold. Download each lab's results, or make a backup.`,
    );

  return (async function* (): Files {
    const roster = members.map(({ id, name, lmsId, role }) => [name, lmsId, role, students.get(id)?.stem]);
    yield ["roster.csv", csvText([["Name", "ID", "Role", "Files"], ...roster])];
    for (const [index, assignment] of assignments.entries()) {
      for await (const [path, text] of labFiles(services, assignment, students))
        yield [`labs/${stemOf(assignment.lab_id, index)}/${path}`, text];
    }
    yield* workFiles(db, students);
  })();
}

export const exportRoute: Route = route(
  "GET classes/:class/export",
  { access: "instructor", perMinute: 10 },
  async (call) => {
    const fileName = encodeURIComponent(`${slugOf(call.class.name)}-${now().slice(0, 10)}.zip`);
    return new Response(zipStream(await classFiles(call, call.classId)), {
      headers: {
        "Content-Type": "application/zip",
        "Content-Disposition": `attachment; filename*=UTF-8''${fileName}`,
      },
    });
  },
);
