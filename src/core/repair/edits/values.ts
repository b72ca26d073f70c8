/** The wrong variable, and values that need one more step before they are used. */
import type { AnyNode } from "acorn";
import { closestWord } from "../../base/spelling.ts";
import { insert, put } from "../../sandbox/changes.ts";
import { calleeOf, holds, isFunction } from "../../sandbox/syntax.ts";
import type { Code } from "../code.ts";
import { type Context, type Edit, edit, exchange, replace } from "../edit.ts";
import { ASK } from "../questions.ts";
import { mayMatch } from "../types.ts";

const GLOBALS = ["console", "Math", "Number", "String", "Array", "prompt", "parseInt", "true", "false"];

/** Whether the node's value is read, and is not just a name being declared, changed or called. */
function isRead(node: AnyNode, code: Code): boolean {
  const parent = code.parentOf(node);
  if (!parent || !/^(Identifier|(Member|Call|Binary)Expression)$/.test(node.type)) return false;
  if (isFunction(parent)) return parent.body === node;
  if (GLOBALS.includes(code.of(node)) || /^(ExpressionStatement|UpdateExpression)$/.test(parent.type))
    return false;
  const role = (["id", "callee"] as const).some((key) => Reflect.get(parent, key) === node);
  return !role && !(parent.type === "AssignmentExpression" && parent.left === node);
}

export function* names(node: AnyNode, { code, typeOf, helpers }: Context): Iterable<Edit> {
  if (node.type !== "Identifier" || GLOBALS.includes(node.name)) return;
  const own = code.variableOf(node);
  if (own?.id === node) return;
  const { name } = node;
  const parent = code.parentOf(node);
  const inReach = code.inReach(node.start);
  if (!own && !helpers.includes(name)) {
    const meant = closestWord(name, [...inReach.map((one) => one.name), ...helpers, ...GLOBALS]);
    if (meant) yield replace(ASK.spelling(name), 1.2, node, meant, name);
    yield replace(ASK.spelling(name), 0.3, node, `"${name}"`, `"${name}"`);
  }
  if (code.text.includes(`this.${name}`))
    yield replace(ASK.sameName(name), own ? 0.4 : 1.2, node, `this.${name}`, "this");
  const functions = [...inReach.filter(({ role }) => role === "function").map((one) => one.name), ...helpers];
  if (parent?.type === "CallExpression" && parent.callee === node) {
    if (functions.includes(name))
      for (const other of functions) yield replace(ASK.call(name), 0.06, node, other);
    return;
  }
  if (functions.includes(name)) yield replace(ASK.type(name), 1.2, node, `${name}()`);
  const question = isRead(node, code) ? ASK.value(name) : ASK.update(name);
  const type = typeOf(node);
  for (const other of code.valuesAt(node.start)) {
    const otherType = typeOf(other);
    if (other === own) continue;
    const weight = code.usesOf(other).length === 0 ? 0.7 : mayMatch(type, otherType) ? 0.25 : 0.04;
    yield replace(question, weight, node, other.name, `${name} ${other.name}`);
    if (!isRead(node, code) || (otherType !== "array" && otherType !== "string")) continue;
    // An index in place of its item.
    if (mayMatch(type, "number")) yield replace(question, 0.12, node, `${other.name}[${name}]`);
    if (type === "number") yield replace(question, 0.04, node, `${other.name}.length`);
  }
  if (type === "number" && isRead(node, code))
    for (const number of ["0", "1"]) yield replace(question, 0.05, node, number);
}

/** Two variables that have each other's jobs, in one statement or in a whole function. */
export function* crossedNames(node: AnyNode, { code, typeOf }: Context): Iterable<Edit> {
  if (isFunction(node)) {
    for (const [index, second] of node.params.slice(1).entries())
      yield edit(ASK.sides, 0.2, node, ...exchange(code, node.params[index] ?? second, second));
  }
  const parent = code.parentOf(node);
  if (!node.type.endsWith("Expression") || !/Statement|Declarator/.test(parent?.type ?? "")) return;
  const used = code
    .valuesAt(node.start)
    .map((variable) => ({ variable, uses: code.usesOf(variable).filter((use) => holds(node, use)) }))
    .filter(({ uses }) => uses.length > 0);
  for (const [index, a] of used.entries()) {
    for (const b of used.slice(index + 1)) {
      if (!mayMatch(typeOf(a.variable), typeOf(b.variable))) continue;
      const changes = [
        ...a.uses.map((use) => put(use, b.variable.name)),
        ...b.uses.map((use) => put(use, a.variable.name)),
      ];
      yield { ...edit(ASK.sides, 0.5, node, ...changes), habit: `${a.variable.name} for ${b.variable.name}` };
    }
  }
}

