import { printPlan } from "../../src/core/plans/cards/source.ts";
import { endOf, type Step } from "../../src/core/plans/steps.ts";

const shifted = (steps: readonly Step[], by: number) =>
  steps.map((step) => ({ ...step, depth: step.depth + by }));

/** Every plan that is one deletion, indent or move away, by its source. A step goes alone, or with the steps under it. */
export function neighboursOf(steps: readonly Step[]): Map<string, string> {
  const found = new Map<string, string>();
  const add = (edit: string, next: readonly Step[]) => {
    if (next.some(({ depth }) => depth < 0)) return;
    const source = next.map(({ text, depth }) => "  ".repeat(depth) + text).join("\n");
    if (!found.has(source)) found.set(source, edit);
  };
  add("", steps);
  for (const [index, { text, depth }] of steps.entries()) {
    for (const length of new Set([1, endOf(steps, index) - index])) {
      const [taken, rest] = [steps.slice(index, index + length), steps.toSpliced(index, length)];
      const what = `"${text}"${length > 1 ? " and its steps" : ""}`;
      add(`delete ${what}`, rest);
      for (const by of [1, -1])
        add(`indent ${what} by ${by}`, rest.toSpliced(index, 0, ...shifted(taken, by)));
      if (length < endOf(steps, index) - index) continue;
      for (let to = 0; to <= rest.length; to++) {
        // From as deep as the next step, up to just inside the one before.
        for (let level = rest[to]?.depth ?? 0; level <= (rest[to - 1]?.depth ?? -1) + 1; level++)
          add(
            `move ${what} to ${to + 1}, level ${level}`,
            rest.toSpliced(to, 0, ...shifted(taken, level - depth)),
          );
      }
    }
  }
  found.delete([...found.keys()][0] ?? "");
  return found;
}

/** A plan from lines that are separated by `|`, with a space for each level. */
export function planText(lines: string) {
  return printPlan(
    lines.split("|").map((line) => ({ text: line.trim(), depth: line.length - line.trimStart().length })),
  );
}
