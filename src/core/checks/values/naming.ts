/** How a call is named for a learner. */
import { counted, listed } from "../../base/words.ts";
import type { CallResult } from "../../sandbox/calls.ts";
import { stepsIn } from "../../sandbox/steps.ts";
import type { Call } from "../../sandbox/types.ts";
import { asCode, show, showCall, showStep } from "../../sandbox/values.ts";
import { isGrid } from "./difference.ts";

const LONGEST_ARGUMENT = 60;
const MOST_STEPS = 8;
const MOST_CELLS = 16;

/** A grid that is too long to show, in words, if few of its cells differ from the rest. Any other value as code. */
export function argumentText(value: unknown): string {
  const shown = show(value);
  if (!isGrid(value) || !shown.endsWith("…") || value.some((row) => row.length !== value[0]?.length))
    return shown;
  const counts = new Map<unknown, number>();
  for (const cell of value.flat()) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const [[usual] = []] = [...counts].sort(([, a], [, b]) => b - a);
  const others = value.flatMap((cells, row) =>
    cells.flatMap((cell, column) =>
      Object.is(cell, usual) ? [] : `[${row}][${column}] is ${outlined(cell)}`,
    ),
  );
  if (others.length > MOST_CELLS) return shown;
  const but = others.length > 0 ? `, except that ${listed(others)}` : "";
  return `[${counted(value.length, "row")} of ${value[0]?.length}, all ${outlined(usual)}${but}]`;
}

/** For a sentence that goes on to name a place in a large value. The whole call is shown beside it. */
function outlined(value: unknown): string {
  const code = asCode(value);
  if (code.length <= LONGEST_ARGUMENT) return code;
  return Array.isArray(value) ? "[…]" : typeof value === "string" ? '"…"' : "…";
}

/** `double(4)`, or `After new Counter(0) and add(2), total()`. */
export function subjectOf(call: Call, isBrief = false): string {
  const write = isBrief ? outlined : argumentText;
  const steps = stepsIn(call.args);
  if (!steps) return showCall(call, write);
  const before = steps.map(
    (step) => (step.kind === "field" ? "reading " : "") + showStep(call.name, step, write),
  );
  const last = before.pop() ?? "";
  const skipped = before.length - MOST_STEPS;
  if (skipped > 1) before.splice(1, skipped, `${skipped} other steps`);
  return before.length === 0 ? last : `After ${listed(before)}, ${last}`;
}

/** A call that went well, with its result. A class has a line for each step. */
export function callWithResult(call: Call, end: CallResult & { steps?: CallResult[] }): string {
  const after = ({ value, threw }: CallResult = {}): string =>
    threw ? " → throws an error" : value === undefined ? "" : ` → ${show(value)}`;
  if (!end.steps) return showCall(call, argumentText) + after(end);
  return showCall(call, argumentText)
    .split(";\n")
    .map((line, index) => line + after(end.steps?.[index]))
    .join("\n");
}
