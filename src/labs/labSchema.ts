/** The shape of a lab. From YAML every scalar arrives as text, and from a link as JSON. */
import { z } from "zod";
import { listed } from "../checks/wording.ts";
import { closestWord } from "../feedback/names/spelling.ts";
import { isZone, readWallClock } from "./wallClock.ts";

export const LAB_LIMITS = { characters: 100_000, instructions: 20_000, title: 200, exercises: 100 } as const;

const OTHER_NAMES: Record<string, string> = {
  name: "title",
  description: "instructions",
  deadline: "due",
  marks: "points",
  exercise: "id",
  timezone: "zone",
  time: "at",
  date: "at",
  grace: "graceMinutes",
  maxDays: "mostDays",
};

function unknownKey(key: string, keys: readonly string[]): string {
  if (/^extensions?$/i.test(key))
    return "Students can read a lab, so keep extensions in a file of their own.";
  const meant = closestWord(key, keys) ?? keys.find((known) => known === OTHER_NAMES[key]);
  return `There is no such key. ${meant ? `Did you mean ${meant}?` : `The keys here are ${listed(keys)}.`}`;
}

function expecting(what: string): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }) => {
      if (input === undefined || input === "") return `It is missing. Give ${what}.`;
      const shown =
        typeof input === "object" || Number.isNaN(input) ? "" : `, not "${String(input).slice(0, 60)}"`;
      return `It must be ${what}${shown}.`;
    },
  };
}

/** A key with nothing after it is the same as no key. */
function withoutBlanks(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, item === "" || item === null ? undefined : item]),
  );
}

function keyed<Shape extends z.ZodRawShape>(
  shape: Shape,
  example: string,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const error = (issue: z.core.$ZodRawIssue): string =>
    issue.code === "unrecognized_keys"
      ? unknownKey(issue.keys[0] ?? "", Object.keys(shape))
      : `It must have keys, like ${example}.`;
  return z.preprocess(withoutBlanks, z.strictObject(shape, { error }));
}

function numberUpTo(most: number, kind: "number" | "whole number" | "percentage"): z.ZodType<number> {
  const message = expecting(`a ${kind} from 0 to ${most}`);
  const pattern = kind === "percentage" ? /^\d*\.?\d+ ?%?$/ : /^\d*\.?\d+$/;
  const number = z.number(message).min(0, message).max(most, message);
  return z.preprocess(
    (value) => (typeof value === "string" && pattern.test(value) ? Number.parseFloat(value) : value),
    kind === "whole number" ? number.int(message) : number,
  );
}

function text(what: string, longest: number): z.ZodString {
  return z.string(expecting(what)).max(longest, `It has more than ${longest} characters.`);
}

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
    percentPerDay: numberUpTo(100, "percentage").default(0),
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
const yesOrNo = expecting("true or false");

export const labSchema = keyed(
  {
    version: numberUpTo(10_000, "whole number").optional(),
    id: text("an id", 100)
      .regex(/^[\p{L}\p{M}\p{N}_-]+$/u, expecting("letters, digits and hyphens, such as lab-6"))
      .optional(),
    title: text("the lab's title", LAB_LIMITS.title)
      .transform((title) => title.replace(/[\s\p{Cc}]+/gu, " ").trim())
      .refine((title) => title !== "", expecting("the lab's title")),
    instructions: text("text", LAB_LIMITS.instructions).default(""),
    lessons: z
      .array(lesson, expecting("a list such as [wheel/vowels]"))
      .max(100, "It lists more than 100.")
      .default([]),
    exercises: z
      .array(exercise, expecting("a list, with a line like - { id: wheel/is-vowel, points: 4 } for each"))
      .min(1, "A lab needs at least one exercise.")
      .max(LAB_LIMITS.exercises, `It lists more than ${LAB_LIMITS.exercises}.`),
    style: numberUpTo(100, "percentage").default(0),
    types: numberUpTo(100, "percentage").default(0),
    due: due.optional(),
    late: late.optional(),
    hints: z.union([z.boolean(), z.stringbool()], yesOrNo).default(true),
  },
  '"title:" and "exercises:"',
);
