/**
 * A light type stripper, which stands in while esbuild downloads. It takes only the files that it reads as esbuild
 * does, and leaves every mistake for esbuild to describe.
 */
import type { AnyNode, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import { instrument } from "../instrument.ts";
import { sizeProblem } from "../size.ts";
import { isFunction } from "../syntax.ts";
import type { Compiled, Instrument } from "../types.ts";
import { eraseTypes } from "./erase.ts";
import { sourceMapOf } from "./sourceMap.ts";

/** esbuild lets a function that is declared inside an `if` or a loop be called from outside it too. */
function hasFunctionInBlock(tree: Program): boolean {
  let found = false;
  fullAncestor(tree, (node, _state, ancestors) => {
    const [owner, parent] = ancestors.slice(-3) as AnyNode[];
    if (node.type !== "FunctionDeclaration" || !owner || !parent) return;
    found ||= parent.type === "SwitchCase" || (parent.type === "BlockStatement" && !isFunction(owner));
  });
  return found;
}

/** Like a `Compile`, but gives undefined for a file that has to wait for esbuild. */
export function strip(source: string, finish: Instrument = instrument): Compiled | undefined {
  const tooLarge = sizeProblem(source);
  if (tooLarge) return { ok: false, problem: tooLarge };
  try {
    const javaScript = eraseTypes(source);
    if (!javaScript || hasFunctionInBlock(javaScript.tree)) return undefined;
    return { ok: true, program: finish(javaScript.code, sourceMapOf(javaScript)) };
  } catch {
    return undefined;
  }
}
