/** Rewrites a compiler's JavaScript as a `CompiledFile`, with the probes that the sandbox and the checks rely on. */

import type { AnyNode, Function as FunctionNode, Identifier, Pattern, Program as Tree } from "acorn";
import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { EndlessLoops } from "./endless.ts";
import { COUNTED_LOOPS, isStackOverflow, LIMITS } from "./limits.ts";
import { NO_AWAIT, NO_IMPORTS } from "./refusals.ts";
import { Rewrite } from "./rewrite.ts";
import { identifiersIn, isFunction, isLoop } from "./syntax.ts";
import { STEP_PROBE } from "./trace/protocol.ts";
import type { Problem, Program } from "./types.ts";

/** Something that esbuild accepts but a program here cannot hold. */
export class Refusal extends Error {
  readonly problem: Problem;
  constructor(message: string, position: Pick<Problem, "line" | "column">) {
    super(message);
    this.problem = { kind: "syntax", message, ...position };
  }
}

/** The file's syntax is deeper than `LIMITS.syntaxDepth`. */
export class TooDeep extends Error {}

const PROBES = "$stepwise$probes";
const MARKS = "$stepwise$marks";

const STRICT_WORDS = /^(implements|interface|let|package|private|protected|public|static|yield)$/;

const namesIn = (pattern: Pattern | null): string[] => identifiersIn(pattern).map(({ name }) => name);

