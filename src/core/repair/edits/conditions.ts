/** Conditions that are the wrong way around, are written as in speech, or forget a case. */
import type { AnyNode } from "acorn";
import { holds } from "../../sandbox/syntax.ts";
import type { Code, Variable } from "../code.ts";
import { type Context, type Edit, replace } from "../edit.ts";
import { ASK } from "../questions.ts";
import type { Type } from "../types.ts";

/** Whether the node is taken as true or false. */
export function isCondition(node: AnyNode, code: Code): boolean {
  const parent = code.parentOf(node);
  if (parent?.type === "UnaryExpression") return parent.operator === "!";
  return parent?.type === "LogicalExpression" || (!!parent && "test" in parent && parent.test === node);
}

/** `a < x < b`, and `x === a || b`. */
function* spokenForms(node: AnyNode, code: Code): Iterable<string> {
  if (node.type === "BinaryExpression" && node.left.type === "BinaryExpression") {
    if (/^[<>]/.test(node.operator) && /^[<>]/.test(node.left.operator))
      yield `(${code.of(node.left)} && ${code.operand(node.left.right)} ${node.operator} ${code.operand(node.right)})`;
  }
  if (node.type !== "LogicalExpression") return;
  const partsOf = (part: AnyNode): AnyNode[] =>
    part.type === "LogicalExpression" ? [part.left, part.right].flatMap(partsOf) : [part];
  const [first, ...rest] = partsOf(node);
  if (first?.type !== "BinaryExpression" || !rest.every(({ type }) => type === "Literal")) return;
  const whole = rest.map((part) => `${code.operand(first.left)} ${first.operator} ${code.of(part)}`);
  for (const joint of [" || ", " && "]) yield `(${[code.of(first), ...whole].join(joint)})`;
}

export function* conditions(node: AnyNode, { code, typeOf }: Context): Iterable<Edit> {
  for (const text of spokenForms(node, code)) yield replace(ASK.condition, 1.2, node, text);
  const [type, text] = [typeOf(node), code.operand(node)];
  const isTested = isCondition(node, code);
  const isResult =
    type === "boolean" && /^(Return|Variable|Assignment)/.test(code.parentOf(node)?.type ?? "");
  if ((isTested || isResult) && !/^(Unary|Literal)/.test(node.type) && node.type !== "BinaryExpression")
    yield replace(ASK.condition, node.type === "LogicalExpression" ? 0.3 : 0.55, node, `!${text}`);
  if (isTested && type !== "boolean") {
    const measure = type === "number" ? text : `${text}.length`;
    for (const test of [">= 0", "> 0"])
      yield replace(ASK.condition, type ? 0.7 : 0.1, node, `(${measure} ${test})`);
  }
  if (node.type === "BinaryExpression" && /^[=!]=/.test(node.operator)) {
    const [left, right] = [code.operand(node.left), code.operand(node.right)];
    const not = node.operator.startsWith("!") ? "!" : "";
    if (node.right.type === "ArrayExpression")
      yield replace(ASK.comparison, 1, node, `${left}.length ${node.operator} ${right}.length`);
    if (typeOf(node.left) !== "number" && typeOf(node.right) !== "number")
      for (const method of ["startsWith", "includes"])
        yield replace(ASK.comparison, 0.15, node, `${not}${left}.${method}(${right})`);
  }
}

/** Tests of the cases that beginners forget. */
function forgotten(name: string, type: Type | undefined, numbers: readonly string[]): string[] {
  const tests: Record<Type, string[]> = {
    boolean: [name],
    number: [
      `Number.isInteger(${name})`,
      ...numbers.flatMap((limit) => ["<", ">", "==="].map((operator) => `${name} ${operator} ${limit}`)),
    ],
    string: [`${name} === ""`, `${name} === " "`, ...numbers.map((size) => `${name}.length === ${size}`)],
    array: [`${name}.length === 0`],
    void: [],
  };
  return type ? tests[type] : [...tests.string.slice(0, 2), ...tests.number.slice(0, 1)];
}

