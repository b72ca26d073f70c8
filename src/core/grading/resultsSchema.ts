import { z } from "zod";
import { inlineSchema } from "../exercises/inline/schema.ts";
import { LAB_VERSION, type Lab } from "../labs/lab.ts";
import { arrivalSchema, localTime, studentSchema } from "./submission.ts";
import { sourceSchema, workSchema } from "./workSchema.ts";

const text = z.string();
const points = z.number().min(0);
const percent = points.max(100);

function isZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const lab: z.ZodType<Lab> = z.object({
  version: z.literal(LAB_VERSION),
  id: text,
  title: text,
  instructions: text,
  lessons: z.array(text),
  exercises: z.array(z.object({ id: text.refine((id) => !(id in {})), points })).min(1),
  style: percent,
  types: percent,
  due: z.object({ at: localTime, zone: text.refine(isZone, "Expected a time zone") }).optional(),
  late: z.object({ percentPerDay: percent, mostDays: points.optional(), graceMinutes: points }).optional(),
  hints: z.boolean(),
  own: inlineSchema.optional(),
});

/** What a manual mark was given for. */
const markContextSchema = z.object({
  /** Absent where nothing says what it was out of. */
  outOf: points.optional(),
  /** By exercise id: a hash of the code, or "" where there was none. */
  work: z.record(text, text),
});

export const extensionSchema = z.object({
  student: text,
  at: localTime,
  key: text.optional(),
  from: text.optional(),
});

/** `matches[lms][studentKey]` is the id of a gradebook's row, or a list of them. An id means nothing in another LMS. */
export const matchesSchema = z.record(text, z.record(text, z.union([text, z.array(text)])));

const attempt = z.object({
  /** Unique among one student's attempts. It never changes. */
  id: text,
  /** Who the files said that it was from. After a merge, that may not be the row's student. */
  from: studentSchema,
  sender: text.optional(),
  rank: text.optional(),
  /** The files that were added last had this, and not the sender's later attempts. */
  again: z.literal(true).optional(),
  arrival: arrivalSchema,
  /** The time that it had until a gradebook gave a later one, which may be that of work that is not here yet. */
  formerTime: localTime.optional(),
  /** By exercise id. */
  work: z.record(text, workSchema),
  /** Code that the lab has no exercise for at present, by exercise id or else by file. */
  unchecked: z.record(text, sourceSchema).optional(),
  remarks: z.array(text),
});

const studentResult = z.object({
  student: studentSchema,
  /** `arrival`, `work` and `remarks` are those that count, and follow from `attempts`. */
  arrival: arrivalSchema,
  /** This student's own deadline, when it is after the lab's. It follows from the class's `extensions`. */
  extendedTo: localTime.optional(),
  /** By exercise id. Missing work has no entry. */
  work: z.record(text, workSchema),
  /** A server has the work, and has not graded it yet. Until then each report has the verdict "fault", so there is no mark. */
  waiting: z.literal(true).optional(),
  remarks: z.array(text),
  manual: z.object({
    /** By exercise id, in place of the automatic points. */
    points: z.record(text, points),
    /** In place of the whole mark, late penalty included. */
    total: points.optional(),
    comment: text,
    /** By exercise id, and under "*" for the total. */
    givenFor: z.record(text, markContextSchema).optional(),
  }),
  /** Oldest first. A row with no list is its own only attempt. */
  attempts: z.array(attempt).min(1).optional(),
  /** The id of the attempt that the instructor chose to count, in place of the latest. */
  chosen: text.optional(),
});

const form = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("plan"), sentence: text }),
  z.object({ kind: z.literal("design") }),
]);

export const resultsHeading = z.object({ format: z.literal("stepwise-results"), version: z.number() });

/** Every version has this shape, since each has only added to the last. */
export const resultsSchema = resultsHeading
  .extend({
    version: z.int().min(1),
    /** The release of Stepwise that checked the work. */
    engine: text,
    lab,
    /** By exercise id. `private` says that private tests were counted. */
    exercises: z.record(
      text,
      z.object({ title: text, hash: text, private: z.literal(true).optional(), form: form.optional() }),
    ),
    students: z.array(studentResult),
    /** Rows that the instructor took out. They are in no report, and can be put back. */
    removed: z.array(studentResult).default([]),
    extensions: z.array(extensionSchema).default([]),
    /** Absent until work is matched to a gradebook's row by hand. */
    matches: matchesSchema.optional(),
    /** Files that belong to no student, each with the reason. */
    unplaced: z.array(text),
  })
  .refine(
    ({ students, removed }) =>
      new Set([...students, ...removed].map(({ student }) => student.key)).size ===
      students.length + removed.length,
    { path: ["students"], error: "Two have the same key" },
  );
