import { z } from "zod";
import { now } from "../db/tables.ts";
import { labIn } from "../grading/storedLab.ts";
import { type Route, route } from "../http/route.ts";
import { progressOf, summaryOf } from "./assignment.ts";
import { draftsOf, liveGrid } from "./live.ts";
import { mark } from "./marking.ts";
import { handInsOf, markingsOf } from "./receipts.ts";
import { regradeChanges } from "./regrade.ts";
import { assignmentResults } from "./results.ts";

import { stampOf } from "./stamp.ts";

const MOST = { points: 1_000_000, comment: 20_000 };
const RANGE = `A mark must be a number from 0 to ${MOST.points}.`;
const points = z.number(RANGE).min(0, RANGE).max(MOST.points, RANGE);
const comment = z.string().max(MOST.comment, `A comment can have ${MOST.comment} characters at most.`);
const marking = z.object({
  manual: z
    .object({
      points: z.record(z.string().max(200), points),
      total: points.optional(),
      comment,
    })
    .optional(),
  edit: z
    .object({
      points: z.record(z.string().max(200), points.nullable()).optional(),
      total: points.nullish(),
      comment: comment.optional(),
    })
    .optional(),
  extendedTo: z.string().max(100).nullish(),
  handIn: z.string().min(1).max(100).nullish(),
});

export const staffRoutes: Route[] = [
  route("GET assignments/:assignment", { access: "staff" }, async ({ assignment, classId }) => ({
    ...summaryOf(assignment),
    classId,
    lab: labIn(assignment),
  })),

  route("GET assignments/:assignment/live", { access: "staff" }, ({ db, assignment }) =>
    liveGrid(db, assignment, now()),
  ),

  route(
    "GET assignments/:assignment/students/:student",
    { access: "staff" },
    async ({ db, assignment, student }) => ({
      drafts: await draftsOf(db, assignment, student.id),
      handIns: await handInsOf(db, assignment, student.id),
      extendedTo: (await markingsOf(db, assignment, student.id))[0]?.extended_to ?? undefined,
    }),
  ),

  route(
    "PATCH assignments/:assignment/students/:student",
    { access: "staff", body: marking, mostBytes: 200_000 },
    ({ db, assignment, student, body }) => mark(db, assignment, student.id, body),
  ),

  route("GET assignments/:assignment/results", { access: "staff" }, async (call) => {
    const { db, assignment } = call;
    // Counted first, so that a page never sees "none waiting" beside rows from before they were graded.
    const { waiting } = await progressOf(db, assignment);
    const results = await assignmentResults(call, assignment);
    return { results, waiting, changes: await regradeChanges(db, assignment, results) };
  }),

  route("GET assignments/:assignment/stamp", { access: "staff" }, async ({ db, assignment }) => ({
    stamp: await stampOf(db, assignment),
  })),

  route("GET assignments/:assignment/progress", { access: "staff" }, ({ db, assignment }) =>
    progressOf(db, assignment),
  ),
];
