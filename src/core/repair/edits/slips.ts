/** One operator, bound, constant or statement. Mutation testing makes these slips, and the search undoes them. */
import type { AnyNode } from "acorn";
import { put } from "../../sandbox/changes.ts";
import { isLoop } from "../../sandbox/syntax.ts";
import type { Code } from "../code.ts";
import { type Edit, edit, operatorOf, replace } from "../edit.ts";
import { ASK } from "../questions.ts";
import { COMPARISON } from "../types.ts";

const OPERATORS: Record<string, string[]> = {
  "<": ["<=", ">"],
  "<=": ["<", ">="],
  ">": [">=", "<"],
  ">=": [">", "<="],
  "===": ["!=="],
  "!==": ["==="],
  "+": ["-"],
  "-": ["+"],
  "*": ["/"],
  "/": ["*"],
  "%": ["/"],
  "&&": ["||"],
  "||": ["&&"],
  "+=": ["-=", "="],
  "-=": ["+=", "="],
  "*=": ["="],
};
const METHODS = new Map([
  ["floor", ["ceil", "round"]],
  ["toUpperCase", ["toLowerCase", "toString"]],
  ["toLowerCase", ["toUpperCase", "toString"]],
  ["startsWith", ["includes", "endsWith"]],
  ["push", ["unshift"]],
  ["sort", ["reverse"]],
  ["isInteger", ["isFinite"]],
]);

/** A loop that counts has a last turn. One that waits for a good answer does not. */
const COUNTS = /\+\+|--|[-+*/]=|\b(\w+) = .*\b\1 [-+*/]/;

type Operation = Extract<AnyNode, { left: unknown; operator: string }>;

export const isOperation = (node: AnyNode): node is Operation => "operator" in node && "left" in node;

export function withOperator(code: Code, node: Operation, operator: string, weight: number): Edit {
  let question: string = node.type === "LogicalExpression" ? ASK.condition : ASK.calculation;
  if (node.type === "AssignmentExpression") question = ASK.update(code.of(node.left));
  if (COMPARISON.test(operator)) question = ASK.comparison;
  if (/^[<>]/.test(operator) && operator[0] === node.operator[0]) {
    const owner = code.around(node, ({ type }) => /Statement|Declaration/.test(type));
    question = owner && isLoop(owner) && COUNTS.test(code.of(owner)) ? ASK.lastTurn : ASK.boundary;
  }
  const changed = edit(question, weight, node.right, put(operatorOf(code, node), operator));
  return { ...changed, habit: `${node.operator} ${operator}` };
}

/** A constant is asked about as a variable's first value, as a result, or as itself. */
export function askOfConstant(code: Code, node: AnyNode, otherwise: string): string {
  const parent = code.parentOf(node);
  if (parent?.type === "ReturnStatement") return ASK.returned;
  if (parent?.type === "AssignmentExpression") return ASK.update(code.of(parent.left));
  const isVariable = parent?.type === "VariableDeclarator" && code.variableOf(parent.id)?.role === "let";
  return isVariable ? ASK.start(code.of(parent.id)) : otherwise;
}

export function withNumber(code: Code, node: AnyNode, text: string, weight: number): Edit {
  const parent = code.parentOf(node);
  const isStep =
    code.of(node) === "1" && parent?.type === "BinaryExpression" && /^[-+]$/.test(parent.operator);
  const question = askOfConstant(code, node, isStep ? ASK.offByOne : ASK.number(code.of(node)));
  return replace(question, weight, node, `(${text})`, `${code.of(node)} ${text}`);
}

/** Rounding a random number is asked about as a draw. */
export function askOfMethod(code: Code, member: AnyNode, name: string): string {
  const isDraw = /^Math\.\w+\(.*Math\.random/.test(code.of(code.parentOf(member) ?? member));
  return isDraw ? ASK.draw : ASK.call(name);
}

function* constantSlips(node: AnyNode & { type: "Literal" }, code: Code): Iterable<Edit> {
  const { value } = node;
  if (typeof value === "number") {
    // Counting from 1 is a far commoner slip than counting from -1.
    for (const near of [value + 1, value - 1])
      yield withNumber(code, node, String(near), near < 0 ? 0.25 : near === 0 ? 0.8 : 0.6);
  } else if (typeof value === "boolean") {
    yield replace(askOfConstant(code, node, ASK.meaning(String(value))), 0.6, node, String(!value));
  } else if (typeof value === "string") {
    yield replace(
      askOfConstant(code, node, ASK.text),
      value.length > 1 ? 0.05 : 0.3,
      node,
      value ? '""' : '"z"',
    );
  }
}

function* statementSlips(node: AnyNode, code: Code): Iterable<Edit> {
  const isJump = node.type === "BreakStatement" || node.type === "ContinueStatement";
  if (isJump || /^(Expression|Return|If)Statement$/.test(node.type))
    yield replace(isJump ? ASK.jump : ASK.needed, node.type === "ReturnStatement" ? 0.15 : 0.58, node, ";");
  if (isJump) yield replace(ASK.jump, 0.6, node, node.type === "BreakStatement" ? "continue;" : "break;");
  if (node.type === "WhileStatement" && !/\b(break|continue)\b/.test(code.of(node)))
    yield edit(ASK.repeat, 0.1, node, put({ start: node.start, end: node.start + "while".length }, "if"));
}

export function* slips(node: AnyNode, { code }: { code: Code }): Iterable<Edit> {
  if (isOperation(node)) {
    for (const operator of OPERATORS[node.operator] ?? []) {
      const isUsual = operator[0] === node.operator[0] || node.type === "LogicalExpression";
      yield withOperator(code, node, operator, isUsual ? 1 : 0.6);
    }
  } else if (node.type === "MemberExpression" && !node.computed) {
    const name = code.of(node.property);
    for (const other of METHODS.get(name) ?? [])
      yield replace(askOfMethod(code, node, name), 0.5, node.property, other, `${name} ${other}`);
  } else if (node.type === "Literal") {
    yield* constantSlips(node, code);
  } else if (node.type === "UnaryExpression" && node.operator === "!") {
    yield edit(ASK.condition, 0.7, node, put({ start: node.start, end: node.start + 1 }, ""));
  } else if (node.type === "UpdateExpression" && !node.prefix) {
    const name = code.of(node.argument);
    yield replace(ASK.update(name), 0.5, node, name + (node.operator === "++" ? "--" : "++"));
  } else {
    yield* statementSlips(node, code);
  }
}
