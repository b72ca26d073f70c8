/** The staff's decisions: marks, comments, extensions, and whose a hand-in is. */
import { z } from "zod";
import { TOTAL } from "../../core/grading/manualMarks.ts";
import { CLASSROOM_LIMITS } from "../../core/grading/roster/limits.ts";
import { localTime } from "../../core/grading/submission.ts";
import { LAB_LIMITS } from "../../core/labs/labSchema.ts";
import { type Route, route } from "../http/route.ts";
import { changeHandIns } from "./changeHandIns.ts";
import { changeExtensions } from "./extensions.ts";
import { COMMENT_TOO_LONG, LONGEST_COMMENT, mark } from "./marking.ts";

const MOST_POINTS = 1_000_000;
const RANGE = `A mark must be a number from 0 to ${MOST_POINTS}.`;
const points = z.number(RANGE).min(0, RANGE).max(MOST_POINTS, RANGE);
const comment = z.string().max(LONGEST_COMMENT.joined, COMMENT_TOO_LONG);
const id = z.string().min(1).max(100);
const box = z.string().max(200);

/** A context that left out its own exercise would never be put in question. */
const givenFor = z
  .record(box, z.object({ outOf: z.number().min(0).optional(), work: z.record(box, z.string().max(40)) }))
  .refine(
    (all) =>
      Object.entries(all).every(([key, { work }]) => {
        const ids = Object.keys(work);
        return key === TOTAL ? ids.length <= LAB_LIMITS.exercises : ids.length === 1 && ids[0] === key;
      }),
    "A mark's context must name the exercises that the mark is for.",
  );

const marking = z.object({
  manual: z.object({ points: z.record(box, points), total: points.optional(), comment }).optional(),
  edit: z
    .object({
      points: z.record(box, points.nullable()).optional(),
      total: points.nullish(),
      givenFor: givenFor.optional(),
      comment: comment.optional(),
      commentWas: comment.optional(),
    })
    .optional(),
  extendedTo: z.string().max(100).nullish(),
  handIn: id.nullish(),
});

const handInChange = z
  .object({ handIns: z.array(id).min(1).optional(), to: id.optional(), isSetAside: z.boolean().optional() })
  .refine(
    ({ to, isSetAside }) => to !== undefined || isSetAside !== undefined,
    "Say who to move the work to, or whether to set it aside.",
  );

const MOST_EXTENSIONS = 2 * CLASSROOM_LIMITS.students;
const extensions = z
  .array(
    z.object({
      student: z.string().max(300),
      key: id.optional(),
      at: localTime.transform((at) => at.slice(0, "2026-11-05T23:59".length)),
      from: z.string().max(300).optional(),
    }),
  )
  .max(MOST_EXTENSIONS, `A list can have ${MOST_EXTENSIONS} extensions at most.`)
  .optional();

export const markingRoutes: Route[] = [
  route(
    "PATCH assignments/:assignment/students/:student",
    // Two texts of a comment, and JSON spends at most six bytes on a character.
    { access: "staff", body: marking, mostBytes: 14 * LONGEST_COMMENT.joined },
    ({ db, assignment, student, body }) => mark(db, assignment, student.id, body),
  ),

  route(
    "PATCH assignments/:assignment/students/:student/hand-ins",
    { access: "staff", body: handInChange },
    ({ db, assignment, student, body }) => changeHandIns(db, assignment, student.id, body),
  ),

  route(
    "PATCH assignments/:assignment/extensions",
    { access: "staff", body: z.object({ add: extensions, remove: extensions }), mostBytes: 2_000_000 },
    async ({ db, assignment, body }) => ({ unplaced: await changeExtensions(db, assignment, body) }),
  ),
];
