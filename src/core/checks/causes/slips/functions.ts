/** What a function hands back, when it does, and what it remembers. */
import type { AnyNode } from "acorn";
import { insert, put } from "../../../sandbox/changes.ts";
import { holds, isFunction, isLoop } from "../../../sandbox/syntax.ts";
import { callsOf, isDropped, returnsValue, type Slip } from "./suspect.ts";

/** The statements with which a function or a loop's turn can end. */
function lastStatements(node: AnyNode | null | undefined): AnyNode[] {
  if (node?.type === "BlockStatement") return lastStatements(node.body.at(-1));
  if (node?.type === "IfStatement") return [node.consequent, node.alternate].flatMap(lastStatements);
  return node ? [node] : [];
}

export const printedNotReturned: Slip = (source, { functionName }) =>
  source.variables.flatMap(({ id, value, uses }) => {
    if (!value || !isFunction(value)) return [];
    const isUsed = uses.some((use) => {
      const call = source.parentOf(use);
      return call?.type === "CallExpression" && call.callee === use && !isDropped(source, call);
    });
    if ((id.name !== functionName && !isUsed) || returnsValue(source, value)) return [];
    const endings = lastStatements(value.body);
    const prints = callsOf(source, /^console\.log$/).filter((call) =>
      endings.some((one) => one.start === call.start),
    );
    const repair = prints.map((call) => put(call, `return ${source.textOf(call.arguments.at(-1) ?? call)}`));
    return prints.slice(0, 1).map((node) => ({
      node,
      fact: `${id.name} prints its answer, and returns nothing.`,
      lesson: "Printing only shows a value. Use return to hand it back to the code that called the function.",
      repair,
    }));
  });

function alwaysReturns(node: AnyNode | null | undefined): boolean {
  if (node?.type === "BlockStatement") return alwaysReturns(node.body.at(-1));
  if (node?.type === "IfStatement") return alwaysReturns(node.consequent) && alwaysReturns(node.alternate);
  return node?.type === "ReturnStatement";
}

export const returnInLoop: Slip = (source) =>
  source.nodes.filter(isLoop).flatMap((loop) => {
    if (!alwaysReturns(loop.body) || /\b(continue|break)\b/.test(source.textOf(loop))) return [];
    return lastStatements(loop.body)
      .toReversed()
      .map((node) => ({
        node,
        fact: "Every way through this loop reaches a return, so the loop never gets a second pass.",
        lesson:
          "A return ends the whole function at once. An answer that needs every pass must be returned after the loop.",
        repair: [put(node, ";"), insert(loop.end, ` ${source.textOf(node)};`)],
      }));
  });

export const returnTooSoon: Slip = (source) =>
  source.nodes.flatMap((block) => {
    const statements = block.type === "BlockStatement" ? block.body.filter((one) => !isFunction(one)) : [];
    return statements
      .slice(0, -1)
      .filter(({ type }) => type === "ReturnStatement")
      .map((node) => ({
        node,
        fact: "The lines after this return never run.",
        lesson:
          "A return ends the whole function at once. If it is left over from the starting code, delete it.",
        repair: [put(node, ";")],
      }));
  });

export const keptBetweenCalls: Slip = (source, { functionName }) => {
  const topLevel = source.variables.filter(({ scope }) => scope === source.tree);
  const owner = topLevel.find(({ id }) => id.name === functionName)?.value;
  if (!owner || !isFunction(owner) || owner.body.type !== "BlockStatement") return [];
  return topLevel.flatMap(({ id, declaration, value, uses, changes }) => {
    if (!value || isFunction(value) || !uses.some((use) => holds(owner, use))) return [];
    // A fixed number, text or table is the same wherever it is made.
    if (changes.length === 0 && !/^(\[\s*\]|\{\s*\}|[^"'`]*\(.*)$/s.test(source.textOf(value))) return [];
    return {
      node: declaration,
      fact: `${id.name} is made outside ${functionName}, so each call finds it as the earlier call left it.`,
      lesson:
        "A variable outside a function is made only once. It keeps its value from call to call, and your own test calls count too. Make it inside the function.",
      repair: [insert(owner.body.start + 1, `let ${source.textOf(declaration)};`)],
    };
  });
};
