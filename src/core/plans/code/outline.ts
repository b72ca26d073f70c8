import { groupBy } from "../../base/collections.ts";
import { MAX_LEVELS } from "../plan.ts";
import type { Step } from "../steps.ts";
import type { Line } from "./lines.ts";

// The numbered comments are all that ties code to its plan.

/** `1.`, `2.1`, `2.1.`, `1)` and `Step 1:`. A bare `7` is more often a quantity, unless it claims a rule. */
const NUMBERED =
  /^\s*\/\/\s*(?:step\s+(\d+)(?![\d.])[:)]?|(?:step\s+)?(\d+(?:\.\d+)+)[.:)]?|(?:step\s+)?(\d+)(?:[.:)]|(?= .*\(rules? \d)))(?: |$|(?=\s)|(?<=[.:)])(?=\p{L}))(.*)$/iu;
const SETS_UP = /^\s*set up (?:the )?variables\.?\s*$/i;

export interface StepComment extends Step {
  /** The index of its line. */
  at: number;
  /** Its number as it is written: `[2, 4]` for 2.4. */
  path: number[];
}

export interface Outline {
  /** In the order of their numbers. */
  steps: StepComment[];
  /** The index of the line `// 0. Set up the variables`. Any other step 0 is an ordinary step. */
  setUp: number | undefined;
}

/** A numbered comment's number and words. The words keep their spaces, as someone may be typing them. */
export function partsOf(line: Line): Pick<StepComment, "path" | "text"> | undefined {
  const [, named, dotted, whole, text = ""] = (!line.isInside && NUMBERED.exec(line.text)) || [];
  const number = named ?? dotted ?? whole;
  return number === undefined ? undefined : { path: number.split(".").map(Number), text };
}

/** Tells `// 0.5 is an even chance` from a step, by its small letter and its lack of neighbours. */
function isDecimal({ path, text }: StepComment, numbers: ReadonlySet<string>): boolean {
  const [whole, part = 0] = path;
  if (path.length !== 2 || /^\s*(?:\p{Lu}|$)/u.test(text)) return false;
  const neighbours = [-2, -1, 1, 2].map((by) => `${whole}.${part + by}`);
  return ![...neighbours, ...(part <= 1 ? [`${whole}`] : [])].some((number) => numbers.has(number));
}

function byNumber({ path: one }: StepComment, { path: other }: StepComment): number {
  const differs = one.findIndex((part, index) => part !== other[index]);
  return (one[differs] ?? -1) - (other[differs < 0 ? one.length : differs] ?? -1);
}

/** The longest number that starts this one. Of two steps with that number, the nearer one above. */
function parentIn(
  groups: ReadonlyMap<string, StepComment[]>,
  { path, at }: StepComment,
): StepComment | undefined {
  for (let length = Math.min(path.length, MAX_LEVELS) - 1; length > 0; length--) {
    const group = groups.get(path.slice(0, length).join("."));
    if (group) return group.findLast((other) => other.at < at) ?? group[0];
  }
  return undefined;
}

/** Every numbered comment, wherever it stands, ordered and nested by its number. */
export function outlineOf(lines: readonly Line[]): Outline {
  const found = lines.flatMap((line, at): StepComment[] => {
    const parts = partsOf(line);
    return parts ? [{ ...parts, at, depth: 0 }] : [];
  });
  const numbers = new Set(found.map(({ path }) => path.join(".")));
  const setUp = numbers.has("0.1")
    ? undefined
    : found.find(({ path, text }) => path.join() === "0" && SETS_UP.test(text));
  const comments = found.filter((comment) => comment !== setUp && !isDecimal(comment, numbers));

  const groups = groupBy(comments, ({ path }) => path.join("."));
  const children = groupBy(comments, (comment) => parentIn(groups, comment));
  const under = (parent: StepComment | undefined, depth: number): StepComment[] =>
    (children.get(parent) ?? [])
      .toSorted(byNumber)
      .flatMap((comment) => [{ ...comment, depth }, ...under(comment, depth + 1)]);
  return { steps: under(undefined, 0), setUp: setUp?.at };
}