const MOST_LIMITS = 4;

/** A whole condition, with one more test joined to it. */
export function* forgottenCases(node: AnyNode, { code, typeOf, task }: Context): Iterable<Edit> {
  const parent = code.parentOf(node);
  const isResult =
    parent?.type === "ReturnStatement" && typeOf(node) === "boolean" && node.type !== "Literal";
  if (!isResult && !(parent && "test" in parent && parent.test === node)) return;
  const inReach = code.valuesAt(node.start);
  const isNamed = (variable: Variable): boolean => code.usesOf(variable).some((use) => holds(node, use));
  const constants = inReach.filter((one) => one.role !== "let" && typeOf(one) === "number" && !isNamed(one));
  const limits = [...constants.map(({ name }) => name), ...new Set(["1", "0", ...task.numbers.map(String)])];
  const items = code.all("MemberExpression").filter((part) => part.computed && holds(node, part));
  const subjects = [
    ...inReach.map((one) => ({
      name: one.name,
      type: typeOf(one),
      isNear: isNamed(one) || one.role === "parameter",
    })),
    ...items.map((item) => ({ name: code.of(item), type: typeOf(item), isNear: true })),
  ];
  const text = code.operand(node);
  for (const { name, type, isNear } of subjects) {
    for (const [rank, test] of forgotten(name, type, limits.slice(0, MOST_LIMITS)).entries()) {
      // A test that is joined to any condition can hide a bug that is elsewhere.
      const weight = (rank < 2 ? 0.12 : 0.05) * (isNear || type === "boolean" ? 1 : 0.4);
      for (const joined of [`&& ${test}`, `&& !(${test})`, `|| ${test}`, `|| !(${test})`])
        yield replace(ASK.condition, weight, node, `${text} ${joined}`);
    }
  }
}

const MOST_BORROWED = 6;

/** The program's other tests and flags, which show what its author has in mind. The nearest come first. */
function testsNear(node: AnyNode, { code, typeOf }: Context): string[] {
  const inReach = code.valuesAt(node.start);
  const names = code.inReach(node.start).map(({ name }) => name);
  const isOutOfReach = (name: AnyNode): boolean => !!code.variableOf(name) && !names.includes(code.of(name));
  const tests = code
    .all("BinaryExpression")
    .filter((test) => typeOf(test) === "boolean" && !holds(node, test))
    .sort((a, b) => Math.abs(a.start - node.start) - Math.abs(b.start - node.start))
    .slice(0, 2 * MOST_BORROWED)
    .filter((test) => !code.all("Identifier").some((name) => holds(test, name) && isOutOfReach(name)));
  const flags = inReach.filter((one) => typeOf(one) === "boolean").map(({ name }) => name);
  return [...new Set([...flags, ...tests.map((test) => code.operand(test))])].slice(0, MOST_BORROWED);
}

/** A decision that is made on the wrong grounds, such as a win that is told from the count, or on none. */
export function* borrowedTests(node: AnyNode, context: Context): Iterable<Edit> {
  const { code } = context;
  const parent = code.parentOf(node);
  const isTest = !!parent && "test" in parent && parent.test === node;
  const isAction =
    /^(Expression|Return|Break)Statement$/.test(node.type) && parent?.type === "BlockStatement";
  if (!isTest && !isAction) return;
  for (const test of testsNear(node, context).flatMap((one) => [one, `!${one}`])) {
    if (isAction) yield replace(ASK.branch, 0.04, node, `if (${test}) ${code.of(node)}`);
    else yield replace(ASK.condition, parent?.type === "ForStatement" ? 0.03 : 0.18, node, test);
    if (isTest) yield replace(ASK.condition, 0.07, node, `${code.operand(node)} && ${test}`);
  }
}
