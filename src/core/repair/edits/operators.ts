/** Operators beyond the slips: the wrong one, its sides the wrong way around, a part too many, and brackets. */
import type { AnyNode } from "acorn";
import { put } from "../../sandbox/changes.ts";
import { calleeOf } from "../../sandbox/syntax.ts";
import type { Code } from "../code.ts";
import { type Context, type Edit, edit, exchange, operatorOf, replace } from "../edit.ts";
import { ASK } from "../questions.ts";
import { COMPARISON } from "../types.ts";
import { isCondition } from "./conditions.ts";
import { isOperation, withOperator } from "./slips.ts";

const ALIKE = [
  ["<", "<=", ">", ">=", "===", "!=="],
  ["+", "-", "*", "/", "%"],
  ["=", "+=", "-=", "*="],
];
/** Confusions that are commoner than the rest, from what is written to what was meant. */
const USUAL = /^(= \+=|=== [<>]=|[<>] !==|!== [<>]|\/ %)$/;

export function* otherOperators(node: AnyNode, { code, typeOf }: Context): Iterable<Edit> {
  if (!isOperation(node)) return;
  const written = node.operator.replace(/^[=!]=$/, "$&=");
  const isText = typeOf(node.left) === "string" || typeOf(node.right) === "string";
  for (const operator of ALIKE.find((group) => group.includes(written)) ?? []) {
    if (operator === node.operator || (isText && /^[-*/%]/.test(operator))) continue;
    const weight = USUAL.test(`${written} ${operator}`) ? 0.7 : /^[*/%]/.test(operator) ? 0.1 : 0.3;
    yield withOperator(code, node, operator, isText && /^[<>]/.test(operator) ? 0.03 : weight);
  }
  if (written === "=" && isCondition(node, code)) yield withOperator(code, node, "===", 1.5);
  if (written === "===" && code.parentOf(node)?.type === "ExpressionStatement")
    yield edit(ASK.update(code.of(node.left)), 1.5, node, put(operatorOf(code, node), "="));
  if (node.type === "AssignmentExpression" && written === "=" && typeOf(node.left) === "boolean")
    for (const operator of ["&&=", "||="]) yield withOperator(code, node, operator, 0.5);
}

export function* operands(node: AnyNode, { code, typeOf }: Context): Iterable<Edit> {
  if (node.type === "AssignmentExpression" && node.right.type !== "Literal")
    yield edit(ASK.sides, 0.1, node, ...exchange(code, node.left, node.right));
  if (node.type === "UnaryExpression" && node.operator === "-")
    yield replace(ASK.calculation, 0.3, node, code.operand(node.argument));
  if (node.type !== "BinaryExpression" && node.type !== "LogicalExpression") return;
  const { left, operator, right } = node;
  if (COMPARISON.test(operator)) return;
  if (/^[-/%]$/.test(operator) || typeOf(node) === "string")
    yield replace(ASK.sides, 0.4, node, `${code.operand(right)} ${operator} ${code.operand(left)}`);
  const question = node.type === "LogicalExpression" ? ASK.condition : ASK.calculation;
  yield replace(question, code.of(right) === "1" ? 0.7 : 0.25, node, code.operand(left));
  yield replace(question, 0.2, node, code.operand(right));
}

const isSum = (
  node: AnyNode | undefined,
): node is AnyNode & { type: "BinaryExpression" | "LogicalExpression" } =>
  node?.type === "LogicalExpression" ||
  (node?.type === "BinaryExpression" && !COMPARISON.test(node.operator));

function* regroupings(node: AnyNode, code: Code): Iterable<string> {
  if (node.type === "UnaryExpression" && node.operator === "!" && isSum(node.argument))
    yield `(!${code.of(node.argument)})`;
  if (node.type !== "BinaryExpression" && node.type !== "LogicalExpression") return;
  const { left, operator, right } = node;
  const [a, b] = [code.operand(left), code.operand(right)];
  if (isSum(left))
    yield `(${code.operand(left.left)} ${left.operator} (${code.operand(left.right)} ${operator} ${b}))`;
  if (isSum(right))
    yield `((${a} ${operator} ${code.operand(right.left)}) ${right.operator} ${code.operand(right.right)})`;
  if (left.type === "UnaryExpression" && left.operator === "!")
    yield `!(${code.operand(left.argument)} ${operator} ${b})`;
  // Math.floor(a) * b
  const [inner] = left.type === "CallExpression" ? left.arguments : [];
  if (inner && left.type === "CallExpression" && left.arguments.length === 1)
    yield `${code.of(left.callee)}(${code.operand(inner)} ${operator} ${b})`;
}

export function* brackets(node: AnyNode, { code }: Context): Iterable<Edit> {
  for (const text of regroupings(node, code)) yield replace(ASK.order, 0.4, node, text);
  if (node.type !== "CallExpression" || calleeOf(node)?.name === "log") return;
  const [only, second] = node.arguments;
  if (second || !isSum(only)) return;
  const call = (part: AnyNode): string => `${code.of(node.callee)}(${code.of(part)})`;
  yield replace(ASK.order, 0.3, node, `(${call(only.left)} ${only.operator} ${code.operand(only.right)})`);
  yield replace(ASK.order, 0.3, node, `(${call(only.left)} ${only.operator} ${call(only.right)})`);
}

/** A number that is stored, returned or shown with a part of its sum left out. */
export function* terms(node: AnyNode, { code, typeOf }: Context): Iterable<Edit> {
  const parent = code.parentOf(node);
  const isWhole = ["right", "init", "argument"].some((key) => parent && Reflect.get(parent, key) === node);
  if (!isWhole || isSum(parent) || parent?.type === "UpdateExpression" || node.type === "Literal") return;
  if (typeOf(node) !== "number") return;
  for (const variable of code.valuesAt(node.start).filter((one) => typeOf(one) === "number")) {
    const weight = code.usesOf(variable).length === 0 ? 0.5 : 0.06;
    for (const operator of "+-*")
      yield replace(ASK.calculation, weight, node, `(${code.operand(node)} ${operator} ${variable.name})`);
  }
}