class Instrumenter {
  readonly #rewrite: Rewrite;
  readonly #facts: Omit<Program, "code" | "mappings"> = {
    names: [],
    functions: [],
    statementLines: [],
    loopLines: [],
  };
  readonly #loops: AnyNode[] = [];

  constructor(rewrite: Rewrite) {
    this.#rewrite = rewrite;
  }

  finish(tree: Tree, deepest: number): Program {
    // Children come before their parents, so a parent's wrapping goes outside theirs.
    fullAncestor(tree, (node, _state, ancestors) => {
      if (ancestors.length > deepest) throw new TooDeep();
      this.#visit(node, ancestors as AnyNode[]);
    });
    // The tracer's statements are not numbered, so a statement has the same number whether or not the file is
    // traced.
    for (const statement of tree.body)
      if (!this.#rewrite.startsWith(statement, STEP_PROBE)) this.#topLevel(statement);
    this.#findEndlessLoops(tree);
    const names = [...new Set(this.#facts.names)];
    const head = `(function (${PROBES}, ${MARKS}) { "use strict";\n`;
    return { ...this.#facts, names, ...this.#rewrite.finish(head, `\nreturn { ${names.join(", ")} }; })`) };
  }

  #visit(node: AnyNode, ancestors: AnyNode[]): void {
    if (node.type === "Identifier") this.#restoreName(node);
    else if (isLoop(node)) this.#countIterations(node, ancestors);
    else if (isFunction(node)) this.#probeEntry(node, ancestors);
    else if (node.type === "ThrowStatement") this.#noteThrow(node.argument, ancestors);
    else if (node.type === "ImportExpression" || ("source" in node && node.source))
      this.#refuse(NO_IMPORTS, node);
    else if (node.type === "AwaitExpression" && !ancestors.some(isFunction)) this.#refuse(NO_AWAIT, node);
  }

  #restoreName(node: Identifier): void {
    // esbuild lets such a word name a parameter or a local variable, and renames it.
    const name = this.#rewrite.originalName(node);
    if (STRICT_WORDS.test(name) && name !== node.name)
      this.#refuse(`The keyword '${name}' is reserved`, node);
    this.#rewrite.restoreName(node);
  }

  #refuse(message: string, node: AnyNode): never {
    throw new Refusal(message, this.#rewrite.positionOf(node));
  }

  /** Tells a throw from a crash. Passing on what was caught changes nothing: a crash is still a crash. */
  #noteThrow(thrown: AnyNode, ancestors: AnyNode[]): void {
    const caught = ancestors.flatMap((one) => (one.type === "CatchClause" ? namesIn(one.param ?? null) : []));
    if (thrown.type !== "Identifier" || !caught.includes(thrown.name))
      this.#rewrite.wrap(thrown, ` ${PROBES}.thrown=(`, ")");
  }

  #countIterations(loop: AnyNode & { body: AnyNode }, ancestors: AnyNode[]): void {
    if (this.#facts.loopLines.length === COUNTED_LOOPS) return;
    const mark = `${MARKS}[${this.#facts.loopLines.push(this.#rewrite.positionOf(loop).line)}]`;
    this.#loops.push(loop);
    let outermost = ancestors.length - 1;
    while (ancestors[outermost - 1]?.type === "LabeledStatement") outermost--;
    this.#rewrite.wrap(loop.body, `{${mark}++;`, "}");
    this.#rewrite.wrap(ancestors[outermost] ?? loop, "try{", `}finally{${mark}=0}`);
  }

  #findEndlessLoops(tree: Tree): void {
    if (this.#loops.length === 0) return;
    const endless = new EndlessLoops(tree, (name) => this.#rewrite.originalName(name));
    const reasons = this.#loops.map((loop, index) => [index, endless.why(loop)]).filter(([, why]) => why);
    if (reasons.length > 0) this.#facts.endlessLoops = Object.fromEntries(reasons);
  }

  #nameOf(node: AnyNode, parent: AnyNode | undefined): string | undefined {
    if (!isFunction(node)) return undefined;
    const id = parent?.type === "VariableDeclarator" ? parent.id : node.id;
    return id?.type === "Identifier" ? this.#rewrite.originalName(id) : undefined;
  }

  #probeEntry(node: AnyNode & FunctionNode, ancestors: AnyNode[]): void {
    const { body } = node;
    const name = this.#nameOf(node, ancestors.at(-2));
    if (name) {
      const outer = ancestors
        .slice(0, -1)
        .map((ancestor, index) => this.#nameOf(ancestor, ancestors[index - 1]));
      this.#facts.functions.push({
        name,
        line: this.#rewrite.positionOf(node).line,
        inside: outer.findLast(Boolean),
      });
      const probe = `${PROBES}.watching&&${PROBES}.enter(${JSON.stringify(name)})`;
      if (body.type === "BlockStatement") this.#rewrite.insert(body.start + 1, `${probe};`);
      else this.#rewrite.wrap(body, `(${probe},`, ")");
    }
    if (node.async && body.type === "BlockStatement") {
      this.#rewrite.wrap(body, "{try", `catch(error){${PROBES}.lose(error);throw error}}`);
    }
  }

  /** Code that marks a top-level statement as running, and is false if that statement is to be skipped. */
  #begin(node: AnyNode): string {
    return `${PROBES}.begin(${this.#facts.statementLines.push(this.#rewrite.positionOf(node).line) - 1})`;
  }

  #topLevel(node: AnyNode): void {
    if (node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration") {
      const { declaration } = node;
      const keep = declaration && ("declarations" in declaration || ("id" in declaration && declaration.id));
      this.#rewrite.remove(node.start, keep ? declaration.start : node.end);
      if (keep) this.#topLevel(declaration);
    } else if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") {
      this.#facts.names.push(...namesIn(node.id));
    } else if (node.type === "VariableDeclaration") {
      for (const { id, init } of node.declarations) {
        this.#facts.names.push(...namesIn(id));
        const nothing = id.type === "Identifier" ? "void 0" : "[]";
        if (init && !isFunction(init)) this.#rewrite.wrap(init, `${this.#begin(id)}?(`, `):${nothing}`);
      }
    } else {
      this.#rewrite.wrap(node, `if(${this.#begin(node)}){`, "}");
    }
  }
}

export function instrument(code: string, map: string, deepest: number = LIMITS.syntaxDepth): Program {
  const rewrite = new Rewrite(code, map);
  let tree: Tree;
  try {
    tree = parse(code, { ecmaVersion: "latest", sourceType: "module", locations: true });
  } catch (error) {
    // A program is a module, so it is strict; esbuild cannot know that, and lets a few things through.
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    if (!loc || isStackOverflow(error)) throw error;
    throw new Refusal(message.replace(/ \(\d+:\d+\)$/, ""), rewrite.positionAt(loc));
  }
  return new Instrumenter(rewrite).finish(tree, deepest);
}
