import type TypeScript from "typescript";
import { functionsOf, lineOf, nodesIn } from "../../tree.ts";
import { MOST_LEVELS, MOST_LINES } from "../guide.ts";
import type { Reading, Rule } from "../types.ts";
import { remarkAt } from "../wording.ts";

export const longFunction: Rule = ({ ts, file, testCode }) => {
  const skipped = new Set(testCode);
  const long = functionsOf(ts, file)
    .map(({ name, statement, body }) => {
      // Comments, blank lines, braces and wrapped lines help a reader, so they cost nothing.
      const steps = nodesIn(body, skipped).filter((node) => ts.isStatement(node) && !ts.isBlock(node));
      return { name, line: lineOf(statement), size: new Set(steps.map(lineOf)).size };
    })
    .filter(({ size }) => size > MOST_LINES);
  if (!long[0]) return undefined;
  const { name, size } = long[0];
  const lines = long.map(({ line }) => line);
  return remarkAt(
    lines,
    `\`${name}\` has ${size} lines of code. Move one of its steps into a function of its own.`,
  );
};

function opensLevel({ ts }: Reading, node: TypeScript.Node): boolean {
  if (!ts.isIfStatement(node)) return ts.isIterationStatement(node, false) || ts.isSwitchStatement(node);
  return !(ts.isIfStatement(node.parent) && node.parent.elseStatement === node);
}

export const deepNesting: Rule = (reading) => {
  const { ts, nodes } = reading;
  for (const node of nodes.filter((one) => opensLevel(reading, one))) {
    const levels: TypeScript.Node[] = [];
    for (let outer = node; !ts.isFunctionLike(outer) && !ts.isSourceFile(outer); outer = outer.parent)
      if (opensLevel(reading, outer)) levels.push(outer);
    // Nested loops are easier to follow than nested ifs, so they are allowed one level more.
    if (levels.length <= MOST_LEVELS && levels.filter(ts.isIfStatement).length < MOST_LEVELS) continue;
    return {
      line: lineOf(node),
      text: `This is ${levels.length} levels deep. Try \`else if\`, an early \`return\`, or a function for the inner part.`,
    };
  }
  return undefined;
};
