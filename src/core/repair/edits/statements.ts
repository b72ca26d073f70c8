/** The wrong kind of statement, and results that go to the wrong place. */
import type { AnyNode, IfStatement } from "acorn";
import { type Change, insert, put } from "../../sandbox/changes.ts";
import { calleeOf, isFunction, isLoop } from "../../sandbox/syntax.ts";
import { statementsOf } from "../code.ts";
import { type Context, type Edit, edit, exchange, replace } from "../edit.ts";
import { ASK } from "../questions.ts";
import { mayMatch } from "../types.ts";

/** In statements. */
const LONGEST_ELSE = 8;

const keyword = ({ start }: AnyNode, old: string, text: string): Change =>
  put({ start, end: start + old.length }, text);

function lastOfChain(node: IfStatement): AnyNode {
  if (!node.alternate) return node;
  return node.alternate.type === "IfStatement" ? lastOfChain(node.alternate) : node.alternate;
}

function* elses(node: IfStatement, { code, quoted }: Context): Iterable<Edit> {
  const siblings = statementsOf(code.parentOf(node));
  const later = siblings.slice(siblings.indexOf(node) + 1).slice(0, LONGEST_ELSE);
  const [next] = later;
  if (next && lastOfChain(node).type === "IfStatement") {
    if (next.type === "IfStatement")
      yield { ...edit(ASK.branch, 0.9, next, insert(next.start, "else ")), habit: "else" };
    for (const last of later)
      yield edit(ASK.branch, 0.55, next, insert(next.start, "else {"), insert(last.end, "}"));
  }
  const { consequent, alternate } = node;
  for (const phrase of alternate ? [] : quoted)
    yield edit(ASK.special, 0.1, node, insert(node.end, ` else console.log(${JSON.stringify(phrase)});`));
  if (!alternate) return;
  const word = { start: consequent.end, end: alternate.start };
  yield edit(ASK.branch, 0.35, alternate, put(word, "\n"));
  if (alternate.type !== "IfStatement") return;
  yield edit(ASK.branch, 0.15, alternate, put(alternate, code.of(alternate.consequent)));
  for (
    let other: AnyNode | null | undefined = alternate;
    other?.type === "IfStatement";
    other = other.alternate
  ) {
    const swapped = [
      ...exchange(code, node.test, other.test),
      ...exchange(code, consequent, other.consequent),
    ];
    yield edit(ASK.when, 0.5, [node, other], ...swapped);
  }
}

export function* controls(node: AnyNode, context: Context): Iterable<Edit> {
  const { code } = context;
  if (node.type === "IfStatement") {
    if (!node.alternate)
      yield edit(ASK.repeat, code.of(node).includes("prompt") ? 1 : 0.4, node, keyword(node, "if", "while"));
    yield* elses(node, context);
    yield replace(ASK.branch, 0.1, node, code.of(node.consequent));
  }
  if (node.type === "ForInStatement" || node.type === "ForOfStatement") {
    const word = { start: node.left.end, end: node.right.start };
    const name = code.of(node.left).replace(/^\w+\s+/, "");
    yield edit(ASK.value(name), 0.9, node, put(word, node.type === "ForInStatement" ? " of " : " in "));
  }
  if (node.type === "DoWhileStatement")
    yield replace(ASK.repeat, 0.3, node, `while (${code.of(node.test)}) ${code.of(node.body)}`);
  if (node.type === "WhileStatement")
    yield replace(ASK.repeat, 0.1, node, `do {${code.of(node.body)}} while (${code.of(node.test)});`);
  const body = node.type === "IfStatement" ? node.consequent : isLoop(node) ? node.body : undefined;
  if (body?.type === "EmptyStatement") yield edit(ASK.body, 1.5, node, put(body, ""));
  if (node.type === "BreakStatement") yield replace(ASK.jump, 0.4, node, "return;");
  if (node.type === "ReturnStatement" && code.loopAround(node))
    for (const jump of ["break;", "continue;"])
      yield replace(ASK.jump, node.argument ? 0.2 : 0.6, node, jump);
}

