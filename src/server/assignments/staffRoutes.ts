import { now } from "../db/tables.ts";
import { labIn } from "../grading/storedLab.ts";
import { type Route, route } from "../http/route.ts";
import { progressOf, summaryOf } from "./assignment.ts";
import { draftsOf, liveGrid } from "./live.ts";
import { markingRoutes } from "./markingRoutes.ts";
import { markingsOf } from "./markings.ts";
import { reviewedHandIns } from "./receipts.ts";
import { regradeChanges } from "./regradeChanges.ts";
import { assignmentResults } from "./results.ts";
import { stampOf } from "./stamp.ts";

export const staffRoutes: Route[] = [
  route("GET assignments/:assignment", { access: "staff" }, async ({ assignment, classId }) => ({
    ...summaryOf(assignment),
    classId,
    lab: labIn(assignment),
  })),

  route("GET assignments/:assignment/live", { access: "staff" }, ({ db, catalogue, assignment }) =>
    liveGrid({ db, catalogue }, assignment, now()),
  ),

  route(
    "GET assignments/:assignment/students/:student",
    { access: "staff" },
    async ({ db, catalogue, assignment, student }) => ({
      drafts: await draftsOf({ db, catalogue }, assignment, student.id),
      handIns: await reviewedHandIns(db, assignment, student.id),
      extendedTo: (await markingsOf(db, assignment, student.id))[0]?.extended_to ?? undefined,
    }),
  ),

  ...markingRoutes,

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
