import { z } from "zod";
import { defined } from "../base/defined.ts";
import { InputError } from "../base/inputError.ts";
import { inlineSchema } from "../exercises/inline/schema.ts";
import { LAB_VERSION, type Lab } from "../labs/lab.ts";
import { RESULTS_VERSION, type Results } from "./results.ts";
import { arrivalSchema, localTime, studentSchema } from "./submission.ts";
import { workSchema } from "./workSchema.ts";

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

const studentResult = z.object({
  student: studentSchema,
  arrival: arrivalSchema,
  /** This student's own deadline, when they have an extension. */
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
  }),
});

const heading = z.object({ format: z.literal("stepwise-results"), version: z.number() });

export const resultsSchema = heading.extend({
  version: z.literal(RESULTS_VERSION),
  /** The release of Stepwise that checked the work. */
  engine: text,
  lab,
  /** By exercise id. `private` says that private tests were counted. */
  exercises: z.record(text, z.object({ title: text, hash: text, private: z.literal(true).optional() })),
  students: z
    .array(studentResult)
    .refine(
      (all) => new Set(all.map(({ student }) => student.key)).size === all.length,
      "Two have the same key",
    ),
  /** Files that belong to no student, each with the reason. */
  unplaced: z.array(text),
});

/** JSON with a line for each student, which is small and still gives a readable diff. */
export function writeResults({ students, ...rest }: Results): string {
  const lines = students.map((student) => JSON.stringify(student)).join(",\n");
  return `${JSON.stringify(rest).slice(0, -1)},"students":[\n${lines}\n]}\n`;
}

export function readResults(json: string, fileName: string): Results {
  let data: unknown;
  try {
    data = JSON.parse(json.replace(/^\uFEFF/, ""));
  } catch (error) {
    const { message } = error as SyntaxError;
    throw new InputError(
      `${fileName}: It is not a saved result, or it is cut short or damaged. (${message})`,
    );
  }
  const version = heading.safeParse(data).data?.version;
  if (version === undefined) throw new InputError(`${fileName}: It is not a result that Stepwise saved.`);
  if (version > RESULTS_VERSION)
    throw new InputError(`${fileName}: It was saved by a newer Stepwise. Update Stepwise to open it.`);
  const parsed = resultsSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  const issue = defined(parsed.error.issues[0], "a reason for the refusal");
  throw new InputError(`${fileName}: It is damaged at ${z.core.toDotPath(issue.path)}. ${issue.message}.`);
}
