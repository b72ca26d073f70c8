/** The shape of a lab. */
import { z } from "zod";
import { expecting, keyed, numberUpTo, text, titleUpTo, yesOrNo } from "../base/schemaParts.ts";
import { closestWord } from "../base/spelling.ts";
import { isZone, readWallClock } from "../base/wallClock.ts";
import { inlineSchema } from "../exercises/inline/schema.ts";

export const LAB_LIMITS = { characters: 100_000, instructions: 20_000, title: 200, exercises: 100 } as const;

function unknownZone(zone: string): string {
  const zones = Intl.supportedValuesOf("timeZone");
  const city = (name: string): string => name.replace(/.*\//, "").replaceAll(" ", "_").toLowerCase();
  const meant = zones.find((known) => city(known) === city(zone)) ?? closestWord(zone, zones);
  const advice = meant
    ? `Did you mean ${meant}?`
    : "Give a place, such as America/New_York or Europe/London.";
  return `"${zone}" is not an IANA time zone. ${advice}`;
}

const due = keyed(
  {
    at: text("a time such as 2026-11-03 23:59", 100).transform((written, context) => {
      const read = readWallClock(written);
      if ("at" in read) return read.at;
      context.addIssue(read.problem);
      return z.NEVER;
    }),
    zone: text("a time zone such as America/New_York", 100).refine(isZone, {
      error: ({ input }) => unknownZone(String(input).slice(0, 100)),
    }),
  },
  "{ at: 2026-11-03 23:59, zone: America/New_York }",
);

const late = keyed(
  {
    /** The share of the earned mark that is lost for each calendar day in the lab's zone. */
    percentPerDay: numberUpTo(100, "percentage").default(0),
    /** Work that is more days late than this earns 0. */
    mostDays: numberUpTo(365, "whole number").optional(),
    graceMinutes: numberUpTo(10_080, "whole number").default(0),
  },
  "{ percentPerDay: 10, mostDays: 3 }",
);

const exercise = keyed(
  { id: text("an exercise's id such as wheel/is-vowel", 200), points: numberUpTo(10_000, "number") },
  "{ id: wheel/is-vowel, points: 4 }",
);

const lesson = z
  .string(expecting("a lesson"))
  .regex(/^[\w-]+\/[\w-]+$/, expecting("a course and a lesson, such as wheel/vowels"));

export const labSchema = keyed(
  {
    version: numberUpTo(10_000, "whole number").optional(),
    id: text("an id", 100)
      .regex(/^[\p{L}\p{M}\p{N}_-]+$/u, expecting("letters, digits and hyphens, such as lab-6"))
      .optional(),
    title: titleUpTo("the lab's title", LAB_LIMITS.title),
    /** Markdown, and untrusted: a lab can arrive in a link. */
    instructions: text("text", LAB_LIMITS.instructions).default(""),
    /** Lessons to read first. */
    lessons: z
      .array(lesson, expecting("a list such as [wheel/vowels]"))
      .max(100, "It lists more than 100.")
      .default([]),
    exercises: z
      .array(exercise, expecting("a list, with a line like - { id: wheel/is-vowel, points: 4 } for each"))
      .min(1, "A lab needs at least one exercise.")
      .max(LAB_LIMITS.exercises, `It lists more than ${LAB_LIMITS.exercises}.`),
    /** The percentage of each exercise's marks that is for style, and for having no type errors. */
    style: numberUpTo(100, "percentage").default(0),
    types: numberUpTo(100, "percentage").default(0),
    /** A local time, as `2026-11-03T23:59`, in an IANA zone. */
    due: due.optional(),
    late: late.optional(),
    hints: yesOrNo.default(true),
    /** The lab's inline exercises, which `exercises` lists by id. They may hold secrets: see `studentCopy`. */
    own: inlineSchema.optional(),
  },
  '"title:" and "exercises:"',
);