export function* conversions(node: AnyNode, { code, typeOf }: Context): Iterable<Edit> {
  if (!isRead(node, code)) return;
  const [type, text, parent] = [typeOf(node), code.operand(node), code.parentOf(node)];
  const callee = calleeOf(node)?.name;
  // A value is best put right where it is made, or else where it is kept.
  const weight =
    callee === "prompt" ? 0.9 : /^(VariableDeclarator|ReturnStatement)$/.test(parent?.type ?? "") ? 0.5 : 0.3;
  const wrap = (question: string, share: number, form: string): Edit =>
    replace(
      question,
      weight * share * (type ? 1 : 0.5),
      node,
      form.replace("#", () => text),
      `${callee ?? text} ${form}`,
    );
  const askType = ASK.type(code.of(node));

  if (mayMatch(type, "string") && node.type !== "BinaryExpression") {
    yield wrap(askType, 1, "Number(#)");
    // The line that compares a text says as much about its capitals as the line that reads it.
    for (const method of ["toUpperCase", "toLowerCase"] as const) {
      const other =
        parent?.type === "BinaryExpression" && parent.right.type === "Literal" ? parent.right.value : "";
      // If the two sides could never match, the edit would only turn a branch off.
      if (String(other)[method]() === other) yield wrap(ASK.capitals, 0.75 / weight, `#.${method}()`);
    }
    for (const form of ["#.trim()", "#[0]", "#.length"]) yield wrap(ASK.value(code.of(node)), 0.2, form);
  }
  if (type === "string" && node.type === "BinaryExpression") yield wrap(ASK.text, 0.2, "#.trim()");
  if (mayMatch(type, "number")) {
    const isIndex = parent?.type === "MemberExpression" && parent.property === node;
    const share = isIndex || code.of(node).endsWith("length") || node.type === "BinaryExpression" ? 1 : 0.6;
    for (const form of ["(# + 1)", "(# - 1)"]) yield wrap(ASK.offByOne, share, form);
    yield wrap(askType, 0.15, "String(#)");
    if (/\/|random/.test(text))
      for (const form of ["Math.floor(#)", "Math.ceil(#)"]) yield wrap(askType, 1, form);
    if (text.includes(" - ")) yield wrap(ASK.calculation, 0.3, "Math.abs(#)");
  }
  if (type === "array") {
    yield wrap(ASK.shared(code.of(node)), parent?.type === "VariableDeclarator" ? 1.5 : 0.6, "#.slice()");
    for (const form of ["#.length", '#.join("")', '#.join(" ")']) yield wrap(askType, 0.4, form);
    yield wrap(ASK.value(code.of(node)), 0.3, "#.sort()");
  }
  if (node.type === "CallExpression" && type === "number") {
    for (const list of code.valuesAt(node.start).filter((one) => typeOf(one) === "array"))
      yield wrap(askType, 0.3, `${list.name}[#]`);
  }
  if (node.type === "MemberExpression" && code.of(node.property) === "-1")
    yield replace(ASK.value(code.of(node)), 1, node, `${code.operand(node.object)}.at(-1)`);
  if (node.type === "MemberExpression")
    yield replace(ASK.value(code.of(node)), 0.15, node, code.of(node.computed ? node.property : node.object));
}

/** A parameter that needs its case changed, or a copy made, before anything uses it. */
export function* parameters(node: AnyNode, { code, typeOf }: Context): Iterable<Edit> {
  const variable = code.variableOf(node);
  if (variable?.id !== node || variable.role !== "parameter" || !isFunction(variable.scope)) return;
  const { name, scope } = variable;
  const [firstUse] = code.usesOf(variable);
  if (!firstUse || !("body" in scope) || Array.isArray(scope.body) || scope.body.type !== "BlockStatement")
    return;
  const { start } = scope.body;
  const first = (question: string, method: string): Edit =>
    edit(question, 0.2, firstUse, insert(start + 1, `${name} = ${name}.${method}();`));
  if (typeOf(variable) === "array") yield first(ASK.shared(name), "slice");
  else if (mayMatch(typeOf(variable), "string"))
    for (const method of ["toUpperCase", "toLowerCase"]) yield first(ASK.capitals, method);
}
