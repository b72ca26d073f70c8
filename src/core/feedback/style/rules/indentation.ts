import type TypeScript from "typescript";
import { groupBy } from "../../../base/collections.ts";
import { lineAt, nodesIn } from "../../tree.ts";
import type { Reading, Rule } from "../types.ts";
import { remarkAt } from "../wording.ts";

/** A statement or brace that may start a line. It is indented as one of its `anchors` is, plus one step if inside. */
interface LineStart {
  offset: number;
  anchors: number[];
  isInside: boolean;
}

function lineStartsIn({ ts }: Reading, node: TypeScript.Node): LineStart[] {
  const inside = (children: readonly TypeScript.Node[], anchors: number[]): LineStart[] =>
    children.map((child) => ({ offset: child.getStart(), anchors, isInside: true }));
  if (ts.isSourceFile(node))
    return node.statements.map((one) => ({ offset: one.getStart(), anchors: [], isInside: false }));
  if (ts.isBlock(node)) {
    // After a condition that wraps, the brace is on a line that is indented further than its `if`.
    const anchors = [node.parent.getStart(), node.getStart()];
    return [...inside(node.statements, anchors), { offset: node.end - 1, anchors, isInside: false }];
  }
  let bodies: readonly (TypeScript.Statement | undefined)[] = [];
  if (ts.isCaseOrDefaultClause(node)) bodies = node.statements;
  if (ts.isIterationStatement(node, false)) bodies = [node.statement];
  if (ts.isIfStatement(node)) bodies = [node.thenStatement, node.elseStatement];
  const unbraced = bodies.filter((body) => body !== undefined).filter((body) => !ts.isBlock(body));
  return unbraced.length > 0 ? inside(unbraced, [node.getStart()]) : [];
}

function commonest(steps: string[]): string {
  const [most] = [...groupBy(steps, String).values()].sort((a, b) => b.length - a.length);
  return most?.[0] ?? "  ";
}

export const indentation: Rule = (reading) => {
  const { file } = reading;
  const before = (offset: number): string =>
    file.text.slice(offset - file.getLineAndCharacterOfPosition(offset).character, offset);
  const marginAt = (offset: number): string => before(offset).replace(/[^ \t].*/s, "");

  const lines = nodesIn(file)
    .flatMap((node) => lineStartsIn(reading, node))
    .filter(({ offset }) => before(offset) === marginAt(offset))
    .map(({ offset, anchors, isInside }) => {
      const margin = marginAt(offset);
      const outers = anchors.length > 0 ? anchors.map(marginAt) : [""];
      const steps = outers
        .filter((outer) => margin.startsWith(outer))
        .map(({ length }) => margin.slice(length));
      return { line: lineAt(file, offset), steps, isInside };
    });
  const unit = commonest(
    lines.flatMap(({ steps, isInside }) =>
      isInside ? steps.filter((step) => /^(\t| {2,})$/.test(step)) : [],
    ),
  );
  const askew = lines
    .filter(({ steps, isInside }) => !steps.includes(isInside ? unit : ""))
    .map(({ line }) => line)
    .sort((a, b) => a - b);
  return remarkAt(askew, "This line's indentation does not match its place. The Format button fixes it.");
};
