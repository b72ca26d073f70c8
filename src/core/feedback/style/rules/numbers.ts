import type TypeScript from "typescript";
import { lineOf, nodesIn } from "../../tree.ts";
import type { Reading, Rule } from "../types.ts";
import { byCount, listedBriefly } from "../wording.ts";

const PLAIN = new Set([0, 1, 2, 0.5]);
/** A number that is written this often wants a name, even if the task states it. */
const TOO_OFTEN = 3;
const COMPARISON = /^([<>]=?|[!=]==?)$/;
/** Their arguments are a base, a width or a count of decimal places. */
const SELF_EXPLAINING = /(^|\.)(parseInt|padStart|padEnd|toFixed|toString)$/;

/** The number with any sign and brackets around it. */
function wholeOf({ ts }: Reading, literal: TypeScript.Node): TypeScript.Node {
  let whole = literal;
  while (ts.isPrefixUnaryExpression(whole.parent) || ts.isParenthesizedExpression(whole.parent))
    whole = whole.parent;
  return whole;
}

/** The largest calculation around a number that holds nothing but numbers. */
function sumAround(reading: Reading, literal: TypeScript.Node): TypeScript.Node {
  const whole = wholeOf(reading, literal);
  const { parent } = whole;
  const isSum = reading.ts.isBinaryExpression(parent) && !nodesIn(parent).some(reading.ts.isIdentifier);
  return isSum ? sumAround(reading, parent) : whole;
}

function isExplained(reading: Reading, literal: TypeScript.Node): boolean {
  const { ts } = reading;
  const { parent } = sumAround(reading, literal);
  const definition = ts.findAncestor(
    parent,
    (node) => ts.isVariableDeclaration(node) || ts.isFunctionLike(node),
  );
  if (
    definition &&
    ts.isVariableDeclaration(definition) &&
    /^[A-Z][A-Z\d_]+$/.test(definition.name.getText())
  )
    return true;
  // In a design, that is a stub's stand-in result.
  if (reading.context.kind === "design" && ts.isReturnStatement(parent)) return true;
  if (ts.isCallExpression(parent)) return SELF_EXPLAINING.test(parent.expression.getText());
  if (ts.isBinaryExpression(parent)) return parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
  return [
    ts.isVariableDeclaration,
    ts.isParameter,
    ts.isPropertyAssignment,
    ts.isPropertyDeclaration,
    ts.isEnumMember,
    ts.isArrayLiteralExpression,
    ts.isElementAccessExpression,
    ts.isLiteralTypeNode,
    ts.isAsExpression,
    ts.isCaseClause,
  ].some((fits) => fits(parent));
}

/** Whether the number is used as a task would state it, as in `guess > 100`, and not buried in a calculation. */
function standsAlone(reading: Reading, literal: TypeScript.Node): boolean {
  const { parent } = sumAround(reading, literal);
  if (!reading.ts.isBinaryExpression(parent) || COMPARISON.test(parent.operatorToken.getText())) return true;
  return [parent.left, parent.right].some((side) => side.getText() === "Math.random()");
}

export const magicNumber: Rule = (reading) => {
  const { ts, nodes, context } = reading;
  const stated = new Set(context.task?.match(/\d+(\.\d+)?/g)?.map(Number));
  const bare = nodes
    .filter(ts.isNumericLiteral)
    .filter((literal) => !PLAIN.has(Number(literal.text)) && !isExplained(reading, literal));
  const uses = new Map<string, number>();
  for (const { text } of bare) uses.set(text, (uses.get(text) ?? 0) + 1);
  const magic = bare.filter(
    (literal) =>
      !stated.has(Number(literal.text)) ||
      (uses.get(literal.text) ?? 0) >= TOO_OFTEN ||
      !standsAlone(reading, literal),
  );
  if (!magic[0]) return undefined;
  const values = magic.map((literal) => literal.getText());
  const [verb, each] = [byCount(values, "does", "do"), byCount(values, "it", "each")];
  return {
    line: lineOf(magic[0]),
    text: `What ${verb} ${listedBriefly(values)} stand for? Give ${each} a name with \`const\`, and use that name.`,
  };
};
