import { defined } from "../../base/defined.ts";
import { blankStep, type Plan } from "../plan.ts";
import type { Step } from "../steps.ts";
import { startOfComments } from "./docs.ts";
import { follow, skeletonOf } from "./follow.ts";
import { blockAt, countUses, cut, functionOn, linesOf, textOf } from "./lines.ts";
import { outlineOf } from "./outline.ts";

/** A starter without its numbered steps, or the functions that held nothing else. */
function withoutSteps(starter: string): string {
  const lines = linesOf(starter);
  const { steps, setUp } = outlineOf(lines);
  const comments = [...steps.map(({ at }) => at), ...(setUp === undefined ? [] : [setUp])];
  for (const at of comments.toSorted((one, other) => other - one)) {
    cut(lines, { start: at, end: at + 1 });
  }
  for (let at = lines.length - 1; at >= 0; at = Math.min(at, lines.length) - 1) {
    const name = functionOn(defined(lines[at], "a line"));
    const body = name && countUses(lines, name) === 1 && blockAt(lines, at);
    if (body && body.start === body.end) cut(lines, { start: startOfComments(lines, at), end: body.end + 1 });
  }
  return textOf(lines);
}

/** A game's starter, with the steps of a finished plan in place of its own. Its constants and functions stay. */
export function starterWith(starter: string, { sentence, steps }: Plan<Step>): string {
  const plan = {
    sentence,
    steps: steps.map(({ text, depth }, index) => ({ ...blankStep(index + 1, depth), text })),
  };
  const followed = follow(withoutSteps(starter), { sentence: "", steps: [] }, plan, []);
  return followed?.code ?? skeletonOf(plan, []);
}
