/** The pieces of a lab's schema. From YAML every scalar arrives as text, and from a link as JSON. */

import { z } from "zod";
import { defined } from "./defined.ts";
import { isRecord } from "./guards.ts";
import { closestWord } from "./spelling.ts";
import { listed, oneLine } from "./words.ts";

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

export function expecting(what: string): { error: (issue: { input?: unknown }) => string } {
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
function withoutBlanks(value: unknown, mayBeEmpty: readonly string[]): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key,
      (item === "" && !mayBeEmpty.includes(key)) || item === null ? undefined : item,
    ]),
  );
}

/** An object with these keys and no others. `example` is shown when the value is no object. */
export function keyed<Shape extends z.ZodRawShape>(
  shape: Shape,
  example: string,
  mayBeEmpty: readonly string[] = [],
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const error = (issue: z.core.$ZodRawIssue): string =>
    issue.code === "unrecognized_keys"
      ? unknownKey(defined(issue.keys[0], "an unknown key"), Object.keys(shape))
      : `It must have keys, like ${example}.`;
  return z.preprocess((value) => withoutBlanks(value, mayBeEmpty), z.strictObject(shape, { error }));
}

export function numberUpTo(most: number, kind: "number" | "whole number" | "percentage"): z.ZodType<number> {
  const message = expecting(`a ${kind} from 0 to ${most}`);
  const pattern = kind === "percentage" ? /^\d*\.?\d+ ?%?$/ : /^\d*\.?\d+$/;
  const number = z.number(message).min(0, message).max(most, message);
  return z.preprocess(
    (value) => (typeof value === "string" && pattern.test(value) ? Number.parseFloat(value) : value),
    kind === "whole number" ? number.int(message) : number,
  );
}

export function text(what: string, longest: number): z.ZodString {
  return z.string(expecting(what)).max(longest, `It has more than ${longest} characters.`);
}

/** One line, with no control characters. */
export function titleUpTo(what: string, longest: number): z.ZodType<string> {
  return text(what, longest)
    .transform(oneLine)
    .refine((title) => title !== "", expecting(what));
}

export const yesOrNo: z.ZodType<boolean> = z.union([z.boolean(), z.stringbool()], expecting("true or false"));
