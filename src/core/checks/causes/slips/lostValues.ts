/** A value is asked for or worked out, and then dropped. */
import type { AnyNode } from "acorn";
import { type Change, insert, put } from "../../../sandbox/changes.ts";
import { holds, isFunction } from "../../../sandbox/syntax.ts";
import type { Source, Variable } from "../source.ts";
import { callsOf, isDropped, returnsValue, type Slip, valuesOf } from "./suspect.ts";

const GIVES_A_COPY =
  /^(toUpperCase|toLowerCase|trim|replace(All)?|slice|concat|toSorted|toReversed|filter|map)$/;

/** Makes a `const` a `let`, so that a repair can store in it. */
function unlocked({ parentOf }: Source, variable: Variable): Change[] {
  const statement = parentOf(variable.declaration);
  const isConst = statement?.type === "VariableDeclaration" && statement.kind === "const";
  return isConst ? [{ start: statement.start, end: statement.start + "const".length, text: "let" }] : [];
}

function storeIn(source: Source, variable: Variable, value: AnyNode): Change[] {
  return [...unlocked(source, variable), insert(value.start, `${variable.id.name} = `)];
}

export const madeAgain: Slip = (source) =>
  source.variables.flatMap(({ id, declaration, scope, value }) => {
    const statement = source.parentOf(declaration);
    if (!value || statement?.type !== "VariableDeclaration" || statement.declarations.length > 1) return [];
    // A function's own variable is meant to be apart from those outside it.
    const owner = source.around(statement).find(isFunction) ?? source.tree;
    const outer = source.variables.findLast(
      (other) =>
        other.id.name === id.name &&
        other.scope !== scope &&
        holds(other.scope, scope) &&
        holds(owner, other.scope),
    );
    if (!outer || (outer.value && isFunction(outer.value))) return [];
    return {
      node: statement,
      fact: `This ${statement.kind} makes a second variable called ${id.name}, so the first ${id.name} keeps its old value.`,
      lesson:
        "A variable that is made inside braces exists only there. To change the one outside, write only its name, = and the new value.",
      repair: [...unlocked(source, outer), { start: statement.start, end: id.start, text: "" }],
    };
  });

export const lostAnswer: Slip = (source) => {
  const prompts = callsOf(source, /^prompt$/);
  const asks = (node: AnyNode): boolean => !isFunction(node) && prompts.some((call) => holds(node, call));
  const holders = source.variables.filter((variable) => valuesOf(variable).some(asks));
  const lost = callsOf(source, /^(prompt|Number|parseInt|parseFloat)\b/).filter(
    (call) => isDropped(source, call) && asks(call),
  );
  return lost.slice(0, 1).flatMap((node) =>
    holders
      .filter(({ scope }) => holds(scope, node))
      .map((holder) => ({
        node,
        fact: `The answer to this question is never stored, so ${holder.id.name} keeps its old value.`,
        lesson: "An answer from prompt is lost unless you put it in a variable with =.",
        repair: [
          ...storeIn(source, holder, node),
          ...lost.slice(1).map(({ start }) => insert(start, `${holder.id.name} = `)),
        ],
      })),
  );
};

export const lostCopy: Slip = (source) =>
  callsOf(source, /\./).flatMap((node) => {
    if (node.callee.type !== "MemberExpression" || !isDropped(source, node)) return [];
    const [variable, method] = [source.variableOf(node.callee.object), source.textOf(node.callee.property)];
    if (!variable || !GIVES_A_COPY.test(method)) return [];
    return {
      node,
      fact: `${method} makes a new value and leaves ${variable.id.name} as it was.`,
      lesson: "A new value is lost unless you put it in a variable with =.",
      repair: storeIn(source, variable, node),
    };
  });

export const lostResult: Slip = (source, { givers }) =>
  callsOf(source, /^[\w$]+$/).flatMap((node) => {
    const [name, own] = [source.textOf(node.callee), source.variableOf(node.callee)];
    if (!isDropped(source, node) || !(own ? returnsValue(source, own.value) : givers.includes(name)))
      return [];
    const holders = source.variables.filter(
      (variable) =>
        holds(variable.scope, node) &&
        valuesOf(variable).some((value) => source.textOf(value).startsWith(`${name}(`)),
    );
    // `heal(health);` is often meant to change what it is given.
    const [given] = node.arguments.flatMap((argument) => source.variableOf(argument) ?? []);
    if (given && holders.length === 0) holders.push(given);
    const isRecursive = own?.value !== undefined && holds(own.value, node);
    const uses = [
      ...(isRecursive ? [{ use: "return it", repair: [insert(node.start, "return ")] }] : []),
      ...holders.map((holder) => ({ use: "put it in a variable", repair: storeIn(source, holder, node) })),
      { use: "print it", repair: [put(node, `console.log(${source.textOf(node)})`)] },
    ];
    return uses.map(({ use, repair }) => ({
      node,
      fact: `${name} returns a value, but this line does nothing with it.`,
      lesson: `What a function returns is lost unless you use it. Here, ${use}.`,
      repair,
    }));
  });