export function* declarations(node: AnyNode, { code }: Context): Iterable<Edit> {
  if (node.type !== "VariableDeclaration") return;
  const [only, second] = node.declarations;
  if (second || only?.id.type !== "Identifier") return;
  const { name } = only.id;
  if (code.inReach(node.start).some((other) => other.name === name && other.id !== only.id))
    yield edit(ASK.sameName(name), 1.2, node, keyword(node, node.kind, ""));
  const isChanged = new RegExp(`\\b${name.replaceAll("$", "\\$")}\\s*([-+*]?=[^=]|\\+\\+|--)`).test(
    code.text.slice(only.end),
  );
  if (node.kind === "const" && isChanged)
    yield edit(ASK.sameName(name), 0.8, node, keyword(node, "const", "let"));
  if (!only.init && node.kind === "let")
    for (const start of ["0", '""', "[]", "false"])
      yield edit(ASK.start(name), 0.6, node, insert(only.id.end, ` = ${start}`));
}

/** A value that is thrown away, or is printed, stored or returned when it should be another of these. */
export function* results(node: AnyNode, { code, typeOf }: Context): Iterable<Edit> {
  if (node.type === "ReturnStatement" && node.argument) {
    const value = code.of(node.argument);
    yield replace(ASK.shown, 0.5, node, `console.log(${value});`, "print");
    yield replace(ASK.shown, 0.3, node, `{console.log(${value}); return;}`, "print and end");
    // A loop that answers on its first turn.
    const loop = typeOf(node.argument) === "boolean" ? code.loopAround(node) : undefined;
    if (loop) {
      for (const answer of [true, false]) {
        const once = put(node, `if ((${value}) === ${answer}) return ${answer};`);
        yield edit(ASK.earlyEnd, 0.7, node, once, insert(loop.end, `return ${!answer};`));
      }
    }
    const isPlain = node.argument.type === "Literal";
    for (const { name } of code.valuesAt(node.start))
      yield replace(ASK.returned, isPlain ? 0.1 : 0.04, node, `return ${name};`);
  }
  if (node.type !== "ExpressionStatement") return;
  const { expression } = node;
  const isInFunction = code.around(node, isFunction) !== undefined;
  if (expression.type === "AssignmentExpression") {
    const [target, value] = [code.of(expression.left), code.of(expression.right)];
    if (calleeOf(expression.right)) yield replace(ASK.update(target), 0.3, node, `${value};`);
    if (isInFunction) yield replace(ASK.result, 0.1, node, `return ${value};`);
    // A flag that the loop's next turn overwrites.
    if (typeOf(expression.left) === "boolean" && code.loopAround(node) && expression.right.type !== "Literal")
      for (const test of [target, `!${target}`])
        yield replace(ASK.update(target), 0.4, node, `{${target} = ${value}; if (${test}) break;}`);
    if (!mayMatch(typeOf(expression.left), "array")) return;
    yield replace(ASK.update(target), 0.4, node, `${target}.push(...[${value}].flat());`);
    yield replace(ASK.shared(target), 0.4, node, `${target}.splice(0, Infinity, ...${value});`);
  } else if (expression.type === "CallExpression" && calleeOf(expression)?.name === "log") {
    const [value] = expression.arguments;
    if (value && isInFunction) yield replace(ASK.shown, 0.6, node, `return ${code.of(value)};`, "return");
  } else if (expression.type !== "UpdateExpression" && typeOf(expression) !== "void") {
    const value = code.of(expression);
    const weight = typeOf(expression) ? 0.9 : 0.3;
    yield replace(ASK.result, weight, node, `console.log(${value});`, "show");
    if (isInFunction) yield replace(ASK.result, weight, node, `return ${value};`, "give");
    for (const variable of code.valuesAt(node.start)) {
      // The variable may have been made a constant only because nothing is stored in it.
      const declaration = code.parentOf(code.parentOf(variable.id));
      const unlock = variable.role === "const" && declaration ? [keyword(declaration, "const", "let")] : [];
      const forms = typeOf(variable) === "number" ? ["= #", "= Number(#)", "+= #"] : ["= #"];
      for (const form of forms) {
        const stored = put(node, `${variable.name} ${form.replace("#", () => value)};`);
        yield edit(ASK.result, weight * (unlock.length > 0 ? 0.4 : 0.8), node, stored, ...unlock);
      }
    }
  }
}
