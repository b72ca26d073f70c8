import { counted, listed } from "../base/words.ts";
import type { AnswerForm } from "../exercises/answer.ts";
import type { Lab, LatePolicy } from "./lab.ts";

export const toHundredths = (points: number): number =>
  Math.round(Number((points * 100).toPrecision(12))) / 100;

export function sumOfPoints(points: readonly (number | undefined)[]): number {
  return toHundredths(points.reduce<number>((sum, each) => sum + (each ?? 0), 0));
}

export function outOf({ exercises }: Pick<Lab, "exercises">): number {
  return sumOfPoints(exercises.map(({ points }) => points));
}

function howLate({ percentPerDay, mostDays, graceMinutes }: LatePolicy): (string | false)[] {
  return [
    graceMinutes > 0 &&
      `Work that comes within ${counted(graceMinutes, "minute")} of the deadline is on time.`,
    percentPerDay > 0 &&
      mostDays !== 0 &&
      `Late work loses ${percentPerDay}% of its mark for each day, or part of a day.`,
    mostDays === 0 && "Late work earns 0.",
    mostDays !== undefined &&
      mostDays > 0 &&
      `Work that is more than ${counted(mostDays, "day")} late earns 0.`,
  ];
}

/** Why a plan may earn less than the share of its tests that it passes. */
export const PLAN_RULE =
  "A plan earns nothing until all of its big cards are opened, and it earns only for what it adds to the starting plan.";

/** How the marks are worked out, in sentences for students. `forms` are those of the lab's exercises. */
export function howMarked(lab: Lab, forms: readonly (AnswerForm | undefined)[] = []): string[] {
  const kinds = [...new Set(forms.flatMap((form) => form?.kind ?? []))];
  return [
    `This lab is worth ${counted(outOf(lab), "point")}.`,
    "Each exercise earns its points in proportion to the tests that it passes, so hand in unfinished work too. A test that is partly right earns a part of its share. A missing exercise earns 0.",
    kinds.includes("plan") && PLAN_RULE,
    lab.style > 0 &&
      `${lab.style}% of what an exercise earns is for style. Each style rule that it breaks costs a quarter of that, however often it is broken.`,
    lab.types > 0 && `${lab.types}% of what an exercise earns is for having no type errors.`,
    kinds.length > 0 &&
      lab.style + lab.types > 0 &&
      `The points for ${listed(
        kinds.map((kind) => `a ${kind}`),
        "or",
      )} come from its tests alone.`,
    lab.style === 0 && lab.types === 0 && "Style advice and type errors do not change your mark.",
    kinds.includes("design") &&
      "One of a design's tests is that it has no type errors, so there they do cost points.",
    ...(lab.late ? howLate(lab.late) : []),
    lab.due !== undefined &&
      "The time that counts is when your hand-in reaches your teacher, not when you make it.",
  ].filter((sentence) => sentence !== false);
}
