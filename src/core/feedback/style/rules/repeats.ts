import type TypeScript from "typescript";
import { isPrint, lastLineOf, lineOf, nodesIn } from "../../tree.ts";
import type { Reading, Rule } from "../types.ts";

/** Code smaller than this is quicker to read twice than to look up in a function. */
const LEAST = { statements: 4, nodes: 30 };
const LONGEST_RUN = 12;

interface Piece {
  statement: TypeScript.Statement;
  /** The same for two statements that differ only in their numbers and texts. */
  shape: string;
  statements: number;
  nodes: number;
  onlyPrints: boolean;
}

function pieceOf({ ts }: Reading, statement: TypeScript.Statement): Piece {
  const nodes = nodesIn(statement);
  const shapeOf = (node: TypeScript.Node): string | number => {
    if (ts.isIdentifier(node)) return node.text;
    const isUnary = ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node);
    return isUnary ? node.operator : node.kind;
  };
  return {
    statement,
    shape: nodes.map(shapeOf).join(" "),
    statements: nodes.filter((node) => ts.isStatement(node) && !ts.isBlock(node)).length,
    nodes: nodes.length,
    onlyPrints: isPrint(ts, statement),
  };
}

/** The shortest run from the first of these pieces that would be worth a function. */
function runFrom(pieces: Piece[]): Piece[] {
  const size = { statements: 0, nodes: 0 };
  for (const [index, piece] of pieces.entries()) {
    size.statements += piece.statements;
    size.nodes += piece.nodes;
    if (size.statements < LEAST.statements || size.nodes < LEAST.nodes) continue;
    const run = pieces.slice(0, index + 1);
    return run.every(({ onlyPrints }) => onlyPrints) ? [] : run;
  }
  return [];
}

export const repeatedCode: Rule = (reading) => {
  const { ts, nodes } = reading;
  const included = new Set(nodes);
  const runs = nodes
    .filter((node) => ts.isSourceFile(node) || ts.isBlock(node) || ts.isCaseOrDefaultClause(node))
    .flatMap(({ statements }) => {
      const pieces = statements.filter((one) => included.has(one)).map((one) => pieceOf(reading, one));
      return pieces.map((_, start) => runFrom(pieces.slice(start, start + LONGEST_RUN)));
    })
    .flatMap((run) => {
      const [first, last] = [run[0]?.statement, run.at(-1)?.statement];
      return first && last ? [{ first, last, shape: run.map(({ shape }) => shape).join(";") }] : [];
    })
    .sort((a, b) => a.first.pos - b.first.pos);

  const originals = new Map<string, (typeof runs)[number]>();
  for (const run of runs) {
    const original = originals.get(run.shape);
    if (!original) originals.set(run.shape, run);
    else if (original.last.end <= run.first.pos) {
      const [from, to] = [lineOf(original.first), lastLineOf(original.last)];
      const lines = from === to ? `line ${from}` : `lines ${from} to ${to}`;
      return {
        line: lineOf(run.first),
        text: `The code from here repeats the steps of ${lines}. Write them once, in a function or a loop.`,
      };
    }
  }
  return undefined;
};
