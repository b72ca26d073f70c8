/** A statement that is missing: a counter's step, a flag, a way out, a message, a call, a result or a guard. */
import type { AnyNode } from "acorn";
import { insert } from "../../sandbox/changes.ts";
import { calleeOf, holds, isFunction, isLoop } from "../../sandbox/syntax.ts";
import { statementsOf, type Variable } from "../code.ts";
import { type Context, type Edit, edit } from "../edit.ts";
import { ASK } from "../questions.ts";

type Missing = [statement: string, weight: number];

function isChanged(variable: Variable, { code }: Context, within: AnyNode = variable.scope): boolean {
  return code.usesOf(variable).some((use) => {
    const parent = code.parentOf(use);
    if (!holds(within, use)) return false;
    if (parent?.type === "MemberExpression") return calleeOf(code.parentOf(parent))?.name === "push";
    return (
      parent?.type === "UpdateExpression" || (parent?.type === "AssignmentExpression" && parent.left === use)
    );
  });
}

/** A `let` that nothing changes is very likely waiting for one of these. */
function* updates(block: AnyNode, context: Context): Iterable<Missing> {
  const { code, typeOf } = context;
  const inReach = code.valuesAt(block.end - 1);
  const loop = code.loopAround(block);
  for (const variable of inReach) {
    const { name, role, init } = variable;
    const type = typeOf(variable);
    if (holds(block, variable.id) || (role === "const" && type !== "array")) continue;
    const isIdle = role !== "parameter" && !isChanged(variable, context, loop);
    const weight = isIdle ? (isChanged(variable, context) ? 0.2 : 0.6) : 0.07;
    if (type === "boolean") for (const value of [true, false]) yield [`${name} = ${value}`, weight];
    if (type === "number") for (const step of ["++", "--", " = 0"]) yield [name + step, weight];
    if (init && role === "let") yield [`${name} = ${code.of(init)}`, calleeOf(init) ? weight : weight / 2];
    for (const other of inReach) {
      if (other === variable) continue;
      if (type === "array" && isIdle) yield [`${name}.push(${other.name})`, weight / 2];
      if (typeOf(other) !== "number") continue;
      if (type === "array") yield [`${name}[${other.name}] = true`, 0.06];
      if (type === "number")
        for (const step of ["+=", "-="]) yield [`${name} ${step} ${other.name}`, weight / 4];
    }
  }
}

function* actions(block: AnyNode, { code, quoted, helpers }: Context): Iterable<Missing> {
  const values = code.valuesAt(block.end - 1);
  for (const phrase of quoted) yield [`console.log(${JSON.stringify(phrase)})`, 0.08];
  if (!code.of(block).includes("console.log")) yield ['console.log("That is not allowed. Try again.")', 0.1];
  const own = code.inReach(block.start).filter(({ role }) => role === "function");
  for (const one of own)
    if (code.usesOf(one).length === 0 && !holds(one.init ?? one.id, block)) yield [`${one.name}()`, 0.15];
  for (const name of helpers.filter((helper) => !code.text.includes(helper))) {
    yield [`${name}()`, 0.1];
    for (const { name: first } of values.slice(0, 4)) {
      yield [`${name}(${first})`, 0.03];
      for (const { name: second } of values.slice(0, 4))
        if (first !== second) yield [`${name}(${first}, ${second})`, 0.03];
    }
  }
}

function* exits(block: AnyNode, { code }: Context): Iterable<Missing> {
  const owner = code.parentOf(block);
  if (owner && isFunction(owner)) {
    if (statementsOf(block).at(-1)?.type === "ReturnStatement") return;
    for (const { name } of code.valuesAt(block.end - 1)) yield [`return ${name}`, 0.4];
    for (const value of [true, false, 0]) yield [`return ${value}`, 0.4];
    return;
  }
  if (block.type === "SwitchCase") yield ["break", 1];
  if (owner?.type !== "IfStatement") return;
  if (code.loopAround(block)) for (const jump of ["break", "continue"]) yield [jump, 0.4];
  for (const result of ["", "true", "false"]) yield [`return ${result}`, result ? 0.06 : 0.3];
}

export function* insertions(block: AnyNode, context: Context): Iterable<Edit> {
  if (block.type !== "BlockStatement" && block.type !== "SwitchCase") return;
  const { code } = context;
  const owner = code.parentOf(block) ?? block;
  const statements = statementsOf(block);
  const last = statements.at(-1);
  const end = last?.end ?? block.end - 1;
  for (const [text, weight] of exits(block, context))
    yield edit(isFunction(owner) ? ASK.result : ASK.jump, weight, last ?? block, insert(end, `;${text};`));

  const endsInJump = last && /^(Return|Break|Continue)/.test(last.type);
  const beforeEnd = insert(endsInJump ? last.start : end, "");
  for (const [text, weight] of updates(block, context)) {
    const [question, at] = isLoop(owner) ? [ASK.progress, owner] : [ASK.missing, last ?? block];
    yield edit(question, weight, at, { ...beforeEnd, text: `;${text};` });
    for (const statement of statements.slice(0, 2))
      yield edit(
        question,
        weight / 3,
        isLoop(owner) ? owner : statement,
        insert(statement.start, `;${text};`),
      );
  }
  for (const [text, weight] of actions(block, context)) {
    yield edit(ASK.missing, weight, last ?? block, { ...beforeEnd, text: `;${text};` });
    const [first] = statements;
    if (first) yield edit(ASK.missing, weight * 0.8, first, insert(first.start, `;${text};`));
  }
}

/** A function that is never called, and one that forgets an empty or zero argument. */
export function* functionGaps(node: AnyNode, { code, typeOf, quoted }: Context): Iterable<Edit> {
  if (!isFunction(node) || node.body.type !== "BlockStatement") return;
  const own = code.variables.find(({ init }) => init === node);
  if (own?.scope === code.tree && node.params.length === 0 && code.usesOf(own).length === 0)
    yield edit(ASK.unused(own.name), 1, node, insert(code.text.length, `\n;${own.name}();`));
  for (const parameter of node.params) {
    const name = code.of(parameter);
    const test = typeOf(parameter) === "number" ? `${name} <= 0` : `${name}.length === 0`;
    for (const result of ["false", "true", "0", '""', ...quoted.map((phrase) => JSON.stringify(phrase))])
      yield edit(ASK.special, 0.04, node, insert(node.body.start + 1, `if (${test}) return ${result};`));
  }
}
