/** Code that runs, but almost surely not as it was meant to. */
import type TypeScript from "typescript";
import type { Mistake } from "./finding.ts";
import { pastedCharacters } from "./syntax/characters.ts";
import { kindAt, type Parsed, textOf } from "./types/site.ts";

type Node = TypeScript.Node;
/** A message marks the node itself, unless it comes with a culprit. */
type Warn = (node: Node, parsed: Parsed) => string | [culprit: Node, message: string] | undefined;

const RETURNS_A_COPY =
  /^(toUpperCase|toLowerCase|trim|replace|replaceAll|slice|concat|toSorted|toReversed|repeat|split|join)$/;

function withSign(node: Node, { ts }: Parsed, sign: RegExp): TypeScript.BinaryExpression | undefined {
  return ts.isBinaryExpression(node) && sign.test(node.operatorToken.getText()) ? node : undefined;
}

function methodOf(node: Node, { ts }: Parsed): TypeScript.PropertyAccessExpression | undefined {
  return ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)
    ? node.expression
    : undefined;
}

function isCondition(node: Node, parsed: Parsed): boolean {
  const { ts } = parsed;
  const { parent } = node;
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent))
    return parent.expression === node;
  if (ts.isForStatement(parent) || ts.isConditionalExpression(parent)) return parent.condition === node;
  if (ts.isPrefixUnaryExpression(parent)) return parent.operator === ts.SyntaxKind.ExclamationToken;
  return withSign(parent, parsed, /^(&&|\|\|)$/) !== undefined && isCondition(parent, parsed);
}

function isArrayOrText(node: Node, parsed: Parsed): boolean {
  const { checker } = parsed;
  return checker.isArrayType(checker.getTypeAtLocation(node)) || kindAt(parsed, node) === "text";
}

const assignsInCondition: Warn = (node, parsed) => {
  const store = withSign(node, parsed, /^=$/);
  if (!store || !isCondition(node, parsed)) return undefined;
  const [left, right] = [textOf(store.left), textOf(store.right)];
  return `One = puts ${right} into ${left}, and compares nothing. To compare, write ${left} === ${right}.`;
};

const halfComparison: Warn = (node, parsed) => {
  const either = withSign(node, parsed, /^(&&|\|\|)$/);
  const test = either && withSign(either.left, parsed, /^[!=]==?$/);
  if (!test || !parsed.ts.isLiteralExpression(either.right)) return undefined;
  const value = textOf(either.right);
  const whole = `${textOf(test)} ${textOf(either.operatorToken)} ${textOf(test.left)} ${textOf(test.operatorToken)} ${value}`;
  return `${value} by itself is not compared with anything. Write each comparison in full: ${whole}.`;
};

const namedNotCalled: Warn = (node, parsed) => {
  const { ts, checker } = parsed;
  if (!ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node)) return undefined;
  const { parent } = node;
  const isPrinted =
    ts.isCallExpression(parent) && parent.expression !== node && textOf(parent.expression) === "console.log";
  const isValue =
    ts.isExpressionStatement(parent) || ts.isTemplateSpan(parent) || withSign(parent, parsed, /^[-+*/]$/);
  if (!isPrinted && !isValue && !isCondition(node, parsed)) return undefined;
  if (checker.getTypeAtLocation(node).getCallSignatures().length === 0) return undefined;
  return `${textOf(node)} is named here, but not called. To run it, put brackets after it: ${textOf(node)}(…).`;
};

const inArray: Warn = (node, parsed) => {
  const test = withSign(node, parsed, /^in$/);
  if (!test || !isArrayOrText(test.right, parsed)) return undefined;
  return `in does not look through the items of ${textOf(test.right)}, as it does in Python. Write ${textOf(test.right)}.includes(${textOf(test.left)}).`;
};

const loopsOverPositions: Warn = (node, parsed) => {
  if (!parsed.ts.isForInStatement(node)) return undefined;
  const [list, name] = [textOf(node.expression), textOf(node.initializer).replace(/^\w+ /, "")];
  const usesAsPosition = node.statement.getText().includes(`[${name}]`);
  if (usesAsPosition || !isArrayOrText(node.expression, parsed)) return undefined;
  return [
    node.expression,
    `With in, ${name} is each position in ${list}, not each item. For the items, write of in place of in.`,
  ];
};

