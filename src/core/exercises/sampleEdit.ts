/**
 * A sample that is written as its difference from the solution:
 *
 *     // cause: The loop stops one short.
 *      let total = 0;
 *     -for (let n = 1; n <= last; n++) {
 *     +for (let n = 1; n < last; n++) {
 *
 * A line that starts with a space stays, and only shows where the change is. A blank line starts another change.
 */

import { defined } from "../base/defined.ts";
import { InputError } from "../base/inputError.ts";

interface Row {
  mark: string;
  code: string;
  /** In the edit's file. */
  line: number;
}

type Change = [Row, ...Row[]];

function parse(file: string, edit: string): { comments: string[]; changes: Change[] } {
  const comments: string[] = [];
  const changes: Change[] = [];
  let current: Change | undefined;
  for (const [index, text] of edit.split("\n").entries()) {
    const row = { mark: text.charAt(0), code: text.slice(1), line: index + 1 };
    if (text.trim() === "") current = undefined;
    else if (text.startsWith("//")) comments.push(text);
    else if (!"-+ ".includes(row.mark)) {
      const rule = "Start each line with - to remove it, + to add it, a space to keep it, or // for a note.";
      throw InputError.at(file, rule, row.line);
    } else if (current) current.push(row);
    else {
      current = [row];
      changes.push(current);
    }
  }
  return { comments, changes };
}

/** The one index at which the solution's trimmed lines hold those that the change keeps or removes. */
function locate(file: string, change: Change, solution: readonly string[]): number {
  const refuse = (reason: string, { line } = change[0]): never => {
    throw InputError.at(file, reason, line);
  };
  const old = change.filter(({ mark }) => mark !== "+");
  const advice = "Put a neighbouring line of it here too, after a space, to show where the change goes.";
  if (old.length === 0) refuse(`This change has no line of solution.ts. ${advice}`);
  const missing = old.find(({ code }) => !solution.includes(code.trim()));
  if (missing) refuse("solution.ts has no such line. Copy the whole line as it is now.", missing);
  const starts = [...solution.keys()].filter((start) =>
    old.every(({ code }, offset) => solution[start + offset] === code.trim()),
  );
  if (starts.length > 1)
    refuse(
      `This change fits solution.ts at lines ${starts.map((start) => start + 1).join(" and ")}. ${advice}`,
    );
  return (
    starts[0] ?? refuse("These lines are not together in solution.ts. Put a blank line between changes.")
  );
}

const withoutLayout = (lines: readonly string[]): string =>
  lines.flatMap((line) => line.trim() || []).join("\n");

/** The whole program: the edit's comments, then the solution with its changes. Indentation need not match. */
export function applyEdit(file: string, edit: string, solution: string): string {
  const { comments, changes } = parse(file, edit);
  const lines = solution.split("\n");
  const trimmed = lines.map((line) => line.trim());
  const located = changes.map((change) => ({ change, start: locate(file, change, trimmed) }));
  const edited: string[] = [];
  let next = 0;
  for (const { change, start } of located.sort((a, b) => a.start - b.start)) {
    const { line } = change[0];
    if (start < next)
      throw InputError.at(file, "This change shares a line with another. Join the two.", line);
    edited.push(...lines.slice(next, start));
    next = start;
    const from = edited.length;
    for (const { mark, code } of change) {
      if (mark === "+") edited.push(code);
      else if (mark === " ") edited.push(defined(lines[next++], "a line that was located"));
      else next++;
    }
    if (withoutLayout(edited.slice(from)) === withoutLayout(lines.slice(start, next)))
      throw InputError.at(file, "These lines change nothing.", line);
  }
  edited.push(...lines.slice(next));
  if (withoutLayout(edited) === withoutLayout(lines))
    throw InputError.at(file, "This edit changes nothing.", changes[0]?.[0].line ?? 1);
  return [...comments, ...edited].join("\n");
}
