import { z } from "zod";
import { MOST_FILE_BYTES } from "../../core/grading/intake/limits.ts";
import { feedbackPage } from "../../core/grading/reports/feedback.ts";
import { LAB_LIMITS } from "../../core/labs/labSchema.ts";
import { now } from "../db/tables.ts";
import { notFound, Refused } from "../http/refusal.ts";
import { type Route, route } from "../http/route.ts";
import { assignmentsOf } from "./assignment.ts";
import { storeAttempt, storeHandIn } from "./handIn.ts";
import { handedIn, receiptsOf } from "./receipts.ts";
import { releasedTo, studentAssignment } from "./studentView.ts";

const label = z.string().max(200);
const work = z
  .record(label, z.object({ source: z.string(), packHash: label }))
  .refine(
    (all) => Object.keys(all).length <= LAB_LIMITS.exercises,
    `A hand-in can have ${LAB_LIMITS.exercises} exercises at most.`,
  );

export const studentRoutes: Route[] = [
  route("GET my/assignments", { access: "student" }, async (call) => {
    const assignments = await assignmentsOf(call.db, call.classId);
    return Promise.all(assignments.map((assignment) => studentAssignment(call, assignment, call.account.id)));
  }),

  route("GET my/assignments/:assignment", { access: "student" }, (call) =>
    studentAssignment(call, call.assignment, call.account.id),
  ),

  route(
    "POST my/assignments/:assignment/attempts",
    {
      access: "student",
      body: z.object({ exercise: label, source: z.string() }),
      mostBytes: MOST_FILE_BYTES,
      perMinute: 60,
    },
    (call) =>
      storeAttempt(call, { assignment: call.assignment, student: call.account.id, at: now() }, call.body),
  ),

  route(
    "POST my/assignments/:assignment/hand-ins",
    {
      access: "student",
      body: z.object({ key: label.min(1), work }),
      mostBytes: MOST_FILE_BYTES,
      perMinute: 30,
    },
    async (call) => {
      const { db, assignment, account, body } = call;
      const id = await storeHandIn(call, { assignment, student: account.id, at: now() }, body);
      const receipts = await receiptsOf(db, assignment, account.id);
      return receipts.find((one) => one.id === id) ?? notFound("assignment");
    },
  ),

  route(
    "GET my/assignments/:assignment/hand-ins/:handIn",
    { access: "student" },
    async ({ db, assignment, account, params }) =>
      (await handedIn(db, assignment, account.id, params.handIn)) ?? notFound("hand-in"),
  ),

  route("GET my/assignments/:assignment/feedback", { access: "student" }, async (call) => {
    if (!call.assignment.released)
      throw new Refused(409, "Your instructor has not released the feedback yet.");
    const released = await releasedTo(call, call.assignment, call.account.id);
    if (!released)
      throw new Refused(409, "You have no hand-in to mark for this lab, so there is no feedback.");
    return { html: feedbackPage(released.results, released.result) };
  }),
];