const badSort: Warn = (node, parsed) => {
  const { ts, checker } = parsed;
  const method = methodOf(node, parsed);
  if (!method || !ts.isCallExpression(node) || !/^(sort|toSorted)$/.test(method.name.text)) return undefined;
  const [comparator] = node.arguments;
  const result = comparator && checker.getTypeAtLocation(comparator).getCallSignatures()[0]?.getReturnType();
  if (!comparator || !result || !(result.flags & ts.TypeFlags.BooleanLike)) return undefined;
  return [
    comparator,
    `${method.name.text} needs a number from this function, not true or false. For numbers write (a, b) => a - b; for text, leave the function out.`,
  ];
};

const needlessAsync: Warn = (node, { ts }) => {
  if (node.kind !== ts.SyntaxKind.AsyncKeyword) return undefined;
  return "async makes a function return a promise in place of its value. Remove it, and any await: prompt waits by itself.";
};

const emptyBody: Warn = (node, { ts }) => {
  const { parent } = node;
  const owners = [ts.isIfStatement, ts.isWhileStatement, ts.isForStatement, ts.isForOfStatement];
  if (!ts.isEmptyStatement(node) || !owners.some((fits) => fits(parent))) return undefined;
  return `This ; ends the ${parent.getFirstToken()?.getText()} at once, so the lines after it do not belong to it. Remove the ;.`;
};

const resultDropped: Warn = (node, parsed) => {
  if (!parsed.ts.isExpressionStatement(node.parent)) return undefined;
  const test = withSign(node, parsed, /^===?$/);
  if (test) return `This compares, and then forgets the answer. To change ${textOf(test.left)}, use one =.`;
  const sum = withSign(node, parsed, /^[-+]$/);
  if (sum && parsed.ts.isIdentifier(sum.left)) {
    const name = textOf(sum.left);
    return `This works out ${textOf(sum)}, and then forgets it. To change ${name}, write ${name} = ${textOf(sum)}.`;
  }
  const method = methodOf(node, parsed);
  if (!method || !RETURNS_A_COPY.test(method.name.text)) return undefined;
  return `${method.name.text} gives back a new value, and leaves ${textOf(method.expression)} as it was. Store the result with =.`;
};

const neverEqual: Warn = (node, parsed) => {
  const test = withSign(node, parsed, /^[!=]==?$/);
  if (!test) return undefined;
  if (textOf(test.right) === "NaN")
    return `Nothing equals NaN, not even NaN. Write Number.isNaN(${textOf(test.left)}).`;
  if (!parsed.ts.isArrayLiteralExpression(test.right)) return undefined;
  return `Two arrays are never equal, even with the same items. Compare ${textOf(test.left)}.length, or the items one by one.`;
};

const negativePosition: Warn = (node, parsed) => {
  if (!parsed.ts.isElementAccessExpression(node) || !/^-\d+$/.test(textOf(node.argumentExpression)))
    return undefined;
  const list = textOf(node.expression);
  return `A position below 0 does not count from the end here. For the last item, write ${list}[${list}.length - 1].`;
};

const templateInQuotes: Warn = (node, { ts }) => {
  const slot = ts.isStringLiteral(node) && /\$\{[\w.]+\}/.exec(node.text)?.[0];
  if (!slot) return undefined;
  return `${slot} is only filled in between backticks. Put \` at both ends of this text, in place of the quotes.`;
};

const signsSwapped: Warn = (node, parsed) => {
  const store = withSign(node, parsed, /^=$/);
  const sign = store && /^ =([-+]) /.exec(parsed.code.masked.slice(store.left.end, store.left.end + 4))?.[1];
  if (!store || !sign) return undefined;
  return `=${sign} is the wrong way round, so ${textOf(store.left)} loses its old value. Write ${sign}=.`;
};

const WARNINGS = [
  signsSwapped,
  assignsInCondition,
  halfComparison,
  namedNotCalled,
  inArray,
  loopsOverPositions,
  badSort,
  needlessAsync,
  emptyBody,
  resultDropped,
  neverEqual,
  negativePosition,
  templateInQuotes,
];

export function warningsIn(parsed: Parsed): Mistake[] {
  const found = pastedCharacters(parsed.code, false);
  const visit = (node: Node): void => {
    for (const warn of WARNINGS) {
      const warning = warn(node, parsed);
      if (!warning) continue;
      const [culprit, message] = typeof warning === "string" ? [node, warning] : warning;
      found.push({ start: culprit.getStart(), end: culprit.end, message });
    }
    node.forEachChild(visit);
  };
  parsed.file.forEachChild(visit);
  return found.sort((a, b) => a.start - b.start);
}
