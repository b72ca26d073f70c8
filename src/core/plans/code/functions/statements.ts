import type TS from "typescript";
import { lineOf, nodesIn } from "../../../feedback/tree.ts";
import { ancestorsOf, isWithin, type Program, type Range, refuse } from "./program.ts";

/** The whole statements that a step holds. */
export interface Part extends Range {
  program: Program;
  statements: TS.Node[];
  /** The statements and all that is in them. */
  nodes: TS.Node[];
  /** The nodes that hold the statements, from their block outwards. */
  around: TS.Node[];
}

/** Refuses a node that would mean something else in a function. `inside` is what holds it within the step. */
function requireMovable({ ts }: Program, node: TS.Node, inside: readonly TS.Node[]): void {
  const place = `on line ${lineOf(node)}`;
  if (ts.isBreakOrContinueStatement(node)) {
    const word = ts.isBreakStatement(node) ? "break" : "continue";
    const isTarget = (outer: TS.Node): boolean =>
      node.label
        ? ts.isLabeledStatement(outer) && outer.label.text === node.label.text
        : ts.isIterationStatement(outer, false) || (word === "break" && ts.isSwitchStatement(outer));
    if (!inside.some(isTarget))
      refuse(
        `The ${word} ${place} belongs to code outside this step, and a function cannot reach that. You can make a function of a smaller step that has no ${word}.`,
      );
  }
  const functions = inside.filter(ts.isFunctionLike);
  if (ts.isReturnStatement(node) && functions.length === 0)
    refuse(
      `The return ${place} would end only the new function, so your program would change. You can make a function of a smaller step that has no return.`,
    );
  const isBound =
    node.kind === ts.SyntaxKind.ThisKeyword || (ts.isIdentifier(node) && node.text === "arguments");
  if (isBound && functions.every(ts.isArrowFunction))
    refuse(`“${node.getText()}” ${place} would mean something else inside a new function.`);
}

/** The code in a range. It is refused unless it is whole statements of one block, which can all run in a function. */
export function partIn(program: Program, range: Range): Part {
  const { ts, file } = program;
  const statements: TS.Node[] = [];
  function visit(node: TS.Node): void {
    if (node.end <= range.start || node.getStart() >= range.end || node === file.endOfFileToken) return;
    if (isWithin(node, range)) statements.push(node);
    else node.forEachChild(visit);
  }
  file.forEachChild(visit);
  const around = statements[0] ? ancestorsOf(statements[0]) : [];
  if (
    !statements.every(
      (node) => node.parent === around[0] && ts.isStatement(node) && "statements" in node.parent,
    )
  )
    refuse(
      "That step's code is only a part of a loop, an if or another statement, so it cannot be a function.",
    );

  const nodes = statements.flatMap((statement) => nodesIn(statement));
  for (const node of nodes) {
    requireMovable(program, node, ancestorsOf(node).slice(0, -around.length));
  }
  return { ...range, program, statements, nodes, around };
}
