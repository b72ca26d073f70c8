/** The wrong function or method, the wrong arguments, and a call too many or too few. */
import type { AnyNode } from "acorn";
import { closestWord } from "../../base/spelling.ts";
import { insert, put } from "../../sandbox/changes.ts";
import { calleeOf } from "../../sandbox/syntax.ts";
import { type Context, type Edit, edit, exchange, replace } from "../edit.ts";
import { ASK } from "../questions.ts";
import { mayMatch } from "../types.ts";
import { askOfMethod } from "./slips.ts";

/** Methods that are taken for each other. The first is the one that is most often meant. */
const ALIKE = [
  ["floor", "ceil", "round", "trunc"],
  ["toUpperCase", "toLowerCase", "toString", "trim"],
  ["startsWith", "includes", "endsWith"],
  ["push", "unshift"],
  ["pop", "shift"],
  ["sort", "reverse"],
  ["isInteger", "isFinite"],
  ["indexOf", "lastIndexOf", "includes"],
  ["replaceAll", "replace"],
  ["slice", "splice"],
  ["min", "max"],
  ["some", "every"],
  ["filter", "map", "find"],
];
const MEMBERS = [...ALIKE.flat(), "length", "log", "random", "join", "split", "charAt"];

export function* members(node: AnyNode, { code }: Context): Iterable<Edit> {
  if (node.type !== "MemberExpression" || node.computed) return;
  const name = code.of(node.property);
  const others = ALIKE.filter((group) => group.includes(name)).flatMap((group) => [...group.entries()]);
  for (const [rank, other] of others)
    yield replace(
      askOfMethod(code, node, name),
      rank === 0 ? 0.9 : 0.45,
      node.property,
      other,
      `${name} ${other}`,
    );
  // Another field of the same record or object.
  const fields = code
    .all("MemberExpression")
    .flatMap((other) =>
      !other.computed && code.of(other.object) === code.of(node.object) ? code.of(other.property) : [],
    );
  for (const field of new Set(fields.filter((one) => ![one, name].some((word) => MEMBERS.includes(word)))))
    yield replace(ASK.value(code.of(node)), 0.25, node.property, field);
  const meant = MEMBERS.includes(name) ? undefined : closestWord(name, MEMBERS);
  if (meant) yield replace(ASK.spelling(name), 1, node.property, meant, name);
  const parent = code.parentOf(node);
  const isCalled = parent?.type === "CallExpression" && parent.callee === node;
  if (name === "length" && isCalled)
    yield replace(ASK.type(code.of(node)), 1.5, parent, code.of(node), "length");
  if (name !== "length" && !isCalled && MEMBERS.includes(name))
    yield replace(ASK.type(code.of(node)), 1.5, node, `${code.of(node)}()`, "call");
}

export function* calls(node: AnyNode, { code, typeOf }: Context): Iterable<Edit> {
  const name = calleeOf(node)?.name;
  if (node.type !== "CallExpression" || !name || name === "log") return;
  const { callee, arguments: args } = node;
  const [first] = args;
  const ask = ASK.call(name);
  for (const [index, a] of args.entries()) {
    for (const b of args.slice(index + 1, index + 4))
      yield { ...edit(ASK.sides, 0.8, node, ...exchange(code, a, b)), habit: `swap ${name}` };
  }
  if (first && /^parse(Int|Float)$/.test(name))
    yield replace(ask, 1, node, `Number(${code.of(first)})`, name);
  // parseInt also stands in for a test that the number is whole.
  if (first && name === "parseInt")
    yield replace(ask, 0.5, node, `[Number(${code.of(first)})].find(Number.isInteger)`);
  if (first && name === "isNaN") yield replace(ask, 0.7, node, `!Number.isInteger(${code.of(first)})`);
  if (first && args.length === 1 && name !== "prompt") yield replace(ask, 0.15, node, code.operand(first));
  if (callee.type === "MemberExpression") {
    const owner = code.operand(callee.object);
    if (!/^[A-Z][a-z]/.test(owner)) yield replace(ask, 0.2, node, owner, `no ${name}`);
    if (first && /^(includes|startsWith|endsWith)$/.test(name)) {
      yield replace(ask, 0.5, node, `(${owner} === ${code.operand(first)})`);
      yield replace(ask, 0.3, node, `[...${owner}].includes(${code.of(first)})`);
      yield edit(ASK.sides, 0.4, node, ...exchange(code, callee.object, first));
    }
  }
  const fillers = { sort: ["(a, b) => a - b"], join: ['""', '" "', '", "'], split: ['""'], splice: ["1"] };
  for (const [method, texts] of Object.entries(fillers)) {
    if (method !== name || args.length !== Number(name === "splice")) continue;
    for (const text of texts) yield edit(ask, 0.7, node, insert(node.end - 1, first ? `, ${text}` : text));
  }
  if (first && name === "sort") yield edit(ask, 0.3, node, put(first, ""));

  // A second call asks a second question, or draws a second number.
  const again = code
    .all("CallExpression")
    .find((other) => other.start >= node.end && code.of(other) === code.of(node));
  if (again && typeOf(node) !== "void") {
    const kept = "globalThis.$kept";
    yield edit(
      ASK.twice(name),
      0.3,
      [again, node],
      put(node, `(${kept} = ${code.of(node)})`),
      put(again, kept),
    );
  }
  for (const variable of code.valuesAt(node.start)) {
    const isSame = variable.init && code.of(variable.init).includes(code.of(callee));
    if (isSame || (typeOf(node) !== "void" && mayMatch(typeOf(node), typeOf(variable))))
      yield replace(ask, isSame ? 0.6 : 0.03, node, variable.name, `${name} ${variable.name}`);
  }
}

/** A random whole number. Its rounding, its scale and its offset are often wrong together. */
export function* draws(node: AnyNode, { code }: Context): Iterable<Edit> {
  if (node.type !== "CallExpression" || !ALIKE[0]?.includes(calleeOf(node)?.name ?? "")) return;
  const [argument] = node.arguments;
  const scaled = argument && (code.variableOf(argument)?.init ?? argument);
  if (scaled?.type !== "BinaryExpression" || code.of(scaled.left) !== "Math.random()") return;
  for (const scale of ["", "+ 1", "- 1"]) {
    const draw = `Math.floor(Math.random() * (${code.operand(scaled.right)} ${scale}))`;
    for (const offset of ["", "+ 1", "- 1"]) yield replace(ASK.draw, 0.35, node, `(${draw} ${offset})`);
  }
}
